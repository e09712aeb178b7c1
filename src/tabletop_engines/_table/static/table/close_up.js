// On a phone, what a decision hangs on shares the screen. Each such panel goes to the top, and
// becomes a window on the part of it that matters.

import { $, $$ } from "../shared/dom.js";
import { boxOf, find } from "./targets.js";

const PHONE = matchMedia("(max-width: 699.98px)");
const FEW = 4; // Choices that are as easily taken from the list as from a map.
const MANY = 40; // Places on a map, for which it gets the whole stage.
// In pixels.
const GAP = 6;
const MARGIN = 4; // Around the targets in a window.
const NARROWEST = 332; // At this width a panel's text is still 11 px.
const GLIMPSE = 110; // The top of one's own panel, with its name and its goods.
const SMALLEST_MAP = 110;
const LOWEST_WINDOW = 90;

let subject = null; // { choices, asked, recent }
let fittedTo = 0;

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const heightOf = (part) => part.getBoundingClientRect().height;
const within = (panel, ids) => ids.map(find).filter((target) => panel.contains(target));
const roomFor = (count) => $(".stage").clientHeight - GAP * (count + 1);

// From the highest target to the lowest, measured from the top of the drawing.
function band({ panel, targets }) {
  const { top, height } = $("svg", panel).getBoundingClientRect();
  if (!targets.length) return { from: 0, height: Math.min(height, GLIMPSE) };
  const boxes = targets.map(boxOf);
  const from = Math.max(0, Math.min(...boxes.map((box) => box.top)) - top - MARGIN);
  const to = Math.min(height, Math.max(...boxes.map((box) => box.bottom)) - top + MARGIN);
  return { from, height: to - from };
}

const needed = (windows) => sum(windows.map((each) => band(each).height));

// The panels with choices in them, one's own last, after a shared one that this turn has touched.
// The map gives way to choices in other shared panels, or in rivals', unless it has some too.
function partsFor({ choices, asked, recent }) {
  const holding = (selector, ids) =>
    $$(selector).map((panel) => ({ panel, targets: within(panel, ids) })).filter(({ targets }) => targets.length);
  const [others, own] = [holding(".panel:not(.map, .mine)", asked), holding(".panel.mine:not(.map)", asked)];
  const [map, mine] = [$(".maps .panel"), $(".panel.mine:not(.map)")];
  const isOnMap = Boolean(map) && within(map, asked).length > 0;
  if (mine && !own.length && (!isOnMap || others.length)) own.push({ panel: mine, targets: [] });
  const hasRoom = map && !others.length && (!isOnMap || choices.length <= FEW);
  const touched = hasRoom ? holding(".panel:not(.map, [data-panel^=seat-])", recent).slice(0, 1) : [];
  const windows = [...touched.map((each) => ({ ...each, isBackground: true })), ...others, ...own];
  return { map: isOnMap || !others.length ? map : null, windows };
}

// Each gets what it wants, or else an equal share of what the smaller ones leave.
function shares(wants, room) {
  let most = Infinity;
  for (const [n, want] of [...wants].sort((a, b) => a - b).entries()) {
    most = room / (wants.length - n);
    if (want > most) break;
    [room, most] = [room - want, Infinity];
  }
  return wants.map((want) => Math.min(want, Math.max(most, LOWEST_WINDOW)));
}

export function showWhole(panel) {
  panel.classList.remove("cropped");
  for (const name of ["--window", "max-width"]) panel.style.removeProperty(name);
}

function clear() {
  for (const panel of $$(".panel")) {
    showWhole(panel);
    panel.style.order = "";
    panel.classList.remove("background");
  }
  $(".dock").classList.remove("tight");
}

// Room is found by shortening the list of choices, then by narrowing the panels, then from the map.
function fit() {
  clear();
  if (!subject || !PHONE.matches) return;
  const { map, windows } = partsFor(subject);
  const panels = [...(map ? [map] : []), ...windows.map(({ panel }) => panel)];
  const mapWants = map ? heightOf(map) : 0;
  const isShort = () => mapWants + needed(windows) > roomFor(panels.length);
  $(".dock").classList.toggle("tight", isShort());
  if (isShort()) for (const { panel } of windows) panel.style.maxWidth = `${NARROWEST}px`;

  let spare = roomFor(panels.length);
  const heights = shares(windows.map((each) => band(each).height), spare - (map ? SMALLEST_MAP : 0));
  spare -= sum(heights);
  if (map && spare < mapWants) map.style.setProperty("--window", `${Math.max(spare, SMALLEST_MAP)}px`);
  else if (map && new Set(within(map, subject.asked)).size > MANY) map.style.setProperty("--window", `${spare}px`);
  spare = Math.max(0, spare - mapWants);
  for (const [n, each] of windows.entries()) {
    const [{ panel }, { from }] = [each, band(each)];
    const more = Math.min(spare, heightOf(panel) - heights[n]);
    spare -= more;
    panel.classList.toggle("background", Boolean(each.isBackground));
    panel.classList.toggle("cropped", heights[n] + more < heightOf(panel) - 1);
    panel.style.setProperty("--window", `${heights[n] + more}px`);
    $(".picture", panel).scrollTop = from - more;
  }
  for (const [n, panel] of panels.entries()) panel.style.order = n - panels.length;
  $(".stage").scrollTop = $(".tabs").scrollLeft = 0;
  fittedTo = $(".stage").clientHeight;
}

// `recent` are the targets of this turn's events. Nothing moves while one decision lasts.
export function closeUp(choices, recent) {
  if (choices.length === subject?.choices.length && choices.every((each, n) => each === subject.choices[n])) return;
  const asked = choices.filter((choice) => !choice.declines).flatMap((choice) => choice.targets);
  subject = choices.length ? { choices, asked, recent } : null;
  fit();
}

PHONE.addEventListener("change", fit);
// A closed digest leaves more room.
new ResizeObserver(() => subject && PHONE.matches && $(".stage").clientHeight > fittedTo && requestAnimationFrame(fit)).observe($(".stage"));
