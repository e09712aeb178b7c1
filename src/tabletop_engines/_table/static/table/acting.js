// What a player does. One rule commits: a choice is previewed, and Confirm plays it.

import { $ } from "../shared/dom.js";
import { say } from "../shared/i18n.js";
import { catchUp } from "./connection.js";
import { showError, notify } from "./notice.js";
import { gistOf, sameAction, state } from "./state.js";
import { find } from "./targets.js";
import { hideTip, previewOf } from "./tip.js";

const DOUBLE_CLICK = 250; // Milliseconds. Nobody means two moves this close together.
const SLOW = 400; // Milliseconds, after which the page says that it is waiting.
let queue = Promise.resolve();
let lastClick = { time: -Infinity };

export const changed = () => document.dispatchEvent(new Event("decision"));

// Clicks wait their turn, so that none is lost while the one before is on its way.
function enqueue(work) {
  notify();
  hideTip();
  return (queue = queue.then(async () => {
    const timer = setTimeout(() => ($(".waiting").hidden = state.animating), SLOW);
    await Promise.resolve().then(work).catch(showError);
    clearTimeout(timer);
    $(".waiting").hidden = true;
  }));
}

// The token is that of the table on the screen, which may be behind the client's.
async function send(method, params) {
  try {
    await state.client.call(method, method === "resign" ? {} : { token: state.table.token, ...params });
  } finally {
    await catchUp();
  }
}

// The second half of a double click must not answer the next question.
export function isDoubleClick(click) {
  if (!click.detail) return false; // The keyboard.
  const asked = `${state.table.prompt_code} ${Boolean(state.selected)}`;
  const [before, now] = [lastClick, { time: click.timeStamp, asked, x: click.x, y: click.y }];
  const sameSpot = Math.hypot(now.x - before.x, now.y - before.y) < 8;
  const echo = sameSpot && click.detail > 1 && (now.time - before.time < DOUBLE_CLICK || asked !== before.asked);
  if (!echo) lastClick = now;
  return echo;
}

const isOnAMap = ({ targets }) => targets.some((id) => find(id)?.closest(".map"));

// Whether a choice might be played straight after those in the basket, as one card after another.
export const mayFollow = (choice) =>
  Boolean(state.selected?.preview.complete) && choice.menu?.[0]?.label === state.selected.choice.menu?.[0]?.label && !isOnAMap(choice);

export const previewAfter = (basket, { action }) =>
  state.client.call("preview", { action, after: basket.map((each) => each.choice.action) });

// A choice joins the basket if the rules let it follow, and else takes the place of a lone one.
export function choose({ action }, { hinted = false } = {}) {
  return enqueue(async () => {
    const choice = sameAction(action);
    if (!choice) return notify(say("moved_on"));
    let [basket, preview] = [state.basket, null];
    if (!hinted && mayFollow(choice)) {
      preview = await previewAfter(basket, choice).catch((failure) => {
        if (!failure.refusal || basket.length > 1) throw failure;
      });
    }
    if (!preview) [basket, preview] = [[], await previewOf(choice)];
    if (sameAction(action) !== choice) return notify(say("moved_on"));
    state.basket = [...basket, { choice, preview, hinted }];
    changed();
  });
}

// Take one out of the basket. Those after it are previewed anew.
export function putBack(item) {
  return enqueue(async () => {
    const kept = [];
    for (const { choice } of state.basket.filter((each) => each !== item)) {
      kept.push({ choice, preview: await previewAfter(kept, choice) });
    }
    Object.assign(state, { basket: kept, picked: [] });
    changed();
  });
}

// Each is played only if it is still what was picked, so a card that has moved is not mistaken.
export function confirm() {
  return enqueue(async () => {
    const { basket } = state;
    for (const { choice } of basket) {
      if (!state.table.choices.some((each) => gistOf(each) === gistOf(choice))) return notify(say("moved_on"));
      await send("move", { action: choice.action });
    }
  });
}

export function cancel() {
  Object.assign(state, { picked: [], basket: [] });
  changed();
}

export const takeBack = (turn) => enqueue(() => send("undo", { turn }));
export const answerUndo = (agree) => enqueue(() => send("undo", { agree }));
export const resign = () => enqueue(() => send("resign"));

export async function hint() {
  const { token } = state.table;
  const [best] = await state.client.hint();
  if (!best || token !== state.table.token) return;
  state.picked = [];
  await choose(best, { hinted: true });
}
