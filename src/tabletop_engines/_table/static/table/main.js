// The table's page: each change is animated, and then shown.

import { $ } from "../shared/dom.js";
import { getStored, rememberTable } from "../shared/storage.js";
import { setLanguage } from "../shared/i18n.js";
import { animate, isSkipping, stopSkipping } from "./animation.js";
import { drawn, follow, isLatest, patiently, readSeating } from "./connection.js";
import { passTheDevice } from "./curtain.js";
import { showDecision } from "./dock.js";
import { showEnding } from "./ending.js";
import { offerLanguages, showHeader, wantsAnimations } from "./header.js";
import { addLine, expectLines, noteSeen, showJournal, showTicker } from "./journal.js";
import { allowKeys } from "./keyboard.js";
import { showError } from "./notice.js";
import { showPanels } from "./panels.js";
import { allowPointing } from "./pointing.js";
import { showSeating, welcome } from "./seating.js";
import { gistOf, key, state } from "./state.js";
import { mark } from "./targets.js";
import { announceTurn } from "./turn_alert.js";

const LONGEST_SHOW = 120; // Lines. Someone who has missed more reads them instead.
const wantsScenes = () => wantsAnimations() && !document.hidden && !isSkipping();

function arrive({ seat, names }) {
  const own = seat === null ? [] : [{ name: names[seat], key, seat }];
  rememberTable([...own, { name: null, key: state.seating.invitation }]);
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

// A drawing that fails leaves the last one, and the choices can still be made from their list.
function panelsOf(news) {
  return patiently(() => drawn({ position: news.position })).catch((failure) => {
    if (isLatest(news)) showError(failure);
    return state.panels;
  });
}

async function show(news) {
  const before = state.table;
  const follows = before?.position === news.since && before.take_backs.at(-1)?.number === news.take_backs.at(-1)?.number;
  const lines = expectLines(news, follows);
  const isSame = before?.token === news.token && String(before.names) === String(news.names);
  const drawing = isSame ? state.panels : panelsOf(news);
  const byOthers = follows && lines.some((line) => line.actor !== news.seat);
  const hasPlayed = news.events.some((event) => event.actor === news.seat);
  if (byOthers && wantsScenes() && lines.length <= LONGEST_SHOW) await animate(lines, tell, { hasPlayed });
  else lines.forEach(addLine);
  const panels = await drawing;
  if (news.choices.length) stopSkipping();
  // Where seats decide at once, another's step leaves a choice half made.
  const hasWaited = isSame || (follows && !hasPlayed);
  const stillAsked = hasWaited && String(before.choices.map(gistOf)) === String(news.choices.map(gistOf));
  if (!stillAsked) state.basket = [];
  if (!stillAsked || JSON.stringify(before.choices) !== JSON.stringify(news.choices)) state.picked = [];
  const choices = stillAsked ? before.choices.map((choice, n) => Object.assign(choice, news.choices[n])) : news.choices;
  Object.assign(state, { table: { ...news, choices }, panels, animating: false });
  if (!before) arrive(news);
  passTheDevice(before);
  mark("told", []);
  if (!(isSame && state.replay)) showPanels(panels, follows ? lines.flatMap((line) => line.targets) : []);
  noteSeen({ returning: !before });
  showHeader();
  showEnding();
  showJournal();
  showDecision();
  showSeating();
  if (!before) welcome();
  else if (news.choices.length && !before.choices.length) announceTurn();
  $("main").dataset.position = news.position;
}

setLanguage(getStored("language") ?? navigator.language);
await patiently(readSeating);
const lang = new URLSearchParams(location.search).get("lang") ?? getStored(`language-${key}`) ?? state.seating.lang;
setLanguage(lang);
offerLanguages(lang);
follow({ lang, show, showSeating });
