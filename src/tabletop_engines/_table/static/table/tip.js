// The floating note, and the texts that go in it.

import { $, element } from "../shared/dom.js";
import { say } from "../shared/i18n.js";
import { paragraphs } from "../shared/rules.js";
import { ownerOf } from "./connection.js";
import { state } from "./state.js";

const GAP = 12;
const tip = $(".tip");
let latest = 0;
const previews = new WeakMap();

export function noteOn(target) {
  const { position, viewer } = state.replay ?? {};
  // With every hand shown, a seat's things are explained as that seat saw them.
  const owner = ownerOf(document.getElementById(`t-${target}`)?.closest(".panel").dataset.panel ?? "");
  const seenBy = viewer ?? (state.seating.seats[owner] ? owner : null);
  return state.client.call("explain", { target, ...(state.replay && { position, viewer: seenBy }) });
}

export function previewOf(choice) {
  if (!previews.has(choice)) {
    const asked = state.client.preview(choice.action);
    previews.set(choice, asked);
    asked.catch(() => previews.delete(choice));
  }
  return previews.get(choice);
}

export const noteParts = ({ title, text }) => [element("h3", {}, title), ...paragraphs(text)];

const effect = ({ text, harms }) => element("li", { className: harms?.length ? "touches" : "" }, text);
export const effectsOf = ({ told = [] }) => told.filter((event) => !event.bookkeeping).map(effect);

export const previewParts = (choice, preview) => [
  element("h3", {}, choice.label),
  element("ul", { className: "effects" }, ...effectsOf(preview)),
  ...finality(preview),
];

export const finality = ({ complete }) => (complete ? [] : [element("p", { className: "warning final" }, say("final_step"))]);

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
