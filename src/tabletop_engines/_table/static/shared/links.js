// A table's links, to pass on.

import { get } from "./api.js";
import { button, element } from "./dom.js";
import { say } from "./i18n.js";

const LOOPBACK = /^(localhost|.+\.localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

// Where others reach this server, or `null` if they cannot.
export async function sharedOrigin() {
  return LOOPBACK.test(location.hostname) ? (await get("/api/address")).url : location.origin;
}

// A link to copy or to scan, with a warning if it works on this computer alone.
export async function sharing(key) {
  const origin = await sharedOrigin();
  const href = `${origin ?? location.origin}/table/${key}`;
  const field = element("input", { value: href, readOnly: true, ariaLabel: say("link"), onfocus: () => field.select() });
  const copy = button(say("copy"), () => {
    field.select();
    document.execCommand("copy"); // The Clipboard API is withheld from plain HTTP on a home network.
    copy.textContent = say("copied");
    copy.focus();
  });
  const code = origin && element("img", { className: "qr", src: `/api/qr?${new URLSearchParams({ text: href })}`, alt: say("qr") });
  return [code || element("p", { className: "warning" }, say("local_only")), element("div", { className: "link" }, field, copy)];
}
