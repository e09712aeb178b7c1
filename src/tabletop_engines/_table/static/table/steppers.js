// Choices that differ by amounts, as one form with a row for each level of their menu.

import { button, element, enable } from "../shared/dom.js";
import { say } from "../shared/i18n.js";

const FEWEST = 5;
const isAmount = (entry) => typeof entry.amount === "number";
const shapeOf = ({ menu = [] }, depth) => JSON.stringify(menu.slice(depth).map((entry) => entry.title));

export function suitsSteppers(choices, depth) {
  if (choices.length < FEWEST || !choices[0].menu?.[depth]?.title) return false;
  const areAlike = choices.every((choice) => shapeOf(choice, depth) === shapeOf(choices[0], depth));
  const areTold = new Set(choices.map(({ menu }) => JSON.stringify(menu))).size === choices.length;
  return areAlike && areTold && choices[0].menu.slice(depth).some(isAmount);
}

export function steppers(choices, depth, choiceButton) {
  const levels = [...choices[0].menu.keys()].slice(depth);
  const last = element("div", { className: "outcome" });
  let chosen = choices[0];

  // The other rows stay as they are if they can, the upper ones first.
  function set(level, label) {
    let left = choices.filter(({ menu }) => menu[level].label === label);
    for (const other of levels) {
      const same = left.filter(({ menu }) => menu[other].label === chosen.menu[other].label);
      if (same.length) left = same;
    }
    [chosen] = left;
    refresh();
  }

  function row(level) {
    const { title } = chosen.menu[level];
    const entries = [...new Map(choices.map(({ menu }) => [menu[level].label, menu[level]])).values()];
    const counts = entries.every(isAmount);
    if (counts) entries.sort((a, b) => a.amount - b.amount);
    const menu = element("select", { ariaLabel: title, onchange: () => set(level, menu.value) },
      ...entries.map(({ label }) => new Option(label, label)));
    const step = (sign, by, word) =>
      button(sign, () => entries[menu.selectedIndex + by] && set(level, entries[menu.selectedIndex + by].label), { ariaLabel: say(word, { title }) });
    const [less, more] = [step("−", -1, "less"), step("+", 1, "more")];
    const show = () => {
      menu.value = chosen.menu[level].label;
      enable(less, menu.selectedIndex > 0);
      enable(more, menu.selectedIndex < entries.length - 1);
    };
    const parts = [element("span", {}, title), counts && less, menu, counts && more];
    return { show, made: entries.length > 1 && element("div", { className: "stepper" }, ...parts) };
  }

  function refresh() {
    for (const { show } of rows) show();
    last.replaceChildren(choiceButton(chosen));
  }

  const rows = levels.map(row);
  refresh();
  return element("div", { className: "steppers" }, ...rows.map(({ made }) => made), last);
}
