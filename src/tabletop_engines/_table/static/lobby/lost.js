import { getStored } from "../shared/storage.js";
import { setLanguage } from "../shared/i18n.js";

document.documentElement.dataset.theme = getStored("theme");
setLanguage(getStored("language") ?? navigator.language);
