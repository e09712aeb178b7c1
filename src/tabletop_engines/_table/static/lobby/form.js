// The form for a new table.

import { get } from "../shared/api.js";
import { $, $$, badge, element } from "../shared/dom.js";
import { setStored, getStored } from "../shared/storage.js";
import { language, say } from "../shared/i18n.js";
import { rulesParts } from "../shared/rules.js";
import { chosenOptions, offerOptions } from "./options.js";

// The first person is whoever deals. Another is a friend with a link, or shares this device.
const KINDS = ["human", "same_device", "random", "bot", "strong"];
const UNDOS = { fair: "undo_fair", free: "undo_free", none: "undo_none" };
const CLOCKS = [{ move: 30 }, { move: 60 }, { move: 300 }, { total: 600 }, { total: 1800 }, { total: 3600 }];
const LONGEST_NAME = 40;
const { variant, count, clock, undo, components } = $("form").elements;
let games = [];
let described = null;

const chosenGame = () => games.find(({ name }) => name === $("[name=game]:checked")?.value);
const players = () => $$(".players li").map((row) => ({ name: $("input", row).value, kind: $("select", row).value }));

// Fill a menu, keeping its choice if that is still on offer, and return the chosen item.
function offer(menu, items) {
  const kept = items.find((item) => item.name === menu.value) ?? items[0];
  menu.replaceChildren(...items.map((item) => new Option(item.title, item.name, false, item === kept)));
  return kept;
}

function gameCard(game, checked) {
  const counts = game.variants.flatMap((each) => each.players);
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  return element("label", {},
    element("input", { type: "radio", name: "game", value: game.name, checked, onchange: () => ((components.value = ""), refresh()) }),
    element("img", { src: `/api/games/${game.name}/cover?lang=${language()}`, alt: "" }),
    element("b", {}, game.title),
    element("span", { className: "faded" }, say(least < most ? "player_range" : "player_count", { least, most })));
}

function playerRow(seat, { name, kind }) {
  const number = { number: seat + 1 };
  return element("li", {},
    badge(seat),
    element("input", { value: name, maxLength: LONGEST_NAME, placeholder: say("player", number), ariaLabel: say("name_of", number) }),
    element("select", { ariaLabel: say("kind_of", number) },
      ...KINDS.map((each) => new Option(say(each), each, false, each === kind))));
}

function clockItem(limit) {
  const seconds = limit.move ?? limit.total;
  const time = seconds < 60 ? `${seconds} s` : `${seconds / 60} min`;
  return { name: JSON.stringify(limit), title: say(limit.move ? "clock_move" : "clock_total", { time }) };
}

// The chosen variant's rules and options.
async function describe() {
  const path = `/api/games/${chosenGame().name}/about`;
  if (described === path + variant.value) return;
  const mine = (described = path + variant.value);
  $(".options").replaceChildren();
  try {
    const about = await get(path, { variant: variant.value, lang: language() });
    if (mine !== described) return;
    $(".rules > div").replaceChildren(...rulesParts(about.rules));
    offerOptions(about);
  } catch (failure) {
    $(".rules > div").textContent = failure.message;
    described = null;
  }
}

function refresh() {
  const counts = offer(variant, chosenGame().variants).players;
  describe();
  offer(count, counts.map((n) => ({ name: `${n}`, title: n })));
  const typed = players();
  const usual = (seat) => (seat ? { name: "", kind: "bot" } : { name: getStored("name") ?? "", kind: "human" });
  $(".players").replaceChildren(
    ...Array.from({ length: count.value }, (_, seat) => playerRow(seat, typed[seat] ?? usual(seat))));
}

export function offerGames(listed) {
  games = listed;
  described = null;
  offer(clock, [{ name: "null", title: say("no_clock") }, ...CLOCKS.map(clockItem)]);
  offer(undo, Object.entries(UNDOS).map(([name, word]) => ({ name, title: say(word) })));
  const chosen = chosenGame() ?? games[0];
  $(".games").replaceChildren(...games.map((game) => gameCard(game, game === chosen)));
  refresh();
}

export async function orderedTable() {
  if (!chosenGame()) throw new Error(say("unreachable"));
  const typed = players();
  const isPerson = ({ kind }) => kind === "human" || kind === "same_device";
  const dealer = typed.find(isPerson);
  if (dealer) setStored("name", dealer.name);
  const seat = (each) => (isPerson(each) ? { name: each.name, host: each === dealer, free: each !== dealer && each.kind === "human" } : each);
  return {
    game: chosenGame().name,
    variant: variant.value,
    lang: language(),
    players: typed.map(seat),
    options: chosenOptions(),
    components: await components.files[0]?.text(),
    clock: JSON.parse(clock.value),
    undo: undo.value,
  };
}

variant.onchange = count.onchange = refresh;
