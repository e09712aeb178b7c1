// The end: who won and why, and the replay.

import { get } from "../shared/api.js";
import { cautions } from "../shared/cautions.js";
import { $, badge, button, element, enable } from "../shared/dom.js";
import { say } from "../shared/i18n.js";
import { readEarlier, showJournal, targetsAt } from "./journal.js";
import { showError } from "./notice.js";
import { drawingsHeld, panTo, showPanels } from "./panels.js";
import { closeSheet, openSheet } from "./sheet.js";
import { api, key, nameOf, state } from "./state.js";
import { mark } from "./targets.js";

const SPECTATORS = -1;
const [number, slider, eyes] = [$(".replay [type=number]"), $(".replay [type=range]"), $("[name=eyes]")];
let drawing = false;

function standing({ seat, rank, points, lines }) {
  const row = ({ text, points }) => element("tr", {}, element("th", { scope: "row" }, text), element("td", {}, points));
  return element("table", { className: state.table.ending.winners.includes(seat) ? "standing winner" : "standing" },
    element("caption", {}, element("div", {}, `${rank}. `, badge(seat), nameOf(seat), element("b", {}, points))),
    element("tbody", {}, ...lines.map(row)));
}

function showResult() {
  const { verdict, standings } = state.table.ending;
  const fromTheStart = () => {
    closeSheet();
    goTo(0);
    $(".next").focus();
  };
  openSheet(say("result"),
    ...cautions(state.table),
    element("p", { className: "verdict" }, verdict),
    ...standings.map(standing),
    element("div", { className: "afterwards" },
      button(say("replay"), fromTheStart, { className: "primary" }),
      element("a", { className: "button log", href: `/table/${key}/log` }, say("download")),
      element("a", { className: "button", href: "/" }, say("lobby"))));
}

function showControls(position) {
  const last = state.table.position;
  for (const input of [number, slider]) Object.assign(input, { max: last, value: position });
  for (const name of [".first", ".previous"]) enable($(name), position > 0);
  for (const name of [".next", ".last"]) enable($(name), position < last);
}

// One request at a time: while the slider is dragged, only its latest position is drawn.
async function draw() {
  drawing = true;
  try {
    await readEarlier();
    for (let drawn; drawn !== state.replay; ) {
      const { position, eyes } = (drawn = state.replay);
      const held = drawingsHeld();
      const { panels, drawings } = await get(`${api}/replay/${position}`, { eyes, lang: state.lang, have: Object.keys(held).join(".") });
      showPanels(panels, { ...held, ...drawings }, targetsAt(position));
      mark("told", targetsAt(position));
      panTo(targetsAt(position));
      showJournal();
      $("main").dataset.replay = position;
    }
  } finally {
    drawing = false;
  }
}

function goTo(wanted) {
  const position = Math.max(0, Math.min(Math.round(wanted) || 0, state.table.position));
  state.replay = { position, eyes: eyes.value === "" ? null : Number(eyes.value) };
  showControls(position);
  if (!drawing) draw().catch(showError);
}

export function showEnding() {
  const { ending, position, seat, seats } = state.table;
  const isNew = $(".replay").hidden;
  $(".replay").hidden = !ending;
  state.replay = ending && { position, eyes: seat ?? SPECTATORS };
  if (!ending) return;
  const players = [...seats.keys()].filter((each) => seats[each].kind !== "automaton");
  eyes.replaceChildren(
    new Option(say("every_hand"), ""),
    ...players.map((each) => new Option(say("seen_by", seats[each]), each)),
    new Option(say("no_hand"), SPECTATORS));
  eyes.value = state.replay.eyes;
  $(".length").textContent = position;
  showControls(position);
  if (isNew) showResult();
}

$(".first").onclick = () => goTo(0);
$(".previous").onclick = () => goTo(state.replay.position - 1);
$(".next").onclick = () => goTo(state.replay.position + 1);
$(".last").onclick = () => goTo(state.table.position);
$(".show-result").onclick = showResult;
number.onchange = slider.oninput = ({ target }) => goTo(target.valueAsNumber);
eyes.onchange = () => goTo(state.replay.position);
