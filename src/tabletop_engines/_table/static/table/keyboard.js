// The table by keyboard: arrows within a panel or a list, and a few letters.

import { $, $$, isVisible } from "../shared/dom.js";
import { cancel } from "./acting.js";
import { skip } from "./animation.js";
import { panTo } from "./panels.js";
import { explain, point } from "./pointing.js";
import { state } from "./state.js";
import { boxOf, centreOf, find, idOf, mark, markedAs, targetsIn } from "./targets.js";
import { hideTip } from "./tip.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LETTERS = { u: ".undo", t: ".undo-turn", h: ".hint", "?": ".how" };

function nearest(from, others, [dx, dy], box) {
  const start = centreOf(box(from));
  const cost = (other) => {
    const { x, y } = centreOf(box(other));
    const [along, aside] = [(x - start.x) * dx + (y - start.y) * dy, Math.abs((x - start.x) * dy + (y - start.y) * dx)];
    return along > 1 ? along + 2 * aside : Infinity;
  };
  return others.map((other) => [cost(other), other]).filter(([n]) => n < Infinity).sort(([a], [b]) => a - b)[0]?.[1];
}

function moveCursor(target) {
  if (!target) return;
  mark("cursor", [idOf(target)]);
  panTo([idOf(target)]);
  target.scrollIntoView({ block: "nearest" });
  explain([idOf(target)]);
}

// Arrows go by direction. Page Down and Page Up go in drawing order, and so reach every target.
function inPanel(picture, { key }) {
  const all = targetsIn(picture);
  const at = all.find((target) => idOf(target) === markedAs("cursor")[0]);
  const turn = { PageDown: 1, PageUp: -1 }[key];
  if (key === "Enter" || key === " ") at && point([idOf(at)]);
  else if (!ARROWS[key] && !turn) return false;
  else if (!at) moveCursor(markedAs("open").map(find).find((target) => all.includes(target)) ?? all[0]);
  else moveCursor(turn ? all.at((all.indexOf(at) + turn) % all.length) : nearest(at, all, ARROWS[key], boxOf));
  return true;
}

function inChoices(from, { key }) {
  if (!ARROWS[key]) return false;
  const all = $$(".choices :is(.choice, summary), .endings button").filter(isVisible);
  const step = ARROWS[key][0] + ARROWS[key][1];
  all.at(all.includes(from) ? (all.indexOf(from) + step) % all.length : 0)?.focus();
  return true;
}

function anywhere({ key, target }) {
  if (key === "Escape") {
    hideTip();
    state.animating ? skip() : cancel();
  } else if (target.matches("input, select")) return false;
  else if (state.replay && ARROWS[key]?.[0]) $(key === "ArrowLeft" ? ".previous" : ".next").click();
  else if (LETTERS[key.toLowerCase()] && isVisible($(LETTERS[key.toLowerCase()]))) $(LETTERS[key.toLowerCase()]).click();
  else return false;
  return true;
}

export function allowKeys() {
  addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || $("dialog[open]")) return;
    if (event.repeat && event.key === "Enter") return event.preventDefault(); // A held key plays once.
    const listed = !state.replay && target.matches(".choices :not(select), .endings *, .prompt");
    const handled = (target.matches(".picture") && inPanel(target, event)) || (listed && inChoices(target, event));
    if (handled || anywhere(event)) event.preventDefault();
  });
  addEventListener("focusout", ({ target }) => {
    if (!target.matches(".picture")) return;
    hideTip();
    mark("cursor", []);
    mark("hinted", []);
  });
}
