// Going through a finished game, by hand or by itself, from anyone's seat.

import { $, enable, pause } from "../shared/dom.js";
import { say } from "../shared/i18n.js";
import { drawn, patiently } from "./connection.js";
import { showHeader } from "./header.js";
import { readAll, showJournal, targetsAt } from "./journal.js";
import { showError } from "./notice.js";
import { panTo, showPanels } from "./panels.js";
import { nameOf, state } from "./state.js";
import { mark } from "./targets.js";

const SPECTATORS = -1;
const PACE = 900; // Milliseconds for each step.
const [number, slider, viewer] = [$(".replay [type=number]"), $(".replay [type=range]"), $("[name=viewer]")];
const players = () => [...state.seating.seats.keys()];
let drawing = null, playing = null, toldFor;

function showControls(position) {
  const last = state.table.position;
  for (const input of [number, slider]) Object.assign(input, { max: last, value: position });
  for (const name of [".first", ".previous"]) enable($(name), position > 0);
  for (const name of [".next", ".last"]) enable($(name), position < last);
}

// With every hand: the shared panels as the viewer saw them, and each seat's as that seat did.
async function seen({ position, viewer }) {
  if (viewer !== null) return drawn({ position, viewer });
  const [own, ...all] = await Promise.all([null, ...players()].map((viewer) => drawn({ position, viewer })));
  return [...own.filter(({ owner }) => !all[owner]), ...all.flatMap((panels, seat) => panels.filter(({ owner }) => owner === seat))];
}

// One request at a time: while the slider is dragged, only its latest position is drawn. The
// board is dimmed for as long as it is behind the counter.
async function draw() {
  for (let shown; shown !== state.replay; ) {
    const { position, viewer } = (shown = state.replay);
    if (toldFor !== viewer) await patiently(() => readAll(viewer));
    toldFor = viewer;
    const [panels, replayed] = await patiently(() => Promise.all([seen(shown), state.client.call("sync", { position, viewer, last: 0 })]));
    state.replayed = replayed;
    showHeader();
    showPanels(panels, targetsAt(position));
    mark("told", targetsAt(position));
    panTo(targetsAt(position));
    showJournal();
    $("main").dataset.replay = position;
  }
  $("main").classList.remove("behind");
}

export function goTo(wanted) {
  const position = Math.max(0, Math.min(Math.round(wanted) || 0, state.table.position));
  state.replay = { position, viewer: viewer.value === "" ? null : Number(viewer.value) };
  showControls(position);
  $("main").classList.add("behind");
  return (drawing ??= draw().catch(showError).finally(() => (drawing = null)));
}

function stop() {
  playing = null;
  $(".play").ariaPressed = false;
}

export async function play() {
  const run = (playing = {});
  $(".play").ariaPressed = true;
  if (state.replay.position === state.table.position) goTo(0);
  while (state.replay.position < state.table.position) {
    await Promise.all([drawing, pause(PACE)]);
    if (playing !== run) return;
    goTo(state.replay.position + 1);
  }
  stop();
}

export function showReplay() {
  const { position, seat } = state.table;
  $(".replay").hidden = false;
  state.replay = { position, viewer: seat ?? SPECTATORS };
  viewer.replaceChildren(
    new Option(say("every_hand"), ""),
    ...players().map((each) => new Option(say("seen_by", { name: nameOf(each) }), each)),
    new Option(say("no_hand"), SPECTATORS));
  viewer.value = state.replay.viewer;
  $(".length").textContent = position;
  showControls(position);
}

function byHand(position) {
  stop();
  goTo(position);
}

$(".play").onclick = () => (playing ? stop() : play());
$(".first").onclick = () => byHand(0);
$(".previous").onclick = () => byHand(state.replay.position - 1);
$(".next").onclick = () => byHand(state.replay.position + 1);
$(".last").onclick = () => byHand(state.table.position);
number.onchange = slider.oninput = ({ target }) => byHand(target.valueAsNumber);
viewer.onchange = () => goTo(state.replay.position);
