// The floating note, and the texts that go in it.

import { get, post } from "../shared/api.js";
import { $, element } from "../shared/dom.js";
import { say } from "../shared/i18n.js";
import { api, state } from "./state.js";

const GAP = 12;
const tip = $(".tip");
let latest = 0;
const previews = new WeakMap();

export function noteOn(target) {
  const { position, eyes } = state.replay ?? {};
  // With every hand shown, a seat's things are explained as that seat saw them.
  const owner = document.getElementById(`t-${target}`)?.closest(".panel").dataset.panel.match(/^seat-(\d+)/)?.[1];
  const playing = owner !== undefined && state.table.seats[owner].kind !== "automaton";
  const seenBy = eyes ?? (playing ? owner : state.table.seat);
  return get(`${api}/note`, { target, lang: state.lang, ...(state.replay && { position, eyes: seenBy }) });
}

export function previewOf(choice) {
  if (!previews.has(choice)) {
    const asked = post(`${api}/preview?lang=${state.table.lang}`, { token: state.table.token, action: choice.action });
    previews.set(choice, asked);
    asked.catch(() => previews.delete(choice));
  }
  return previews.get(choice);
}

export const paragraphs = (text) => text.split("\n").map((line) => element("p", {}, line));
export const noteParts = ({ title, text }) => [element("h3", {}, title), ...paragraphs(text)];

export const previewParts = (choice, { lines, complete }) => [
  element("h3", {}, choice.label),
  element("ul", { className: "effects" }, ...lines.map((line) => element("li", {}, line))),
  complete ? element("p", { className: "faded" }, say("undoable")) : element("p", { className: "warning final" }, say("final_step")),
];

// Beside the box if there is room, and else above or below it, clear of a finger.
function place(box) {
  const { width, height } = tip.getBoundingClientRect();
  const within = (at, size, room) => Math.max(GAP / 2, Math.min(at, room - size - GAP / 2));
  const beside = [box.right + GAP, box.left - GAP - width].find((x) => x >= 0 && x + width <= innerWidth);
  const above = box.top - 2 * GAP - height;
  tip.style.left = `${beside ?? within(box.left + box.width / 2 - width / 2, width, innerWidth)}px`;
  tip.style.top = `${within(beside !== undefined ? box.top : above >= 0 ? above : box.bottom + GAP, height, innerHeight)}px`;
}

// `parts` are promises of elements. One that fails is left out, with no error shown.
export async function showTip(box, ...parts) {
  const mine = ++latest;
  const ready = (await Promise.allSettled(parts)).map(({ value }) => value).filter(Boolean);
  if (mine !== latest) return;
  tip.hidden = ready.length === 0;
  tip.replaceChildren(...ready.flatMap((part, n) => (n ? [element("hr"), ...part] : part)));
  place(box);
}

export function hideTip() {
  latest += 1;
  tip.hidden = true;
}
