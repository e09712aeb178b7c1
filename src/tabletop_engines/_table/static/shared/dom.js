// Finding and making elements.

export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

// Strings become text nodes, so a player's name is never markup.
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-") || name === "role") made.setAttribute(name, value);
    else made[name] = value;
  }
  made.append(...children.filter((child) => child || child === 0));
  return made;
}

export const button = (label, onclick, properties = {}) =>
  element("button", { type: "button", onclick, ...properties }, label);

// A control that is off keeps the keyboard's focus, which a disabled one would drop.
export const enable = (control, on) => control.setAttribute("aria-disabled", !on);
export const enabled = (control) => control.getAttribute("aria-disabled") !== "true";

export const isVisible = (node) =>
  node.getClientRects().length > 0 && !node.closest("details:not([open]) > :not(summary)");

const SEAT_COLOURS = 7;
export const seatColour = (seat) => `var(--seat-${seat % SEAT_COLOURS})`;

export const badge = (seat) =>
  element("span", { className: "badge", style: `background: ${seatColour(seat)}`, "aria-hidden": true }, seat + 1);

export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
