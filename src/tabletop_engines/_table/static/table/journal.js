// The story so far, by turn, with the latest turn first.

import { get } from "../shared/api.js";
import { $, element, seatColour } from "../shared/dom.js";
import { setStored, getStored } from "../shared/storage.js";
import { say } from "../shared/i18n.js";
import { showDigest } from "./digest.js";
import { showError, notify } from "./notice.js";
import { api, key, nameOf, state } from "./state.js";
import { lighting } from "./targets.js";

const TICKER_LINES = 4;
const MARGIN = 8;
let followedTo = 0;
let lines = [];
let missed = { from: 0, to: 0 }; // The positions that passed while nobody looked.

export const addLine = (line) => lines.push(line);
export const targetsAt = (position) => lines.filter((line) => line.position === position).flatMap((line) => line.targets);

// Events that are not the game's own: who left, and who took something back.
function asides({ forfeits, take_backs }) {
  const retractions = take_backs.map(({ seat, position }, n) => ({
    position: Math.min(position, ...take_backs.slice(n).map((later) => later.position)),
    text: say("took_back", { name: nameOf(seat) }),
  }));
  return [...forfeits, ...retractions].map((each) => ({ ...each, aside: true }));
}

function story() {
  const until = state.replay?.position ?? Infinity;
  return [...lines, ...asides(state.table)].filter(({ position }) => position <= until).sort((a, b) => a.position - b.position);
}

// A game that marks no turns is grouped by who acts.
function byTurn(told) {
  const marked = told.some((line) => line.new_turn);
  const turns = [];
  for (const line of told) {
    const turn = turns.at(-1);
    if (line.new_turn) {
      const seat = line.targets.map((id) => id.match(/^seat-(\d+)$/)?.[1]).find(Boolean);
      turns.push({ title: line.text, seat, lines: [] });
    } else if (!turn || (!marked && !line.aside && line.actor !== turn.seat)) {
      turns.push({ title: marked || line.aside ? null : nameOf(line.actor), seat: line.actor, lines: [line] });
    } else turn.lines.push(line);
  }
  return turns;
}

const wasMissed = ({ position }) => position > missed.from && position <= missed.to;

function item(line) {
  const kinds = [line.touches && "touches", line.aside && "aside", wasMissed(line) && "missed"];
  return element("li", { className: kinds.filter(Boolean).join(" "), ...lighting(line.targets ?? []) }, line.text);
}

function turnBlock({ title, seat, lines }) {
  return element("div", { className: "turn", style: seat === undefined ? "" : `--turn-colour: ${seatColour(seat)}` },
    title && element("h3", {}, title),
    element("ol", {}, ...lines.map(item)));
}

export function showTicker() {
  const told = story();
  const recent = state.replay ? told.filter((line) => line.position === state.replay.position) : told.filter((line) => !line.new_turn).slice(-TICKER_LINES).reverse();
  const parts = recent.map((line, n) => element("p", { className: n || state.replay ? "" : "now", "aria-hidden": n > 0 && !state.replay }, line.text));
  $(".ticker").replaceChildren(...(state.replay?.position === 0 ? [say("opening")] : parts));
}

// A long turn's latest line stays in sight, unless the reader has gone on to earlier turns.
function followLatest() {
  const [journal, latest] = [$(".journal"), $(".turns").firstElementChild];
  const bottom = latest.offsetTop + latest.offsetHeight + MARGIN;
  if (Math.abs(journal.scrollTop - followedTo) > MARGIN && journal.scrollTop > 0) return;
  journal.scrollTop = bottom - journal.clientHeight;
  followedTo = journal.scrollTop;
}

export function showJournal() {
  const turns = byTurn(story()).reverse().map(turnBlock);
  $(".turns").replaceChildren(...(turns.length ? turns : [element("p", { className: "faded" }, say("no_lines"))]));
  followLatest();
  showTicker();
  showDigest(lines, wasMissed);
}

function announceTakeBack(news) {
  const latest = news.take_backs.at(-1);
  if (!latest || latest.seat === news.seat || latest.number === state.table.take_backs.at(-1)?.number) return;
  const gone = lines.find((line) => line.position > latest.position);
  notify(say(gone ? "took_back_this" : "took_back", { name: nameOf(latest.seat), text: gone?.text }));
}

// Make ready for an update's lines: they follow those that we have, or else replace them.
export function expectLines(news) {
  if (state.table) announceTakeBack(news);
  if (news.follows) return;
  lines = [];
  missed.to = Math.min(missed.to, news.position);
  $(".earlier").hidden = news.since === 0;
}

// Note how far the reader has looked, and what passed since they last did.
export function noteSeen({ returning }) {
  if (document.hidden) return;
  const { position, seat } = state.table;
  const played = lines.findLast((line) => line.actor === seat)?.position ?? 0; // Perhaps in another browser.
  const seen = Math.max(getStored(`seen-${key}`) ?? 0, played);
  if (returning && seen < position) missed = { from: seen, to: position };
  setStored(`seen-${key}`, position);
}

export async function readEarlier() {
  if ($(".earlier").hidden) return;
  const whole = await get(`${api}/journal`, { lang: state.lang });
  const first = lines[0]?.position ?? Infinity;
  lines = [...whole.lines.filter((line) => line.position < first), ...lines];
  if (document.activeElement === $(".earlier")) $(".journal").focus();
  $(".earlier").hidden = true;
  showJournal();
}

$(".earlier").onclick = () => readEarlier().catch(showError);
