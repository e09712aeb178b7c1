// Playing and asking by pointing at the drawings.

import { $ } from "../shared/dom.js";
import { say } from "../shared/i18n.js";
import { cancel, changed, choose, isDoubleClick, mayFollow, putBack } from "./acting.js";
import { onHover } from "./hover.js";
import { showError, notify } from "./notice.js";
import { mapAt } from "./panels.js";
import { choices, concerning, state } from "./state.js";
import { boxOf, find, mark, under, withinReach } from "./targets.js";
import { hideTip, noteOn, noteParts, previewOf, previewParts, showTip } from "./tip.js";

const VAGUE = ["no_such_action", "not_now"]; // Refusals that name no rule.

// What is picked once these ids, top one first, are pointed at; nothing for a wrong click.
// Going on with what is picked comes before starting again, even with what lies on top.
export function pickedAfter(ids) {
  const { picked } = state;
  const further = ids.find((id) => !picked.includes(id) && concerning([...picked, id]).length);
  if (further) return [...picked, further];
  if (ids.some((id) => picked.includes(id))) return picked.filter((id) => !ids.includes(id));
  // While a choice is previewed, a new target replaces the last one picked.
  const kept = picked.slice(0, -1);
  const instead = state.selected && ids.find((id) => concerning([...kept, id]).length);
  if (instead) return [...kept, instead];
  // If the picked piece cannot go there, keep the selection so that the reason can be shown.
  const fresh = ids.find((id) => choices().some(({ targets }) => (picked.length ? targets[0] === id : targets.includes(id))));
  return fresh && [fresh];
}

function soleChoice(picked) {
  const left = concerning(picked);
  return picked.length && left.length === 1 ? left[0] : null;
}

async function explainRefusal(ids) {
  const { table, picked } = state;
  if (!choices().length) return showTip(boxOf(find(ids[0])), noteOn(ids[0]).then(noteParts));
  const asking = (targets) => state.client.whyNot(targets);
  const [{ title }, ...answers] = await Promise.all([noteOn(ids[0]), ...ids.map((id) => asking([...picked, id]))]);
  const reason = answers.find((answer) => answer && !VAGUE.includes(answer.refusal.type))?.message;
  if (table === state.table) notify(reason ?? say(picked.length ? "not_together" : "nothing_here", { title }));
}

export function point(ids) {
  hideTip();
  if (!ids.length) return cancel();
  // With a choice in the basket, pointing at another of its kind adds it, and at it again puts it back.
  const another = state.selected && soleChoice(ids.slice(0, 1));
  if (another && mayFollow(another)) {
    const item = state.basket.find(({ choice }) => choice === another);
    return item ? putBack(item) : choose(another);
  }
  const picked = pickedAfter(ids);
  if (!picked) return explainRefusal(ids).catch(showError);
  const choice = soleChoice(picked);
  notify();
  Object.assign(state, { picked, basket: [] });
  changed();
  if (choice) choose(choice);
}

// The note on the top target, and the preview of the one choice that a click would leave.
export function explain(ids, box = boxOf(find(ids[0]))) {
  const choice = soleChoice(pickedAfter(ids) ?? []);
  const preview = choice && previewOf(choice).then((found) => previewParts(choice, found));
  mark("hinted", choice?.targets ?? []);
  showTip(box, noteOn(ids[0]).then(noteParts), preview);
}

function idsAt(event) {
  const [ids, picture] = [under(event), event.target.closest(".picture")];
  if (!picture) return [];
  return event.pointerType === "touch" && !pickedAfter(ids) ? [...withinReach(event, picture), ...ids] : ids;
}

export function allowPointing() {
  const stage = $(".stage");
  onHover(stage, {
    subjectAt: (event) => (event.target.closest(".picture") ? under(event).join(" ") : ""),
    enter(ids, { x, y }) {
      const [top] = ids.split(" ");
      if (!find(top)) return;
      const box = boxOf(find(top));
      explain(ids.split(" "), box.width > 150 ? new DOMRect(x - 10, y - 10, 20, 20) : box);
    },
    leave() {
      hideTip();
      mark("hinted", []);
    },
  });
  stage.addEventListener("pointermove", (event) =>
    event.target.closest(".picture")?.classList.toggle("pointing", Boolean(pickedAfter(under(event)))));
  stage.addEventListener("click", (click) => {
    if (!click.target.closest(".picture") || mapAt(click.target)?.dragged || isDoubleClick(click)) return;
    point(idsAt(click));
  });
  addEventListener("pointerdown", hideTip, { capture: true });
  addEventListener("wheel", hideTip, { passive: true });
}
