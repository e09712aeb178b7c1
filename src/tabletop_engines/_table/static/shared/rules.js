// A game's own texts, as elements.

import { element } from "./dom.js";

export const paragraphs = (text) => text.split("\n").map((line) => element("p", {}, line));

// The first section is a summary, and the others open when they are wanted.
export function rulesParts({ text, sections }) {
  const [summary = { text }, ...rest] = sections ?? [];
  const folded = ({ title, text }) => element("details", { className: "section" }, element("summary", {}, title), ...paragraphs(text));
  return [...paragraphs(summary.text), ...rest.map(folded)];
}
