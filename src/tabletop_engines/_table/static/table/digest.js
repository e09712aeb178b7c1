// By the prompt: what others did to this seat since its last move, and what its player missed.

import { $, button, element } from "../shared/dom.js";
import { say } from "../shared/i18n.js";
import { openSheet } from "./sheet.js";
import { state } from "./state.js";

const MOST_SHOWN = 2;
let dismissed = new WeakSet();

const listed = (lines) =>
  element("ul", {}, ...lines.map(({ text, touches, new_turn }) =>
    element("li", { className: touches ? "touches" : "" }, new_turn ? element("b", {}, text) : text)));

export function showDigest(lines, wasMissed) {
  const { seat, ending } = state.table;
  const since = lines.findLast((line) => line.actor === seat)?.position ?? 0;
  const unread = lines.filter((line) => line.position > since && !dismissed.has(line));
  const [touching, missed] = [unread.filter((line) => line.touches), unread.filter(wasMissed)];
  const title = say(missed.length ? "missed" : "for_you");
  const all = unread.filter((line) => line.touches || wasMissed(line));
  const dismiss = () => {
    dismissed = new WeakSet(lines);
    $(".digest").hidden = true;
    $(".prompt").focus();
  };
  const read = () => {
    dismiss();
    openSheet(title, listed(all));
  };
  const shown = touching.slice(0, MOST_SHOWN);
  $(".digest").hidden = Boolean(ending) || all.length === 0;
  $(".digest").replaceChildren(
    element("div", {}, element("h3", {}, title), element("ul", {}, ...shown.map(({ text }) => element("li", {}, text)))),
    all.length > shown.length ? button(say("read_all", { count: all.length }), read, { className: "read" }) : "",
    button("×", dismiss, { className: "dismiss", ariaLabel: say("close") }));
}
