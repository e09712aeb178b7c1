// The story so far, from the top down, by round and by turn.

import { $, element, seatColour } from "../shared/dom.js";
import { setStored, getStored } from "../shared/storage.js";
import { say } from "../shared/i18n.js";
import { ownerOf } from "./connection.js";
import { showDigest, touchesMe } from "./digest.js";
import { showError, notify } from "./notice.js";
import { findRounds, forgetRoundsAfter, noteStatus, withHeadings } from "./rounds.js";
import { key, nameOf, state } from "./state.js";
import { lighting } from "./targets.js";

const TICKER_LINES = 4;
const NEAR_THE_END = 40; // Pixels.
let lines = [];
let rounds = [];
let roundsAsked = 0;
let missed = { from: 0, to: 0 }; // The positions that passed while nobody looked.

export const addLine = (line) => lines.push(line);
export const targetsAt = (position) => lines.filter((line) => line.position === position).flatMap((line) => line.targets);
export const targetsOfTurn = () => lines.slice(lines.findLastIndex((line) => line.new_turn) + 1).flatMap((line) => line.targets);
export const positionsPlayedBy = (seat) => [...new Set(lines.filter((line) => line.actor === seat).map((line) => line.position - 1))];

// The events worth telling, each with its `index` in its step. A turn that begins within a step
// may be an automaton's, which has no steps of its own: what follows is then `by` it.
function told(events) {
  let [position, index, by] = [0, 0, null];
  return events.flatMap((event) => {
    [index, by] = event.position === position ? [index + 1, by] : [0, event.actor];
    position = event.position;
    const targets = event.targets ?? [];
    if (event.new_turn) by = targets.map(ownerOf).find((seat) => seat !== null) ?? by;
    const actor = by >= state.seating.seats.length ? by : event.actor;
    return event.bookkeeping && !event.new_turn ? [] : { ...event, patch: null, targets, index, actor, turnOf: by };
  });
}

// Events that are not the game's own: who left, and who took something back.
function asides({ forfeits, take_backs }) {
  const retractions = take_backs.map(({ seat, position }, n) => ({
    position: Math.min(position, ...take_backs.slice(n).map((later) => later.position)),
    text: say("took_back", { name: nameOf(seat) }),
  }));
  return [...forfeits, ...retractions].map((each) => ({ ...each, aside: true }));
}

// Lines that are being animated are ahead of the table, and rounds that were taken back may be too.
const isReached = ({ position }) => position <= (state.replay ?? state.table).position;
const story = () => [...lines, ...asides(state.table)].filter((line) => !state.replay || isReached(line)).sort((a, b) => a.position - b.position);

// A game that marks no turns is grouped by who acts.
function byTurn(told) {
  const marked = told.some((line) => line.new_turn);
  const turns = [];
  for (const line of told) {
    const turn = turns.at(-1);
    if (line.opensRound) turns.push({ round: line.text, seat: line.new_turn ? line.turnOf : undefined, lines: [] });
    else if (line.new_turn) turns.push({ title: line.text, seat: line.turnOf, lines: [] });
    else if (!turn || (turn.round && turn.seat === undefined) || (!marked && !line.aside && line.actor !== turn.seat)) {
      turns.push({ title: marked || line.aside ? null : nameOf(line.actor), seat: line.actor, lines: [line] });
    } else turn.lines.push(line);
  }
  return turns;
}

const wasMissed = ({ position }) => position > missed.from && position <= missed.to;

function item(line) {
  const kinds = [touchesMe(line) && "touches", line.aside && "aside", wasMissed(line) && "missed"];
  return element("li", { className: kinds.filter(Boolean).join(" "), ...lighting(line.targets ?? []) }, line.text);
}

function turnBlock({ round, title, seat, lines }) {
  return element("div", { className: "turn", style: seat === undefined ? "" : `--turn-colour: ${seatColour(seat)}` },
    (round ?? title) && element("h3", { className: round ? "round" : "" }, round ?? title),
    element("ol", {}, ...lines.map(item)));
}

export function showTicker() {
  const told = story();
  const recent = state.replay ? told.filter((line) => line.position === state.replay.position) : told.filter((line) => !line.new_turn).slice(-TICKER_LINES);
  const isPast = (line) => !state.replay && line !== recent.at(-1);
  const parts = recent.map((line) => element("p", { className: state.replay || isPast(line) ? "" : "now", "aria-hidden": isPast(line) }, line.text));
  $(".ticker").replaceChildren(...(state.replay?.position === 0 ? [say("opening")] : parts));
}

// The latest line stays in sight, unless the reader has gone back to earlier ones.
function showTurns() {
  const journal = $(".journal");
  const follows = state.replay || journal.scrollHeight - journal.scrollTop - journal.clientHeight < NEAR_THE_END;
  const turns = byTurn(withHeadings(story(), rounds.filter(isReached))).map(turnBlock);
  $(".turns").replaceChildren(...(turns.length ? turns : [element("p", { className: "faded" }, say("no_lines"))]));
  if (follows) journal.scrollTop = journal.scrollHeight;
}

// The story does not wait for its headings. If asking for them fails, the next change asks again.
async function showRounds() {
  const mine = ++roundsAsked;
  const found = await findRounds(lines).catch(() => rounds);
  if (mine !== roundsAsked || JSON.stringify(found) === JSON.stringify(rounds)) return;
  rounds = found;
  showTurns();
}

export function showJournal() {
  showTurns();
  showRounds();
  showTicker();
  showDigest(lines, wasMissed);
}

// Each step that went is named by its first line.
function announceTakeBacks(news, fresh) {
  if (!fresh.length || fresh.at(-1).seat === news.seat) return;
  const gone = lines.filter((line) => !line.new_turn && line.position > Math.min(...fresh.map((each) => each.position)));
  const text = gone.filter((line, n) => line.position !== gone[n - 1]?.position).map((line) => line.text).join(" ");
  notify(say(text ? "took_back_this" : "took_back", { name: nameOf(fresh.at(-1).seat), text }));
}

// Return a sync's lines, which follow those that we have, or else replace them.
export function expectLines(news, follows) {
  const fresh = news.take_backs.filter(({ number }) => number > (state.table?.take_backs.at(-1)?.number ?? 0));
  if (state.table) announceTakeBacks(news, fresh);
  if (!follows) {
    forgetRoundsAfter(Math.min(news.position, ...fresh.map((each) => each.position)));
    lines = [];
    missed.to = Math.min(missed.to, news.position);
    $(".earlier").hidden = news.since === 0;
  }
  noteStatus(news);
  return told(news.events);
}

// Note how far the reader has looked, and what passed since they last did. A newcomer missed nothing.
export function noteSeen({ returning }) {
  if (document.hidden) return;
  const { position, seat } = state.table;
  const played = lines.findLast((line) => line.actor === seat)?.position; // Perhaps in another browser.
  const stored = getStored(`seen-${key}`);
  const seen = Math.max(stored ?? 0, played ?? 0);
  if (returning && (stored ?? played) !== undefined && seen < position) missed = { from: seen, to: position };
  setStored(`seen-${key}`, position);
}

// Read the whole story so far: this seat's or, after the end, as another `viewer` saw it.
export async function readAll(viewer = null) {
  const { position } = state.table;
  const whole = await state.client.call("sync", { last: null, position, viewer });
  lines = [...told(whole.events), ...lines.filter((line) => line.position > position)];
  if (document.activeElement === $(".earlier")) $(".journal").focus();
  $(".earlier").hidden = true;
  showJournal();
}

$(".earlier").onclick = () => readAll().catch(showError);
