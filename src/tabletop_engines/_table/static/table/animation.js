// Others' moves, one event at a time.

import { $ } from "../shared/dom.js";
import { say } from "../shared/i18n.js";
import { changed } from "./acting.js";
import { drawn } from "./connection.js";
import { panTo, showPanels } from "./panels.js";
import { nameOf, state } from "./state.js";
import { mark } from "./targets.js";

const SLOWEST = 700; // Milliseconds for each event.
const FASTEST = 160;
const IN_ALL = 6000; // A long run of events goes faster, to take about this long.
const MOST_SCENES = 24;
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

// `tell` is called for each line, skipped or not. A picture that fails is left out.
export async function animate(lines, tell, { hasPlayed }) {
  const pace = Math.max(FASTEST, Math.min(SLOWEST, IN_ALL / lines.length));
  const { seat } = state.table;
  state.animating = hasPlayed || !state.table.choices.length; // One who decides at the same time goes on.
  if (hasPlayed) Object.assign(state, { picked: [], basket: [] });
  changed();
  for (const [n, line] of lines.entries()) {
    if (skipped || document.hidden || line.actor === seat || !state.animating) {
      tell(line, { quietly: true });
      continue;
    }
    const panels = lines.length - n <= MOST_SCENES && (await drawn({ position: line.position, event: line.index }).catch(() => null));
    tell(line);
    $(".prompt").textContent = say("turn_of", { name: nameOf(line.actor) });
    if (panels) showPanels(panels, line.targets);
    mark("told", line.targets);
    panTo(line.targets);
    if (!skipped) await dwell(line === lines.at(-1) ? pace / 2 : pace);
  }
}
