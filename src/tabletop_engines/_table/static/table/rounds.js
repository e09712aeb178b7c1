// Where each round of the story began, from the `status` that the library gives for any position.

import { state } from "./state.js";

let statuses = new Map(); // By position.

export const noteStatus = ({ position, status }) => statuses.set(position, status);

// After a take-back, these positions will hold other steps.
export function forgetRoundsAfter(last) {
  statuses = new Map([...statuses].filter(([position]) => position <= last));
}

async function statusAt(position, known) {
  if (!known.has(position)) known.set(position, (await state.client.call("sync", { position, last: 0 })).status);
  return known.get(position);
}

// A status may go on to say how the game can end. A heading is only its sentence about the round.
function startAt(position, { round, text }) {
  const sentences = text.match(/\S.*?(\.(?= )|$)/g) ?? [];
  return { position, round, title: sentences.find((each) => each.includes(round)) ?? sentences[0] };
}

// Rounds only go up, so halving finds each with a few requests, and with none if we saw it begin.
async function startsBetween(from, to, known) {
  const [first, last] = [await statusAt(from, known), await statusAt(to, known)];
  if (first.round === last.round) return [];
  if (to - from === 1) return [startAt(to, last)];
  const middle = (from + to) >> 1;
  return [...(await startsBetween(from, middle, known)), ...(await startsBetween(middle, to, known))];
}

// Return each round's { position, round, title }. Turns that name their round need no asking.
export async function findRounds(lines) {
  if (!lines.length || state.table.status.round === null) return [];
  const turns = lines.filter((line) => line.new_turn && line.event.round);
  if (turns.length) {
    const firsts = turns.filter((turn, n) => turn.event.round !== turns[n - 1]?.event.round);
    return firsts.map(({ position, event }) => ({ position, round: event.round }));
  }
  const [from, known] = [lines[0].position - 1, statuses];
  return [startAt(from, await statusAt(from, known)), ...(await startsBetween(from, lines.at(-1).position, known))];
}

// The line that announces a round heads it. Else its title goes above the turn that its step begins.
export function withHeadings(lines, rounds) {
  const headed = [...lines];
  for (const { position, round, title } of rounds) {
    const inStep = (line) => line.position === position && line.event;
    const announcing = headed.findIndex((line) => inStep(line) && (line.event.round ?? (line.new_turn && line.event.turn)) === round);
    if (announcing >= 0) headed[announcing] = { ...headed[announcing], opensRound: true };
    else if (title) {
      const turn = headed.findLastIndex((line) => inStep(line) && line.new_turn);
      const after = headed.findLastIndex((line) => line.position <= position) + 1;
      headed.splice(turn >= 0 ? turn : after, 0, { position, text: title, opensRound: true });
    }
  }
  return headed;
}
