// Light or dark: as the system has it, unless someone has chosen.

import { keep, recall } from "./memory.js";

export function offerThemes(menu) {
  const apply = () => (document.documentElement.dataset.theme = menu.value);
  menu.value = recall("theme") ?? "auto";
  menu.onchange = () => {
    keep("theme", menu.value);
    apply();
  };
  apply();
}
