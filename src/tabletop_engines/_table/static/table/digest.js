// By the prompt: what has harmed or helped this seat since its last move, and what its player missed.

import { $, button, element } from "../shared/dom.js";
import { say } from "../shared/i18n.js";
import { openSheet } from "./sheet.js";
import { isOver, nameOf, state } from "./state.js";
import { mark } from "./targets.js";

const MOST_SHOWN = 2;
let dismissedAt = 0;

export const harmsMe = ({ harms }) => Boolean(harms?.includes(state.table.seat));
export const touchesMe = (line) => harmsMe(line) || (line.actor !== state.table.seat && Boolean(line.helps?.includes(state.table.seat)));

// Who did it is added where the sentence does not say so.
function blamed(line) {
  const { text, actor: by } = line;
  const isTold = !harmsMe(line) || by === state.table.seat || text.includes(nameOf(by));
  return isTold ? text : say("done_by", { name: nameOf(by), text });
}

const item = (line) =>
  element("li", { className: touchesMe(line) ? "touches" : "" }, line.new_turn ? element("b", {}, line.text) : blamed(line));

export function showDigest(lines, wasMissed) {
  const { seat, position } = state.table;
  dismissedAt = Math.min(dismissedAt, position);
  const played = lines.findLast((line) => line.actor === seat)?.position ?? 0;
  // A harm within my own last step counts too.
  const unread = lines.filter((line) => line.position > dismissedAt && (line.position > played || (line.position === played && harmsMe(line))));
  const all = unread.filter((line) => touchesMe(line) || wasMissed(line));
  const [harms, others] = [all.filter(harmsMe), all.filter((line) => touchesMe(line) && !harmsMe(line))];
  const title = say(all.some(wasMissed) ? "missed" : "for_you");
  const dismiss = () => {
    dismissedAt = position;
    $(".digest").hidden = true;
    mark("harmed", []);
    $(".prompt").focus();
  };
  const read = () => {
    dismiss();
    openSheet(title, element("ul", {}, ...all.map(item)));
  };
  const shown = [...harms, ...others].slice(0, MOST_SHOWN);
  mark("harmed", isOver() ? [] : harms.flatMap((line) => line.targets).filter((id) => !/^seat-\d+$/.test(id)));
  $(".digest").hidden = isOver() || all.length === 0;
  $(".digest").replaceChildren(
    element("div", {}, element("h3", {}, title), element("ul", {}, ...shown.map((line) => element("li", {}, blamed(line))))),
    all.length > shown.length ? button(say("read_all", { count: all.length }), read, { className: "read" }) : "",
    button("×", dismiss, { className: "dismiss", ariaLabel: say("close") }));
}
