// Placing the panels, and redrawing those that have changed.

import { $, $$, button, reducedMotion, element, seatColour } from "../shared/dom.js";
import { say } from "../shared/i18n.js";
import { showWhole } from "./close_up.js";
import { arrange, layOut } from "./layout.js";
import { MapView, STEP } from "./map.js";
import { state } from "./state.js";
import { addLayers, boxOf, centreOf, find, markAgain, markedAs } from "./targets.js";

const GLIDE = 380;
const shown = new Map(); // By id: { section, tab, svg, map }.

export const mapAt = (part) => shown.get(part.closest(".panel")?.dataset.panel)?.map;

const scrolling = () => (reducedMotion() ? "instant" : "smooth");
const scrollTo = (section, block) => section.scrollIntoView({ block, behavior: scrolling() });

function create({ id, zoom }) {
  const picture = element("div", { className: "picture", tabIndex: 0, role: "application", "aria-describedby": "panel-keys" });
  const section = element("div", { className: zoom ? "panel map" : "panel", "data-panel": id }, picture);
  const open = () => {
    showWhole(section);
    scrollTo(section, "start");
  };
  return { section, tab: button("", open), map: zoom ? new MapView(section) : null };
}

function redraw(panel, svg) {
  panel.svg = svg;
  const picture = $(".picture", panel.section);
  picture.innerHTML = svg; // The library escapes all the text in it.
  for (const title of $$("title", picture)) { // Notes stand in for the browser's tooltips.
    title.parentElement.setAttribute("aria-label", title.textContent);
    title.parentElement.role ??= "group";
    title.remove();
  }
  addLayers(picture.firstElementChild);
  panel.map?.adopt(picture.firstElementChild);
}

const journalTab = button("", () => scrollTo($(".journal"), "start"), { className: "to-journal" });

function place(panels) {
  const { seat } = state.table;
  const isMine = ({ owner }) => owner !== null && owner === seat;
  for (const id of shown.keys()) if (!panels.some((panel) => panel.id === id)) shown.delete(id);
  for (const panel of panels) {
    if (!shown.has(panel.id)) shown.set(panel.id, create(panel));
    const { section, tab } = shown.get(panel.id);
    tab.textContent = $(".picture", section).ariaLabel = isMine(panel) ? say("mine", panel) : panel.title;
    for (const each of [section, tab]) each.classList.toggle("mine", isMine(panel));
    section.style.setProperty("--own-colour", seatColour(seat));
    if (shown.get(panel.id).svg !== panel.svg) redraw(shown.get(panel.id), panel.svg);
  }
  const maps = panels.filter((each) => each.zoom && each.owner === null);
  const shared = panels.filter((each) => !each.zoom && each.owner === null);
  const [mine, rivals] = [panels.filter(isMine), panels.filter((each) => each.owner !== null && !isMine(each))];
  const parts = (name, ...lists) => lists.flat().map(({ id }) => shown.get(id)[name]);
  journalTab.textContent = say("journal");
  arrange($(".tabs"), [...parts("tab", maps, mine), journalTab, ...parts("tab", shared, rivals)]);
  $(".zoom").hidden = !panels.some((each) => each.zoom);
  layOut(...[maps, mine, shared, rivals].map((list) => parts("section", list)));
  for (const { map } of shown.values()) map?.fit();
}

function glide(target, from) {
  const [start, end] = [centreOf(from), centreOf(boxOf(target))];
  if (Math.hypot(start.x - end.x, start.y - end.y) < 2) return;
  const toUnits = target.parentElement.getScreenCTM().inverse();
  const [a, b] = [start, end].map(({ x, y }) => new DOMPoint(x, y).matrixTransform(toUnits));
  target.animate({ translate: [`${a.x - b.x}px ${a.y - b.y}px`, "0 0"] }, { duration: GLIDE, easing: "ease-in-out" });
}

// `moving` are the targets that glide from where they were.
export function showPanels(panels, moving = []) {
  const before = reducedMotion() ? [] : [...new Set(moving)].filter(find).map((id) => [id, find(id), boxOf(find(id))]);
  place(panels.filter(({ id }) => id !== "status")); // The header says the same.
  markAgain();
  for (const [id, old, box] of before) if (find(id) && find(id) !== old) glide(find(id), box);
}

const holding = (ids) => [...shown.values()]
  .map((panel) => ({ ...panel, targets: ids.map(find).filter((target) => panel.section.contains(target)) }))
  .filter(({ targets }) => targets.length);

export function markTabs() {
  const open = holding(markedAs("open")).map(({ tab }) => tab);
  for (const { tab } of shown.values()) {
    tab.classList.toggle("marked", open.includes(tab));
    tab.title = open.includes(tab) ? say("has_choices") : "";
  }
}

// The buttons serve the map that was last touched.
function zoomBy(factor) {
  const maps = [...shown.values()].filter(({ map }) => map);
  const [{ map, section }] = maps.sort((a, b) => b.map.touchedAt - a.map.touchedAt);
  map.stepBy(factor);
  scrollTo(section, "nearest");
}

$(".zoom-in").onclick = () => zoomBy(STEP);
$(".zoom-out").onclick = () => zoomBy(1 / STEP);
$(".zoom-fit").onclick = () => zoomBy(0);

function inSight(target) {
  const { x, y } = centreOf(boxOf(target));
  return document.elementFromPoint(x, y)?.closest(".panel") === target.closest(".panel");
}

export function panTo(ids, { closer = false } = {}) {
  for (const { map, targets } of holding(ids)) map?.reveal(targets.map(boxOf), { closer });
}

// On a laptop each column scrolls by itself. On a phone they have no box, and the stage scrolls.
const scrollerOf = ({ section }) => [section.closest(".shared, .owned, .rivals"), $(".stage")].find((each) => each.clientHeight);
const scrolled = new Set(); // Columns that we moved to show a choice.
const isOwn = ({ section }) => section.matches(".mine:not(.map)");

// Of panels that scroll together, with the most targets first, see to it that one is in sight.
function scrollToOne(panels) {
  const own = panels.find(isOwn);
  const seen = ({ targets }) => targets.filter(inSight).length > targets.length / 2;
  const wanted = own && (own === panels[0] || panels[0].map) ? own : (panels[0].map || !panels.some(seen)) && panels[0];
  if (!wanted || (wanted.section.style.order && seen(wanted))) return; // A close-up stays put.
  wanted.tab.scrollIntoView({ block: "nearest", inline: "nearest" });
  scrollTo(wanted.section, "nearest");
  scrolled.add(wanted.section.closest(".shared, .owned, .rivals"));
}

// A column with no more choices in it goes back to its top, where a rival may be.
export function scrollBack(ids) {
  for (const column of scrolled) {
    if (ids.some((id) => column.contains(find(id)))) continue;
    column.scrollTo({ top: 0, behavior: scrolling() });
    scrolled.delete(column);
  }
}

// Bring targets into sight: on the maps, and by scrolling if most of them are hidden. A map is
// shown whole when it holds none of them, or must share the screen with the viewer's own, or is to
// give an `overview`.
export function reveal(ids, { overview }) {
  const panels = holding(ids).sort((a, b) => b.targets.length - a.targets.length);
  if (!panels.length) return;
  const own = panels.find(isOwn);
  overview &&= panels.every(({ map }) => !map || map.suitsOverview);
  for (const { map } of shown.values()) {
    if (map && !map.byHand && (own || overview || !panels.some((each) => each.map === map))) map.zoomBy(0);
  }
  panTo(ids, { closer: !own && !overview });
  for (const scroller of new Set(panels.map(scrollerOf))) scrollToOne(panels.filter((each) => scrollerOf(each) === scroller));
}
