// The list of choices, in groups when it is long.

import { $, button, element } from "../shared/dom.js";
import { choose, isDoubleClick } from "./acting.js";
import { onHover } from "./hover.js";
import { state } from "./state.js";
import { lighting, mark } from "./targets.js";
import { hideTip, previewOf, previewParts, showTip } from "./tip.js";

const SHORT_LIST = 12;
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

const leaves = (item) => (item.items ? item.items.flatMap(leaves) : [state.table.choices[item]]);

// The tree, less what has been ruled out. A short list needs no groups, nor does a lone one.
function listed(items, left) {
  const kept = items.map((item) => [item, leaves(item).filter((choice) => left.includes(choice))]).filter(([, own]) => own.length);
  const all = kept.flatMap(([, own]) => own);
  if (all.length <= SHORT_LIST) return all.map(choiceButton);
  if (kept.length === 1) return listed(kept[0][0].items, left);
  return kept.map(([item, own]) => (own.length === 1 ? choiceButton(own[0]) : group(item, own, left)));
}

function group({ title, items }, own, left) {
  const heading = element("summary", lighting(own.flatMap((choice) => choice.targets)), title, element("small", {}, own.length));
  const made = element("details", { className: "group" }, heading, element("div", {}, ...listed(items, left)));
  made.ontoggle = () => made.open && made.scrollIntoView({ block: "nearest" });
  return made;
}

export const listChoices = (left) => $(".choices").replaceChildren(...listed(state.table.groups, left));

onHover($(".dock"), { subjectAt: ({ target }) => target.closest(".choice"), enter: showChoiceTip, leave: hideChoiceTip });
