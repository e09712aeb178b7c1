// Always in sight: where the game stands, the seats and their clocks. Also "how to play" and the menu.

import { $, $$, badge, button, element } from "../shared/dom.js";
import { rulesParts } from "../shared/rules.js";
import { setStored, getStored } from "../shared/storage.js";
import { offerThemes } from "../shared/theme.js";
import { say } from "../shared/i18n.js";
import { resign } from "./acting.js";
import { showError } from "./notice.js";
import { closeSheet, download, openSheet } from "./sheet.js";
import { deciding, hasLeft, isOver, key, state } from "./state.js";
import { noteOn } from "./tip.js";

const TICK = 500;
const LOW = 10; // Seconds.

// What is to be said of a seat, as keys of the page's words.
export function remarksOn(seat) {
  const { kind = "automaton", free, here, handed, together } = state.seating.seats[seat] ?? {};
  if (hasLeft(seat)) return ["left"];
  if (kind !== "human") return [kind];
  if (free || handed) return [free ? "free" : "handed"];
  if (seat === state.table.seat) return ["you"];
  return together && state.seating.seats.some((each) => each.together && each.here) ? ["together"] : here ? [] : ["away"];
}

function chip(name, seat) {
  const { table } = state;
  const shown = state.replayed ?? table;
  const [remarks, points, decides] = [remarksOn(seat), shown.status.points[seat], deciding(shown).includes(seat)];
  const className = [seat === table.seat && "me", ...remarks.map((each) => `is-${each}`)].filter(Boolean).join(" ");
  return element("li", { className, "aria-current": decides },
    badge(seat),
    element("b", { title: name }, name),
    remarks.length > 0 && element("small", {}, remarks.map((each) => say(each)).join(", ")),
    element("span", { className: "points", title: say("points_now") }, `${points ?? "?"}`),
    table.clocks[seat] && !isOver() && element("span", { className: "clock", "data-seat": seat }),
    decides && element("span", { className: "unseen" }, say("to_play")));
}

// Time stands still while a seat is free.
function showClocks() {
  for (const shown of $$(".clock")) {
    const { left, running } = state.table.clocks[shown.dataset.seat];
    const runs = running && !state.seating.seats.some((each) => each.free);
    const seconds = Math.max(0, Math.ceil(left - (runs ? (performance.now() - state.table.heardAt) / 1000 : 0)));
    shown.textContent = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
    shown.classList.toggle("low", runs && seconds <= LOW);
  }
}

export function showHeader() {
  const { title, seat, names, choices } = state.table;
  $("h1").textContent = title;
  $(".status").textContent = (state.replayed ?? state.table).status.text;
  document.title = [choices.length > 0 && `● ${say("your_turn")}`, names[seat], title].filter(Boolean).join(" · ");
  $(".seats").replaceChildren(...names.map(chip));
  $(".resign").hidden = seat === null || hasLeft(seat) || isOver();
  showClocks();
}

// The page's own words are in English for a language that only the game has.
export function offerLanguages(lang) {
  const menu = $("[name=language]");
  const named = (tag) => new Intl.DisplayNames(tag, { type: "language" }).of(tag);
  menu.replaceChildren(...state.seating.languages.map((tag) => element("option", { value: tag, lang: tag }, named(tag))));
  menu.value = state.seating.languages.includes(lang) ? lang : lang.split("-")[0];
}

async function howToPlay() {
  const rules = await noteOn("rules");
  const help = ["help_point", "help_explain", "help_map", "help_keys"].map((each) => element("p", {}, say(each)));
  openSheet(rules.title, ...rulesParts(rules), element("h3", {}, say("using")), ...help);
}

function askToResign() {
  const sure = () => {
    closeSheet();
    resign();
  };
  openSheet(say("resign"), element("p", {}, say("resign_sure")), button(say("resign"), sure, { className: "primary" }));
}

export const wantsAnimations = () => $("[name=animations]").checked;

$(".how").onclick = () => howToPlay().catch(showError);
$(".open-menu").onclick = () => $(".menu").showModal();
$(".resign").onclick = askToResign;
$(".my-story").onclick = () => download("story.jsonl", async () => (await state.client.story()).text);
$("[name=language]").onchange = ({ target }) => {
  setStored(`language-${key}`, target.value);
  location.replace(`?lang=${target.value}`); // It holds even where site data is blocked.
};
$("[name=animations]").checked = getStored("animations") ?? true;
$("[name=animations]").onchange = () => setStored("animations", wantsAnimations());
offerThemes($("[name=theme]"));
setInterval(showClocks, TICK);
