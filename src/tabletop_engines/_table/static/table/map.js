// Panning and zooming a map, by changing its viewBox.

import { $, $$ } from "../shared/dom.js";
import { centreOf } from "./targets.js";

export const STEP = 1.6;
const LEGIBLE = 11.5; // Pixels, for the usual text on the map.
const NEARLY = 1.15; // A map this close to legible is better seen whole.
const BLURRED = 2; // A map this far from legible is no use as an overview.
const FURTHEST = 3; // Times the legible scale.
const DRAG = 8; // Pixels, under which a press is a click.
const MARGIN = 16;

export class MapView {
  zoom = 1;
  centre = null; // In the drawing's units.
  byHand = false;
  dragged = false;
  touchedAt = 0;
  #pointers = new Map();

  constructor(panel) {
    this.panel = panel;
    const picture = $(".picture", panel);
    picture.addEventListener("pointerdown", (event) => this.#press(event));
    picture.addEventListener("pointermove", (event) => this.#drag(event));
    for (const end of ["pointerup", "pointercancel", "pointerleave"]) {
      picture.addEventListener(end, (event) => this.#pointers.delete(event.pointerId));
    }
    // Else Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    picture.addEventListener("touchmove", (event) => {
      if (this.zoom > 1 && event.cancelable) event.preventDefault();
    }, { passive: false });
    picture.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    picture.addEventListener("keydown", ({ key }) => {
      const factor = { "+": STEP, "=": STEP, "-": 1 / STEP, 0: 0 }[key];
      if (factor !== undefined) this.stepBy(factor);
    });
    new ResizeObserver(() => this.svg && this.fit()).observe(picture);
  }

  adopt(svg) {
    const { width, height } = svg.viewBox.baseVal;
    Object.assign(this, { svg, width, height });
    const sizes = $$("text", svg).map((text) => Number(text.getAttribute("font-size"))).filter(Boolean);
    this.usualText = sizes.sort((a, b) => a - b)[sizes.length >> 1] ?? 16;
    this.#setZoom(this.zoom);
    this.centre ??= { x: width / 2, y: height / 2 };
    this.fit();
  }

  get #frame() { return this.svg.getBoundingClientRect(); }
  get #wholeScale() { return Math.min(this.#frame.width / this.width, this.#frame.height / this.height); }
  get #scale() { return this.#wholeScale * this.zoom; }
  get #legibleZoom() { return Math.max(1, LEGIBLE / this.usualText / this.#wholeScale); }
  get suitsOverview() { return this.#legibleZoom < BLURRED; }

  // A wide map grows taller as it comes closer, for as long as there is room.
  #setZoom(zoom) {
    this.zoom = zoom;
    this.svg.style.aspectRatio = `${this.width} / ${this.height * zoom}`;
  }

  fit() {
    if (!this.#frame.width) return;
    const [across, down] = [this.#frame.width / this.#scale, this.#frame.height / this.#scale];
    const within = (at, seen, all) => (seen >= all ? all / 2 : Math.min(Math.max(at, seen / 2), all - seen / 2));
    const { x, y } = (this.centre = { x: within(this.centre.x, across, this.width), y: within(this.centre.y, down, this.height) });
    this.svg.setAttribute("viewBox", `${x - across / 2} ${y - down / 2} ${across} ${down}`);
    this.panel.classList.toggle("zoomed", this.zoom > 1);
  }

  #unitsAt({ x, y }) {
    const middle = centreOf(this.#frame);
    return { x: this.centre.x + (x - middle.x) / this.#scale, y: this.centre.y + (y - middle.y) / this.#scale };
  }

  #pan(dx, dy) {
    this.centre = { x: this.centre.x - dx / this.#scale, y: this.centre.y - dy / this.#scale };
    this.fit();
  }

  // Zoom about a point, which keeps its place on the screen.
  zoomBy(factor, point = centreOf(this.#frame)) {
    const before = this.#unitsAt(point);
    this.#setZoom(Math.min(Math.max(this.zoom * factor, 1), this.#legibleZoom * FURTHEST));
    this.byHand = this.zoom > 1;
    const after = this.#unitsAt(point);
    this.#pan((after.x - before.x) * this.#scale, (after.y - before.y) * this.#scale);
  }

  // The first step of zoom always makes the text legible.
  stepBy(factor) {
    const centre = this.centre;
    this.zoomBy(factor > 1 ? Math.max(factor, this.#legibleZoom / this.zoom) : factor);
    this.centre = centre;
    this.fit();
  }

  // Bring boxes into sight. Unless the reader has set the zoom, come as close as they allow.
  reveal(boxes, { closer }) {
    const [left, top] = ["left", "top"].map((side) => Math.min(...boxes.map((box) => box[side])));
    const [right, bottom] = ["right", "bottom"].map((side) => Math.max(...boxes.map((box) => box[side])));
    const frame = this.#frame;
    const inSight = left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom;
    const middle = this.#unitsAt({ x: (left + right) / 2, y: (top + bottom) / 2 });
    const before = this.zoom;
    if (closer && !this.byHand && this.#legibleZoom > NEARLY) {
      const tallest = parseFloat(getComputedStyle(this.svg).maxHeight);
      const room = Math.min((frame.width - MARGIN) / (right - left), (tallest - MARGIN) / (bottom - top));
      const closest = Math.min(this.zoom * room, this.#legibleZoom);
      this.#setZoom(closest > NEARLY ? closest : 1);
    }
    if (!inSight || this.zoom !== before) this.centre = middle;
    this.fit();
  }

  #press(event) {
    this.touchedAt = event.timeStamp;
    if (this.#pointers.size === 0) this.dragged = false;
    this.#pointers.set(event.pointerId, { x: event.x, y: event.y });
  }

  #drag({ pointerId, x, y }) {
    const from = this.#pointers.get(pointerId);
    if (!from || (!this.dragged && Math.hypot(x - from.x, y - from.y) < DRAG)) return;
    this.dragged = true;
    const other = [...this.#pointers].find(([id]) => id !== pointerId)?.[1];
    const distance = (to) => Math.max(1, Math.hypot(to.x - other.x, to.y - other.y));
    if (other) this.zoomBy(distance({ x, y }) / distance(from), other);
    else this.#pan(x - from.x, y - from.y);
    this.#pointers.set(pointerId, { x, y });
  }

  // A trackpad's pinch comes as the wheel with Ctrl. The plain wheel scrolls past a whole map.
  #wheel(event) {
    if (!event.ctrlKey && this.zoom === 1) return;
    event.preventDefault();
    this.zoomBy(Math.exp(-Math.max(-40, Math.min(event.deltaY, 40)) / 150), event);
  }
}
