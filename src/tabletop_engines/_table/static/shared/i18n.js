// The pages' own words. A game's words come from the server.

import { $$ } from "./dom.js";
import en from "./en.js";
import fr from "./fr.js";

const LANGUAGES = { en, fr };
let words = en;

const shipped = (tag) => (tag.trim().toLowerCase().startsWith("fr") ? "fr" : "en");
export const language = () => document.documentElement.lang;

const VOWEL = /^[aeiouœæ]/i;

// French drops the e of "de" and "que" before a vowel, with or without an accent.
function filled(word, value) {
  const elides = word && words === fr && VOWEL.test(`${value}`.normalize("NFD"));
  return `${elides ? `${word.slice(0, -2)}’` : word}${value}`;
}

export const say = (key, values = {}) => words[key].replace(/(\bde |\bque )?\{(\w+)\}/g, (_, word = "", name) => filled(word, values[name]));

export function setLanguage(tag) {
  document.documentElement.lang = shipped(tag);
  words = LANGUAGES[language()];
  for (const each of $$("[data-say]")) each.textContent = say(each.dataset.say);
  for (const each of $$("[data-label]")) each.ariaLabel = each.title = say(each.dataset.label);
}
