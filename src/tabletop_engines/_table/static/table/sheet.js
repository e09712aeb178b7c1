// The dialog that holds the rules, the links or the result.

import { $, element } from "../shared/dom.js";
import { showError } from "./notice.js";

export function openSheet(title, ...parts) {
  $(".menu").close();
  $("#sheet-title").textContent = title;
  $(".sheet .content").replaceChildren(...parts);
  if (!$(".sheet").open) $(".sheet").showModal();
}

export const closeSheet = () => $(".sheet").close();

// The text is fetched first, so that an outage gives a notice and not the browser's error page.
export async function download(name, fetchText) {
  try {
    const href = URL.createObjectURL(new Blob([await fetchText()], { type: "application/jsonl" }));
    element("a", { href, download: name }).click();
  } catch (failure) {
    for (const dialog of [$(".menu"), $(".sheet")]) dialog.close();
    showError(failure);
  }
}

for (const dialog of [$(".menu"), $(".sheet")]) {
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close()); // The backdrop.
}
