// The dialog that holds the rules, the links or the result.

import { $ } from "../shared/dom.js";

export function openSheet(title, ...parts) {
  $(".menu").close();
  $("#sheet-title").textContent = title;
  $(".sheet .content").replaceChildren(...parts);
  if (!$(".sheet").open) $(".sheet").showModal();
}

export const closeSheet = () => $(".sheet").close();

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close()); // The backdrop.
}
