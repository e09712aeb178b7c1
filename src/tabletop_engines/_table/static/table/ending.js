// The end: who won and why, a rematch, and a review of one's worst moves.

import { getText, post } from "../shared/api.js";
import { cautions } from "../shared/cautions.js";
import { $, badge, button, element } from "../shared/dom.js";
import { say } from "../shared/i18n.js";
import { rememberTable, tableOf } from "../shared/storage.js";
import { positionsPlayedBy, readAll } from "./journal.js";
import { showError } from "./notice.js";
import { goTo, play, showReplay } from "./replay.js";
import { closeSheet, download, openSheet } from "./sheet.js";
import { here, isOver, key, nameOf, state } from "./state.js";

const WORST = 5;
const SLIGHT = 0.01; // A loss that the search cannot tell from none.
const judged = new Map(); // By position.

function standing(seat) {
  const { score, score_rows } = state.table;
  const row = ({ text, points }) => element("tr", {}, element("th", { scope: "row" }, text), element("td", {}, points));
  return element("table", { className: score.winners.includes(seat) ? "standing winner" : "standing" },
    element("caption", {}, element("div", {}, `${score.ranks[seat]}. `, badge(seat), nameOf(seat), element("b", {}, score.points[seat]))),
    element("tbody", {}, ...score_rows[seat].map(row)));
}

// Those who share this device all go along.
async function rematch() {
  const own = state.table.seat === null ? [] : tableOf(key).links.filter((link) => link.name !== null);
  const links = await Promise.all(own.map(async (link) => ({ ...link, ...(await post(`/table/${link.key}/rematch`)) })));
  if (links.length) rememberTable(links);
  location.assign(`/table/${state.seating.rematch ?? links[own.findIndex((link) => link.key === key)].key}`);
}

export const rematchButton = () => button(say("rematch"), () => rematch().catch(showError), { className: "primary rematch" });

function mistake([position, { played, best, loss }]) {
  const look = () => {
    closeSheet();
    goTo(position);
  };
  return element("li", {}, button(say("step_number", { step: position + 1 }), look),
    element("div", {}, element("p", {}, say("you_played", { played })), element("p", {}, say("better", { best, loss: Math.round(loss * 100) }))));
}

// One decision at a time, for as long as the sheet is open. The list is right so far at any moment.
async function review() {
  const [progress, list] = [element("p", { className: "progress" }, say("thinking")), element("ol", { className: "mistakes" })];
  openSheet(say("review"), element("p", { className: "faded" }, say("review_help")), progress, list);
  await readAll();
  const positions = positionsPlayedBy(state.table.seat);
  for (const [n, position] of positions.entries()) {
    if (!list.isConnected || !$(".sheet").open) return;
    if (!judged.has(position)) judged.set(position, await state.client.call("review", { position }));
    const worst = [...judged].filter(([, found]) => found?.loss >= SLIGHT).sort(([, a], [, b]) => b.loss - a.loss).slice(0, WORST);
    if (worst.some(([at]) => at === position)) list.replaceChildren(...worst.map(mistake));
    progress.textContent = say("judged", { done: n + 1, all: positions.length });
  }
  if (!list.children.length) progress.textContent = say("no_mistakes");
}

function showResult() {
  const { verdict, score, seat, title } = state.table;
  const fromTheStart = () => {
    closeSheet();
    goTo(0);
    play();
    $(".play").focus();
  };
  openSheet(say("result"),
    ...cautions(state.seating),
    element("p", { className: "verdict" }, verdict),
    ...[...score.ranks.keys()].sort((a, b) => score.ranks[a] - score.ranks[b]).map(standing),
    element("div", { className: "afterwards" },
      seat !== null && state.seating.can_rematch && rematchButton(),
      button(say("replay"), fromTheStart, { className: "start-replay" }),
      seat !== null && button(say("review"), () => review().catch(showError), { className: "review" }),
      button(say("download"), () => download(`${title}.jsonl`, () => getText(`${here}/log`)), { className: "log" })));
}

export function showEnding() {
  if (!isOver() || state.replay) return;
  showReplay();
  showResult();
}

$(".show-result").onclick = showResult;
