import { getStored } from "../shared/storage.js";
import { setLanguage } from "../shared/i18n.js";

document.documentElement.dataset.theme = getStored("theme");
setLanguage(getStored("language") ?? navigator.language);

// The server may have been started on the wrong database, so the link is tried again.
const RETRY = 3000;
if (location.pathname.startsWith("/table/")) {
  setInterval(() => fetch(`${location.pathname}/seats`).then(({ ok }) => ok && location.reload(), () => {}), RETRY);
}
