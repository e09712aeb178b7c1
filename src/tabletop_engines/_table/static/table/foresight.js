// While a choice awaits confirmation, the maps show the table as it would leave it.

import { post } from "../shared/api.js";
import { $$ } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { showPanels } from "./panels.js";
import { api, state } from "./state.js";

function show(maps = [], drawings = {}, moving = []) {
  const { table } = state;
  const foreseen = (panel) => maps.find(({ id, drawing }) => id === panel.id && drawing !== panel.drawing);
  showPanels(table.panels.map((panel) => foreseen(panel) ?? panel), { ...table.drawings, ...drawings }, moving);
  const changed = table.panels.filter(foreseen).map(({ id }) => id);
  for (const map of $$(".map")) {
    if (changed.includes(map.dataset.panel)) map.dataset.foreseen = say("foreseen");
    else delete map.dataset.foreseen;
  }
}

export async function showForesight() {
  const { selected, table } = state;
  if ($$("[data-foreseen]").length) show();
  if (!selected || !table.panels.some((panel) => panel.zoom)) return;
  const { action, targets } = selected.choice;
  // The preview in words is already there, so a failure needs no notice.
  const found = await post(`${api}/preview?maps=true&lang=${table.lang}`, { token: table.token, action }).catch(() => null);
  if (found && selected === state.selected) show(found.panels, found.drawings, targets);
}
