// Light or dark: as the system has it, unless someone has chosen.

import { setStored, getStored } from "./storage.js";

export function offerThemes(menu) {
  const apply = () => (document.documentElement.dataset.theme = menu.value);
  menu.value = getStored("theme") ?? "auto";
  menu.onchange = () => {
    setStored("theme", menu.value);
    apply();
  };
  apply();
}
