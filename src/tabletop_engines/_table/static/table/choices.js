// The list of choices, by their menus: in groups when it is long, and with steppers for amounts.

import { $, button, element } from "../shared/dom.js";
import { choose, isDoubleClick } from "./acting.js";
import { onHover } from "./hover.js";
import { steppers, suitsSteppers } from "./steppers.js";
import { lighting, mark } from "./targets.js";
import { hideTip, previewOf, previewParts, showTip } from "./tip.js";

const SHORT_LIST = 16;
const SHORT_LABEL = 40;
const choiceOf = new WeakMap();

function showChoiceTip(control) {
  const choice = choiceOf.get(control);
  mark("hinted", choice.targets);
  showTip(control.getBoundingClientRect(), previewOf(choice).then((preview) => previewParts(choice, preview)));
}

function hideChoiceTip() {
  hideTip();
  mark("hinted", []);
}

export function choiceButton(choice) {
  const made = button(choice.label, (click) => isDoubleClick(click) || choose(choice), {
    className: choice.label.length > SHORT_LABEL ? "choice wide" : "choice",
    onfocus: () => made.matches(":focus-visible") && showChoiceTip(made),
    onblur: hideChoiceTip,
    ...lighting(choice.targets),
  });
  choiceOf.set(made, choice);
  return made;
}

// The choices that answer a level of the menu alike. One whose menu has ended stands alone.
function parts(choices, depth) {
  const found = new Map();
  for (const choice of choices) {
    const entry = choice.menu?.[depth];
    const name = entry ? [entry.title, entry.label].filter(Boolean).join(" · ") : choice;
    found.set(name, [...(found.get(name) ?? []), choice]);
  }
  return [...found];
}

// A short list needs no groups, nor does a lone one.
function listed(choices, depth) {
  if (suitsSteppers(choices, depth)) return [steppers(choices, depth, choiceButton)];
  const split = parts(choices, depth);
  if (split.length === 1 && choices.length > 1) return listed(choices, depth + 1);
  const isShort = choices.length <= SHORT_LIST;
  return split.flatMap(([title, own]) =>
    own.length === 1 || (isShort && !suitsSteppers(own, depth + 1)) ? own.map(choiceButton) : group(title, own, depth));
}

function group(title, own, depth) {
  const heading = element("summary", lighting(own.flatMap((choice) => choice.targets)), title, element("small", {}, own.length));
  const made = element("details", { className: "group" }, heading, element("div", {}, ...listed(own, depth + 1)));
  made.ontoggle = () => made.open && made.scrollIntoView({ block: "nearest" });
  return made;
}

let listedFor = [];

// The same list is left as it is, with its open groups and its steppers' amounts.
export function listChoices(left) {
  if (left.length === listedFor.length && left.every((choice, n) => choice === listedFor[n])) return;
  listedFor = left;
  $(".choices").replaceChildren(...listed(left.filter((choice) => !choice.declines), 0));
  $(".choices").scrollTop = 0;
}

onHover($(".dock"), { subjectAt: ({ target }) => target.closest(".choice"), enter: showChoiceTip, leave: hideChoiceTip });
