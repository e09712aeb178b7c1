// The targets in the drawings: finding them, and marking them.

import { $, $$ } from "../shared/dom.js";

const PREFIX = "t-";
const SVG = "http://www.w3.org/2000/svg";
const FINGER = 44;
const MANY = 40;
const KINDS = ["open", "harmed", "told", "hinted", "picked", "cursor"]; // From the bottom up.
const marked = {};

export const idOf = (target) => target.id.slice(PREFIX.length);
export const find = (id) => document.getElementById(PREFIX + id);
export const targetsIn = (within) => $$(`svg [id^="${PREFIX}"]`, within);
export const markedAs = (kind) => marked[kind] ?? [];

const isShape = (part) => part?.matches("rect, circle, polygon");
const outlineOf = (target) => (isShape(target.firstElementChild) ? target.firstElementChild : target);
export const boxOf = (target) => outlineOf(target).getBoundingClientRect();
export const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

// The ids at a point of the screen, from the top one down.
export function under({ x, y }) {
  const found = new Set();
  for (let part of document.elementsFromPoint(x, y)) {
    while ((part = part.closest(`.picture [id^="${PREFIX}"]`))) {
      found.add(idOf(part));
      part = part.parentElement;
    }
  }
  return [...found];
}

// The open targets that are smaller than a finger, and within its reach, nearest first.
export function withinReach({ x, y }, picture) {
  const reached = markedAs("open").map(find).filter((target) => picture.contains(target)).flatMap((target) => {
    const box = boxOf(target);
    const [dx, dy] = [Math.abs(x - centreOf(box).x), Math.abs(y - centreOf(box).y)];
    const near = dx <= Math.max(box.width, FINGER) / 2 && dy <= Math.max(box.height, FINGER) / 2;
    return near && Math.min(box.width, box.height) < FINGER ? [[Math.hypot(dx, dy), idOf(target)]] : [];
  });
  return reached.sort(([a], [b]) => a - b).map(([, id]) => id);
}

function traced(target, svg) {
  const outline = outlineOf(target);
  const shape = document.createElementNS(SVG, isShape(outline) ? outline.tagName : "rect");
  const box = isShape(outline) ? {} : outline.getBBox();
  for (const name of ["x", "y", "width", "height", "rx", "cx", "cy", "r", "points"]) {
    const value = box[name] ?? outline.getAttribute(name);
    if (value !== null) shape.setAttribute(name, value);
  }
  // The attributes say where it rests, even while it glides there.
  let matrix = new DOMMatrix();
  for (let part = outline; part !== svg; part = part.parentElement) {
    const own = part.transform?.baseVal.consolidate()?.matrix;
    if (own) matrix = DOMMatrix.fromMatrix(own).multiply(matrix);
  }
  shape.setAttribute("transform", matrix);
  return shape;
}

// Marks lie in layers of their own, above every neighbour.
export function addLayers(svg) {
  for (const kind of KINDS) {
    const layer = svg.appendChild(document.createElementNS(SVG, "g"));
    layer.setAttribute("class", "marks");
    layer.dataset.kind = kind;
  }
}

export function mark(kind, ids) {
  marked[kind] = [...new Set(ids)];
  for (const layer of $$(`.marks[data-kind=${kind}]`)) layer.replaceChildren();
  for (const target of marked[kind].map(find).filter(Boolean)) {
    const svg = target.closest(".picture > svg");
    const shape = traced(target, svg);
    shape.setAttribute("class", marked[kind].length > MANY ? `${kind} many` : kind);
    shape.dataset.target = idOf(target);
    $(`.marks[data-kind=${kind}]`, svg).append(shape);
    if (kind !== "open" || marked[kind].length > MANY) continue;
    const rim = traced(target, svg);
    rim.setAttribute("class", "rim");
    shape.parentElement.prepend(rim);
  }
}

// Handlers for something that lights targets up while a pointer is over it.
export const lighting = (targets) => ({
  onpointerenter: () => mark("hinted", targets),
  onpointerleave: () => mark("hinted", []),
});

export const markAgain = () => KINDS.forEach((kind) => mark(kind, markedAs(kind)));
