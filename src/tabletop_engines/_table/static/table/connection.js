// Keeping up with the table. A WebSocket says that it has changed; the page then fetches the update.

import { get } from "../shared/api.js";
import { pause } from "../shared/dom.js";
import { showError, isOnline, setOnline } from "./notice.js";
import { drawingsHeld } from "./panels.js";
import { api, state } from "./state.js";

const RETRY = 1000;
const POLL_INTERVAL = 25_000; // A socket can drop without closing.
let show, wantsScenes;
let last = Promise.resolve();
let waiting = null;
let afresh = false;

async function fetchNews() {
  const held = drawingsHeld();
  const since = afresh ? null : state.table?.token;
  const query = { since, lang: state.lang, have: Object.keys(held).join("."), animate: wantsScenes() };
  let news;
  try {
    news = await get(`${api}/update`, query);
  } catch (failure) {
    if (failure.status === 404) location.reload();
    return failure.status ? showError(failure) : setOnline(false);
  }
  setOnline(true);
  if (since === null) afresh = false;
  if (news.token !== since || news.stuck !== state.table.stuck || news.take_backs.at(-1)?.number !== state.table.take_backs.at(-1)?.number) {
    await show({ ...news, drawings: { ...held, ...news.drawings } });
  }
}

// One request at a time. Those who ask meanwhile share the next, if it is still needed.
export function catchUp({ whole = false, token } = {}) {
  afresh ||= whole;
  if (waiting) {
    waiting.token = waiting.token === undefined ? undefined : token;
    return last;
  }
  waiting = { token };
  last = last.then(() => {
    const { token } = waiting;
    waiting = null;
    if (token === undefined || token !== state.table?.token) return fetchNews();
  }).catch(reportError);
  return last;
}

function listen() {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}${api}/bell`);
  socket.onmessage = ({ data }) => catchUp({ token: data });
  return new Promise((closed) => (socket.onclose = closed));
}

export async function follow(options) {
  ({ show, wantsScenes } = options);
  setInterval(() => state.table?.ending || catchUp(), POLL_INTERVAL);
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
  for (;;) {
    await catchUp();
    if (isOnline()) await listen();
    await Promise.all([catchUp(), pause(RETRY)]);
  }
}
