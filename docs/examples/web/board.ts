// Our own drawing of Prospector, with its buttons. It holds no rule, and talks to no host.

import type { ClientState, Told } from "./client.js";
import type { Action, Face, Hint, Methods, Preview, View } from "./prospector.js";

type Controls = Record<"play" | "preview", (action: Action) => void> &
  Record<"undo" | "hint", () => void>;

const CARD = 90, LANE = 34, TOP = 30;
const MILLISECONDS_AN_EVENT = 300;
const ORBITS = ["#ef6f6c", "#f4a259", "#f4e285", "#8cd17d", "#5bc0eb", "#8f9cf5", "#d291f0"];

const byId = (id: string) => document.getElementById(id)!;
const named = (id: string) => id[0].toUpperCase() + id.slice(1).replaceAll("_", " ");
const laneY = (lane: number) => TOP + (lane - 0.5) * LANE;

function html(tag: string, text: string, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function svg(tag: string, attributes: object, ...children: (Node | string)[]) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

// A segment such as "-o." draws its left edge, its middle and its right edge.
function card(title: string, face: Face | null, connected?: number[]) {
  const orbits = (face?.lanes ?? []).flatMap(([left, middle, right], index) => {
    if (middle === ".") return [];
    const y = laneY(index + 1), stroke = ORBITS[index];
    const opacity = !connected || connected.includes(index + 1) ? 1 : 0.35;
    const x1 = left === "-" ? 0 : CARD / 3, x2 = right === "-" ? CARD : (2 * CARD) / 3;
    const line = svg("line", { x1, x2, y1: y, y2: y, stroke, opacity });
    const rendezvous = svg("circle", { cx: CARD / 2, cy: y, r: 6, fill: stroke, opacity });
    return middle === "o" ? [line, rendezvous] : [line];
  });
  const size = { x: 1, y: TOP, width: CARD - 2, height: 7 * LANE, rx: 6 };
  const paper = svg("rect", { ...size, class: face ? "card" : "gap" });
  return [svg("text", { x: CARD / 2, y: 20 }, title), paper, ...orbits];
}

// A vehicle keeps its element, so that the style sheet slides it from place to place.
function drawVehicles(view: View) {
  view.seats.forEach(({ fleet }, seat) =>
    fleet.forEach((vehicle, slot) => {
      const id = `vehicle-${seat}-${slot}`, known = document.getElementById(id);
      if (!vehicle) return known?.remove();
      const piece = known ?? byId("vehicles").appendChild(svg("g", { id, class: `seat-${seat}` }));
      const column = view.places.findIndex((place) => place.position === vehicle.position);
      const x = column * CARD + 18 + 27 * slot, y = laneY(vehicle.lane) + (seat ? 8 : -8);
      piece.style.transform = `translate(${x}px, ${y}px)`;
      piece.replaceChildren(
        svg("rect", { x: -12, y: -8, width: 24, height: 16, rx: 8 }),
        svg("text", { y: 4 }, "ABC"[slot] + vehicle.level),
      );
    }),
  );
}

function draw(view: View) {
  const at = (column: number) => ({ transform: `translate(${column * CARD})` });
  const cards = view.places.map(({ position, face, connected }, column) =>
    svg("g", at(column), ...card(named(position), face, connected)),
  );
  byId("cards").replaceChildren(...cards);
  const { hand, faces } = view.seats[view.seat ?? 0];
  const held = (hand ?? []).map((id, n) => svg("g", at(n * 1.1), ...card(named(id), faces[n][0])));
  byId("hand").replaceChildren(...held);
  const stocks = view.seats.map(({ stock }, seat) => {
    const goods = Object.entries(stock ?? {}).map(([name, amount]) => `${amount} ${name}`);
    return html("p", `${shown?.names[seat]}: ${goods.join(", ")}`, `seat-${seat}`);
  });
  byId("stocks").replaceChildren(...stocks);
  drawVehicles(view);
}

let shown: ClientState<Methods> | undefined;
let pointedAt: HTMLElement | undefined;

export function say(text: string) {
  byId("note").textContent = text;
}

function point(button?: HTMLElement) {
  if (pointedAt && shown) draw(shown.view), say("");
  pointedAt = button;
  byId("system").classList.remove("preview");
}

export function show(state: ClientState<Methods>, controls: Controls) {
  shown = state;
  point();
  draw(state.view);
  const isStandIn = state.view.components.cards.source === "stand-in";
  byId("status").textContent = state.status.text + (isStandIn ? " The cards are stand-ins." : "");
  byId("prompt").textContent = state.prompt;
  const buttons = state.choices.map(({ action, label }) => {
    const button = html("button", label);
    button.onclick = () => controls.play(action);
    button.onpointerenter = button.onfocus = () => (point(button), controls.preview(action));
    button.onpointerleave = button.onblur = () => point();
    return button;
  });
  byId("choices").replaceChildren(...buttons);
  Object.assign(byId("undo"), { onclick: controls.undo, disabled: !state.can_take_back });
  Object.assign(byId("hint"), { onclick: controls.hint, disabled: !buttons.length });
}

export function foresee({ view, told = [] }: Preview) {
  if (!pointedAt) return;
  byId("system").classList.add("preview");
  draw(view);
  say(told.flatMap((each) => (each.bookkeeping ? [] : each.text)).join(" "));
}

export function suggest([best]: Hint[]) {
  const isBest = (action: Action) => JSON.stringify(action) === JSON.stringify(best?.action);
  const index = shown!.choices.findIndex((choice) => isBest(choice.action));
  byId("choices").children[index]?.classList.add("hinted");
}

export async function animate(told: Told<Methods>, view: View) {
  if (told.bookkeeping) return;
  point();
  byId("choices").replaceChildren();
  draw(view);
  const isHarm = told.harms?.some((seat) => seat === view.seat);
  byId("journal").prepend(html("li", told.text, isHarm ? "harm" : ""));
  if (matchMedia("(prefers-reduced-motion)").matches) return;
  await new Promise((done) => setTimeout(done, MILLISECONDS_AN_EVENT));
}
