// The table's page: each update is animated, and then shown.

import { $ } from "../shared/dom.js";
import { getStored, rememberTable } from "../shared/storage.js";
import { setLanguage } from "../shared/i18n.js";
import { animate, isSkipping, stopSkipping } from "./animation.js";
import { follow } from "./connection.js";
import { showDecision } from "./dock.js";
import { showEnding } from "./ending.js";
import { showHeader, wantsAnimations } from "./header.js";
import { addLine, expectLines, noteSeen, showJournal, showTicker } from "./journal.js";
import { allowKeys } from "./keyboard.js";
import { showPanels } from "./panels.js";
import { allowPointing } from "./pointing.js";
import { key, state } from "./state.js";
import { mark } from "./targets.js";

const LONGEST_SHOW = 120; // Lines. Someone who has missed more reads them instead.
const wantsScenes = () => wantsAnimations() && !document.hidden && !isSkipping();

function arrive({ seat, seats, watch_key }) {
  const own = seat === null ? [] : [{ name: seats[seat].name, key }];
  rememberTable([...own, { name: null, key: watch_key }]);
  allowPointing();
  allowKeys();
  document.addEventListener("visibilitychange", () => {
    noteSeen({ returning: true });
    showJournal();
  });
}

function tell(line, { quietly } = {}) {
  addLine(line);
  if (!quietly) showTicker();
}

async function show(news) {
  const first = !state.table;
  setLanguage(news.lang);
  expectLines(news);
  const byOthers = news.follows && news.lines.some((line) => line.actor !== news.seat);
  const animated = byOthers && wantsScenes() && news.lines.length <= LONGEST_SHOW;
  if (animated) await animate(news, tell);
  else news.lines.forEach(addLine);
  if (news.choices.length) stopSkipping();
  Object.assign(state, { table: news, picked: [], selected: null });
  if (first) arrive(news);
  mark("told", []);
  showPanels(news.panels, news.drawings, news.follows ? news.lines.flatMap((line) => line.targets) : []);
  noteSeen({ returning: first });
  showHeader();
  showEnding();
  showJournal();
  showDecision();
  $("main").dataset.position = news.position;
}

state.lang = getStored(`language-${key}`);
setLanguage(state.lang ?? getStored("language") ?? navigator.language);
await follow({ show, wantsScenes });
