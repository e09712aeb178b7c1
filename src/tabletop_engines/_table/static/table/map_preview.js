// While a choice awaits confirmation, the maps show the table as it would leave it.

import { $$ } from "../shared/dom.js";
import { say } from "../shared/i18n.js";
import { drawn } from "./connection.js";
import { showPanels } from "./panels.js";
import { state } from "./state.js";

function show(maps = [], moving = []) {
  const previewed = (panel) => maps.find(({ id, svg, zoom }) => zoom && id === panel.id && svg !== panel.svg);
  showPanels(state.panels.map((panel) => previewed(panel) ?? panel), moving);
  const changed = state.panels.filter(previewed).map(({ id }) => id);
  for (const map of $$(".map")) {
    if (changed.includes(map.dataset.panel)) map.dataset.previewed = say("previewed");
    else delete map.dataset.previewed;
  }
}

export async function showMapPreview() {
  const { selected, basket, panels } = state;
  if ($$("[data-previewed]").length) show();
  if (basket.length !== 1 || !panels.some((panel) => panel.zoom)) return;
  const { action, targets } = selected.choice;
  // The preview in words is already there, so a failure needs no notice.
  const found = await drawn({ action }).catch(() => null);
  if (found && selected === state.selected) show(found, targets);
}
