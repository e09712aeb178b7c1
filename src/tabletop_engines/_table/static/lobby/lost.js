import { recall } from "../shared/memory.js";
import { speak } from "../shared/words.js";

document.documentElement.dataset.theme = recall("theme");
speak(recall("language") ?? navigator.language);
