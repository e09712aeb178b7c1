// Which column each panel goes in.

import { $ } from "../shared/dom.js";

const SLACK = 8; // Pixels of margin that may be scrolled out of sight.
let lists = null;
let settledFor = [];
let moved = new Set(); // Panels that stand in the other column.
let pinned = []; // Rivals' panels that are whole in neither.

// Moving an element drops its focus and its scroll, so one that is in place stays there.
export function arrange(parent, children) {
  if (children.length !== parent.children.length || children.some((child, n) => parent.children[n] !== child)) {
    parent.replaceChildren(...children);
  }
}

function fill() {
  const { maps, mine, shared } = lists;
  const rivals = lists.rivals.filter((panel) => !pinned.includes(panel));
  const [first, row] = pinned.length === 1 ? [pinned, []] : [[], pinned]; // One needs no row.
  const [staying, leaving] = [(panel) => !moved.has(panel), (panel) => moved.has(panel)];
  arrange($(".maps"), maps);
  arrange($(".columns"), [...first, ...shared.filter(staying), ...rivals.filter(leaving)]);
  arrange($(".owned"), [...mine, ...rivals.filter(staying), ...shared.filter(leaving)]);
  arrange($(".rivals"), row);
}

function isCutOff(panel) {
  const column = panel.closest(".shared, .owned");
  return column.clientHeight > 0 && panel.offsetTop + panel.offsetHeight > column.clientHeight + SLACK;
}

// On a laptop, a panel that needs scrolling to goes to the other column, if it is whole there.
function balance() {
  const focused = document.activeElement;
  [moved, pinned] = [new Set(), []];
  fill();
  for (const panel of [...lists.shared, ...lists.rivals]) {
    if (!isCutOff(panel)) continue;
    moved.add(panel);
    fill();
    if (isCutOff(panel)) moved.delete(panel);
    fill();
  }
  if (!lists.maps.length && lists.rivals.some(isCutOff)) { // A map needs the height more.
    [moved, pinned] = [new Set(), lists.rivals];
    fill();
  }
  focused.focus({ preventScroll: true });
}

// Panels keep their places for as long as the same ones are shown, however they grow.
export function layOut(maps, mine, shared, rivals) {
  const all = [...maps, ...mine, ...shared, ...rivals];
  if (all.length === settledFor.length && all.every((panel, n) => panel === settledFor[n])) return;
  [lists, settledFor] = [{ maps, mine, shared, rivals }, all];
  balance();
}

addEventListener("resize", () => lists && $(".shared").clientHeight + moved.size + pinned.length > 0 && balance());
