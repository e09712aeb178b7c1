// Panning and zooming a map, by changing its viewBox.

import { $, $$, button, element } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { centreOf } from "./targets.js";

const STEP = 1.6;
const LEGIBLE = 11.5; // The least size of text, in pixels.
const FURTHEST = 2.5; // Times the legible scale.
const DRAG = 8; // Pixels, under which a press is a click.
const MARGIN = 16;
const CONTROLS = 50; // The width that the buttons cover, on the right.

export class MapView {
  zoom = 1;
  centre = null; // In the drawing's units.
  byHand = false;
  dragged = false;
  #pointers = new Map();

  constructor(panel) {
    this.panel = panel;
    const control = (name, sign, act) =>
      button(sign, act, { className: name, "data-label": name, ariaLabel: say(name), title: say(name) });
    panel.append(element("div", { className: "zoom" },
      control("zoom_fit", "▣", () => this.zoomBy(0)),
      control("zoom_out", "−", () => this.zoomBy(1 / STEP)),
      control("zoom_in", "+", () => this.zoomBy(STEP))));
    const picture = $(".picture", panel);
    picture.addEventListener("pointerdown", (event) => this.#press(event));
    picture.addEventListener("pointermove", (event) => this.#drag(event));
    for (const end of ["pointerup", "pointercancel", "pointerleave"]) {
      picture.addEventListener(end, (event) => this.#pointers.delete(event.pointerId));
    }
    picture.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    picture.addEventListener("keydown", ({ key }) => {
      const factor = { "+": STEP, "=": STEP, "-": 1 / STEP, 0: 0 }[key];
      if (factor !== undefined) this.zoomBy(factor);
    });
    new ResizeObserver(() => this.svg && this.#apply()).observe(picture);
  }

  adopt(svg) {
    const { width, height } = svg.viewBox.baseVal;
    Object.assign(this, { svg, width, height });
    this.smallestText = Math.min(16, ...$$("text", svg).map((text) => Number(text.getAttribute("font-size")) || 16));
    svg.style.aspectRatio = `${width} / ${height}`;
    this.centre ??= { x: width / 2, y: height / 2 };
    this.#apply();
  }

  get #frame() { return this.svg.getBoundingClientRect(); }
  get #wholeScale() { return Math.min(this.#frame.width / this.width, this.#frame.height / this.height); }
  get #scale() { return this.#wholeScale * this.zoom; }
  get #legibleZoom() { return Math.max(1, LEGIBLE / this.smallestText / this.#wholeScale); }

  #apply() {
    if (!this.#frame.width) return;
    const [across, down] = [this.#frame.width / this.#scale, this.#frame.height / this.#scale];
    const within = (at, seen, all) => (seen >= all ? all / 2 : Math.min(Math.max(at, seen / 2), all - seen / 2));
    const width = this.width + (this.zoom > 1 ? CONTROLS / this.#scale : 0);
    const { x, y } = (this.centre = { x: within(this.centre.x, across, width), y: within(this.centre.y, down, this.height) });
    this.svg.setAttribute("viewBox", `${x - across / 2} ${y - down / 2} ${across} ${down}`);
    this.panel.classList.toggle("zoomed", this.zoom > 1);
  }

  #unitsAt({ x, y }) {
    const middle = centreOf(this.#frame);
    return { x: this.centre.x + (x - middle.x) / this.#scale, y: this.centre.y + (y - middle.y) / this.#scale };
  }

  #pan(dx, dy) {
    this.centre = { x: this.centre.x - dx / this.#scale, y: this.centre.y - dy / this.#scale };
    this.#apply();
  }

  // What lies at the point stays there.
  zoomBy(factor, point = centreOf(this.#frame)) {
    const before = this.#unitsAt(point);
    this.zoom = Math.min(Math.max(this.zoom * factor, 1), this.#legibleZoom * FURTHEST);
    this.byHand = this.zoom > 1;
    const after = this.#unitsAt(point);
    this.#pan((after.x - before.x) * this.#scale, (after.y - before.y) * this.#scale);
    if (!this.byHand && document.activeElement.closest(".zoom")) $(".zoom_in", this.panel).focus();
  }

  // Bring boxes into sight. Unless the reader has set the zoom, come as close as they allow.
  reveal(boxes, { closer }) {
    const [left, top] = ["left", "top"].map((side) => Math.min(...boxes.map((box) => box[side])));
    const [right, bottom] = ["right", "bottom"].map((side) => Math.max(...boxes.map((box) => box[side])));
    const frame = this.#frame;
    const inSight = left >= frame.left && right <= frame.right - CONTROLS && top >= frame.top && bottom <= frame.bottom;
    const middle = this.#unitsAt({ x: (left + right) / 2, y: (top + bottom) / 2 });
    const before = this.zoom;
    if (closer && !this.byHand && this.#legibleZoom > 1.25) {
      const room = Math.min((frame.width - MARGIN - CONTROLS) / (right - left), (frame.height - MARGIN) / (bottom - top));
      this.zoom = Math.max(1, Math.min(this.zoom * room, this.#legibleZoom));
    }
    if (!inSight || this.zoom !== before) this.centre = { x: middle.x + CONTROLS / 2 / this.#scale, y: middle.y };
    this.#apply();
  }

  #press(event) {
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
