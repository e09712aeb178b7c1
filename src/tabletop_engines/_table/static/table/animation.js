// Others' moves, one event at a time.

import { $ } from "../shared/dom.js";
import { say } from "../shared/i18n.js";
import { changed } from "./acting.js";
import { panTo, showPanels } from "./panels.js";
import { nameOf, state } from "./state.js";
import { mark } from "./targets.js";

const SLOWEST = 700; // Milliseconds for each event.
const FASTEST = 160;
const IN_ALL = 6000; // A long run of events goes faster, to take about this long.
let skipped = false;
let wake = () => {};

export function skip() {
  skipped = true;
  wake();
}

// Once skipped, the others' moves are not animated until this seat next decides.
export const stopSkipping = () => (skipped = false);
export const isSkipping = () => skipped;

const dwell = (milliseconds) => new Promise((resume) => setTimeout((wake = resume), milliseconds));

// `tell` is called for each line, skipped or not.
export async function animate(news, tell) {
  const pace = Math.max(FASTEST, Math.min(SLOWEST, IN_ALL / news.lines.length));
  Object.assign(state, { animating: true, picked: [], selected: null });
  changed();
  for (const line of news.lines) {
    const last = line === news.lines.at(-1);
    if (skipped || document.hidden || line.actor === news.seat) {
      tell(line, { quietly: true });
      continue;
    }
    tell(line);
    if (line.actor !== null) $(".prompt").textContent = say("turn_of", { name: nameOf(line.actor) });
    const panels = last ? news.panels : line.panels;
    if (panels) showPanels(panels, news.drawings, line.targets);
    mark("told", line.targets);
    panTo(line.targets);
    await dwell(last ? pace / 2 : pace);
  }
  state.animating = false;
}
