// While a choice awaits confirmation, the maps show the table as it would leave it.

import { post } from "../shared/api.js";
import { $$ } from "../shared/dom.js";
import { say } from "../shared/i18n.js";
import { showPanels } from "./panels.js";
import { api, state } from "./state.js";

function show(maps = [], drawings = {}, moving = []) {
  const { table } = state;
  const previewed = (panel) => maps.find(({ id, drawing }) => id === panel.id && drawing !== panel.drawing);
  showPanels(table.panels.map((panel) => previewed(panel) ?? panel), { ...table.drawings, ...drawings }, moving);
  const changed = table.panels.filter(previewed).map(({ id }) => id);
  for (const map of $$(".map")) {
    if (changed.includes(map.dataset.panel)) map.dataset.previewed = say("previewed");
    else delete map.dataset.previewed;
  }
}

export async function showMapPreview() {
  const { selected, table } = state;
  if ($$("[data-previewed]").length) show();
  if (!selected || !table.panels.some((panel) => panel.zoom)) return;
  const { action, targets } = selected.choice;
  // The preview in words is already there, so a failure needs no notice.
  const found = await post(`${api}/preview?maps=true&lang=${table.lang}`, { token: table.token, action }).catch(() => null);
  if (found && selected === state.selected) show(found.panels, found.drawings, targets);
}
