// The dock: the prompt, the choices or a preview, and the tools.

import { $, button, element, enable, enabled } from "../shared/dom.js";
import { say } from "../shared/i18n.js";
import { answerUndo, cancel, confirm, hint, isDoubleClick, takeBack } from "./acting.js";
import { skip } from "./animation.js";
import { choiceButton, listChoices } from "./choices.js";
import { closeUp } from "./close_up.js";
import { targetsOfTurn } from "./journal.js";
import { showMapPreview } from "./map_preview.js";
import { showMore } from "./more.js";
import { showError, notify } from "./notice.js";
import { markTabs, reveal, scrollBack } from "./panels.js";
import { choices, concerning, isOver, nameOf, state } from "./state.js";
import { mark } from "./targets.js";
import { effectsOf, finality, previewParts } from "./tip.js";

let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), { capture: true });
addEventListener("pointerdown", () => (byKeyboard = false), { capture: true });

function barButtons() {
  const { table, selected, animating } = state;
  if (animating) return [button(say("skip"), skip, { className: "skip" })];
  if (selected) {
    return [
      button(say("cancel"), (click) => isDoubleClick(click) || cancel(), { className: "cancel" }),
      button(say("confirm"), (click) => isDoubleClick(click) || confirm(), { className: "primary confirm" }),
    ];
  }
  return table.choices.filter((choice) => choice.declines).map(choiceButton);
}

function basketParts(basket) {
  const [{ choice, preview, hinted }] = basket;
  if (basket.length === 1) return [hinted ? element("p", { className: "faded hinted" }, say("hinted")) : "", ...previewParts(choice, preview)];
  return [
    element("h3", { className: "several" }, `${choice.menu[0].label} × ${basket.length}`),
    element("ul", { className: "effects" }, ...basket.flatMap((each) => effectsOf(each.preview))),
    ...finality(basket.at(-1).preview),
  ];
}

function showPreview(selected) {
  $(".preview").hidden = !selected;
  $(".preview").replaceChildren(...(selected ? basketParts(state.basket) : []));
}

// A deal is undone only if those who struck it agree.
function showUndoRequest(request) {
  $(".undo-request").hidden = !request;
  if (!request) return;
  const { seat } = state.table;
  const isAsked = request.waiting.includes(seat);
  const text = say(isAsked ? "undo_asked" : "undo_waits", { name: nameOf(request.seat), others: request.waiting.map(nameOf).join(", ") });
  $(".undo-request").replaceChildren(
    element("span", {}, text),
    isAsked ? button(say("allow"), () => answerUndo(true), { className: "allow" }) : "",
    isAsked || request.seat === seat ? button(say(isAsked ? "refuse" : "cancel"), () => answerUndo(false)) : "");
}

function showMarks(left) {
  const { picked, selected, table } = state;
  const ends = table.choices.filter((choice) => choice.declines);
  const open = left.filter((choice) => !ends.includes(choice)).flatMap((choice) => choice.targets);
  mark("open", selected ? [] : open.filter((id) => !picked.includes(id)));
  mark("picked", selected ? state.basket.flatMap(({ choice }) => choice.targets) : picked);
  mark("hinted", []);
  markTabs();
  closeUp(choices(), targetsOfTurn());
  scrollBack(choices().flatMap((choice) => choice.targets));
  const overview = !selected && !picked.length && Boolean($(".panel.background"));
  if (!ends.includes(selected?.choice) && state.basket.length < 2) reveal(selected?.choice.targets ?? open, { overview });
}

// The focus goes to the same choice if it is still there, and otherwise to the next thing to do.
function refocus(label) {
  if (!byKeyboard) return $(".prompt").focus({ preventScroll: true });
  const offered = [...document.querySelectorAll(".choices > .choice, .choices > .steppers select, .choices > * > summary, .endings .choice")];
  const next = offered.find((each) => each.textContent === label) ?? offered[0];
  ($(".confirm") ?? next ?? $(".prompt")).focus({ preventScroll: true });
}

export function showDecision() {
  const { table, picked, selected, animating } = state;
  const focused = document.activeElement;
  const hadFocus = focused.matches("body, .prompt, .decision, .decision *, .endings *") || (selected && focused.matches(".hint, .picture"));
  const left = concerning(picked);
  const watching = table.seat === null && !isOver() ? ` ${say("watching")}` : "";
  if (!animating && $(".prompt").textContent !== table.prompt + watching) $(".prompt").textContent = table.prompt + watching;
  $(".dock").classList.toggle("deciding", choices().length > 0);
  $(".narrowed").hidden = !picked.length || Boolean(selected);
  $(".narrowed span").textContent = say("narrowed", { shown: left.length, all: choices().length });
  showUndoRequest(table.undo_request);
  listChoices(left);
  $(".choices").hidden = Boolean(selected);
  showPreview(selected);
  $(".decision").scrollTop = 0;
  $(".decision").tabIndex = selected || !left.length ? 0 : -1; // With no button in it, keys must still scroll it.
  $(".endings").replaceChildren(...barButtons());
  $(".bar").hidden = !animating && (table.seat === null || isOver());
  enable($(".undo"), !animating && table.can_take_back);
  enable($(".undo-turn"), !animating && table.can_take_back_turn);
  enable($(".hint"), choices().length > 0);
  $(".undo").title = say("undo_help");
  $(".undo-turn").title = say("undo_turn_help");
  showMapPreview();
  showMarks(left);
  showMore();
  if (hadFocus && !$("dialog[open]")) refocus(focused.textContent);
}

const undoing = (turn) => (click) => {
  if (!enabled(click.currentTarget)) notify(say("nothing_to_undo"));
  else if (!isDoubleClick(click)) takeBack(turn);
};

$(".undo").onclick = undoing(false);
$(".undo-turn").onclick = undoing(true);
$(".narrowed button").onclick = cancel;
$(".hint").onclick = async () => {
  if (!enabled($(".hint"))) return;
  enable($(".hint"), false);
  $(".hint span").textContent = say("thinking");
  await hint().catch(showError);
  $(".hint span").textContent = say("hint");
  enable($(".hint"), choices().length > 0);
};
document.addEventListener("decision", showDecision);
