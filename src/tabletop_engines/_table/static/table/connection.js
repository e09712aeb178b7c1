// Keeping up with the table, through the library's own client.

import { connect, overHttp } from "../client.js";
import { get } from "../shared/api.js";
import { pause } from "../shared/dom.js";
import { setOnline, showError } from "./notice.js";
import { here, state } from "./state.js";

const RETRY = 1000;
const RECENT_STEPS = 300; // The rest is fetched when someone wants to read it.
const SEAT_COLOURS = 7;
const COLOURS = ["ink", "faded", "paper", "card", "edge", "accent", "highlight"];
// The style sheet gives the colours, so one drawing serves light and dark.
const theme = {
  ...Object.fromEntries(COLOURS.map((name) => [name, `var(--${name})`])),
  seats: Array.from({ length: SEAT_COLOURS }, (_, seat) => `var(--seat-${seat})`),
};
let shown = Promise.resolve();
let latest, seatingsAsked = 0;

export const isUnreachable = ({ code, refusal, reason, status }) =>
  code === undefined && !refusal && !reason && (!status || status > 500);
export const isLatest = (news) => news === latest;

// Ask until the server is back.
export async function patiently(ask) {
  for (;;) {
    try {
      const answer = await ask();
      setOnline(true);
      return answer;
    } catch (failure) {
      if (!isUnreachable(failure)) throw failure;
      setOnline(false);
      await pause(RETRY);
    }
  }
}

export async function drawn(params) {
  const panels = await state.client.panels({ theme, id_prefix: "t-", ...params });
  return panels.map((panel) => ({ ...panel, owner: ownerOf(panel.id) }));
}

export function ownerOf(id) {
  const found = id.match(/^seat-(\d+)(-|$)/);
  return found && Number(found[1]);
}

export const catchUp = () => state.client.sync().then(() => shown);

export async function readSeating() {
  const mine = ++seatingsAsked;
  const seating = await get(`${here}/seats`);
  if (mine === seatingsAsked || !state.seating) state.seating = seating;
}

export function follow({ lang, show, showSeating }) {
  const wire = overHttp(here);
  const listen = (onNews) =>
    wire.listen(() => {
      onNews();
      readSeating().then(() => state.table && showSeating(), () => {}); // The client reports an outage.
    });
  state.client = connect({ ...wire, listen }, {
    lang,
    you: true,
    last: RECENT_STEPS,
    onChange(news) {
      latest = { forfeits: [], ...news, heardAt: performance.now() };
      shown = shown.then(show.bind(null, latest)).catch(reportError);
    },
    onConnection(status, failure) {
      if (failure?.status === 404) return location.reload();
      if (failure && !isUnreachable(failure)) showError(failure);
      else setOnline(status !== "offline");
    },
  });
}
