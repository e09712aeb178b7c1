// What a player does: choosing, confirming, taking back, asking for a hint.

import { post } from "../shared/api.js";
import { say } from "../shared/i18n.js";
import { catchUp } from "./connection.js";
import { showError, notify } from "./notice.js";
import { api, key, sameAction, state } from "./state.js";
import { hideTip, previewOf } from "./tip.js";

const DOUBLE_CLICK = 250; // Milliseconds. Nobody means two moves this close together.
let queue = Promise.resolve();
let lastClick = { time: -Infinity };

export const changed = () => document.dispatchEvent(new Event("decision"));

// Clicks wait their turn, so that none is lost while the one before is on its way.
function enqueue(work) {
  notify();
  hideTip();
  return (queue = queue.then(work).catch(showError).catch(reportError));
}

async function send(route, data) {
  try {
    await post(`/table/${key}/${route}?lang=${state.table.lang}`, { token: state.table.token, ...data });
  } finally {
    await catchUp();
  }
}

// The second half of a double click must not answer the next question. Clicks in a row at the
// same question, such as to pay card after card, are meant.
export function isDoubleClick(click) {
  if (!click.detail) return false; // The keyboard.
  const asked = `${state.table.prompt_code} ${Boolean(state.selected)}`;
  const [before, now] = [lastClick, { time: click.timeStamp, asked, x: click.x, y: click.y }];
  const sameSpot = Math.hypot(now.x - before.x, now.y - before.y) < 8;
  const echo = (sameSpot && now.time - before.time < DOUBLE_CLICK && click.detail > 1) || (click.detail > 1 && asked !== before.asked);
  if (echo) notify(say("double_click"));
  else lastClick = now;
  return echo;
}

// Play a choice, unless it is to be looked at first or cannot be taken back.
export function choose({ action }, { look = false, hinted = false } = {}) {
  const asked = state.table.prompt_code;
  return enqueue(async () => {
    const choice = asked === state.table.prompt_code && sameAction(action);
    if (!choice) return notify(say("moved_on"));
    const preview = await previewOf(choice);
    if (!sameAction(action)) return notify(say("moved_on"));
    if (preview.complete && !look) return send("move", { action });
    state.selected = { choice, preview, hinted };
    changed();
  });
}

export function confirm() {
  const { selected } = state;
  return enqueue(() => selected && selected === state.selected && send("move", { action: selected.choice.action }));
}

export function cancel() {
  Object.assign(state, { picked: [], selected: null });
  changed();
}

export const takeBack = (turn) => enqueue(() => send("take-back", { turn }));
export const resign = () => enqueue(() => send("resign"));
export const goOn = () => post(`${api}/go-on`, { token: state.table.token }).catch(showError);

export async function hint() {
  const { token, action } = await post(`${api}/hint?lang=${state.table.lang}`);
  if (token !== state.table.token) return;
  state.picked = [];
  await choose({ action }, { look: true, hinted: true });
}
