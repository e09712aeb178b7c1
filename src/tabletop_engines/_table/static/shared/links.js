// A table's links, to open or to pass on.

import { button, element } from "./dom.js";
import { say } from "./i18n.js";

export const addressOf = (key) => `${location.origin}/table/${key}`;

export function linkRow({ name, key }) {
  const href = addressOf(key);
  const label = say("link_of", { name: name ?? say("spectators") });
  const field = element("input", { value: href, readOnly: true, ariaLabel: label, onfocus: () => field.select() });
  const copy = button(say("copy"), () => {
    field.select();
    document.execCommand("copy"); // The Clipboard API is withheld from plain HTTP on a home network.
    copy.textContent = say("copied");
    copy.focus();
  });
  const open = element("a", { href, className: "button" }, name === null ? say("watch") : say("play_as", { name }));
  return element("li", { className: "link" }, open, field, copy);
}
