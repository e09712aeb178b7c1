// The form for a new table.

import { get } from "../shared/api.js";
import { $, $$, badge, element } from "../shared/dom.js";
import { setStored, getStored } from "../shared/storage.js";
import { language, say } from "../shared/i18n.js";

const KINDS = ["human", "random", "bot", "strong"];
const LONGEST_NAME = 40;
const { variant, count } = $("form").elements;
let games = [];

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
    element("input", { type: "radio", name: "game", value: game.name, checked, onchange: refresh }),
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

async function showRules() {
  const game = chosenGame();
  if (!$(".rules").open) return;
  const asked = get(`/api/games/${game.name}/rules`, { lang: language() });
  const { text } = await asked.catch((failure) => ({ text: failure.message }));
  if (game === chosenGame()) $(".rules div").replaceChildren(...text.split("\n").map((line) => element("p", {}, line)));
}

function refresh() {
  showRules();
  const counts = offer(variant, chosenGame().variants).players;
  offer(count, counts.map((n) => ({ name: `${n}`, title: n })));
  const typed = players();
  const usual = (seat) => (seat ? { name: "", kind: "bot" } : { name: getStored("name") ?? "", kind: "human" });
  $(".players").replaceChildren(
    ...Array.from({ length: count.value }, (_, seat) => playerRow(seat, typed[seat] ?? usual(seat))));
}

export function offerGames(listed) {
  games = listed;
  const chosen = chosenGame() ?? games[0];
  $(".games").replaceChildren(...games.map((game) => gameCard(game, game === chosen)));
  refresh();
}

export function orderedTable() {
  if (!chosenGame()) throw new Error(say("unreachable"));
  setStored("name", players()[0].name);
  return { game: chosenGame().name, variant: variant.value, lang: language(), players: players() };
}

$(".rules").ontoggle = showRules;
variant.onchange = count.onchange = refresh;
