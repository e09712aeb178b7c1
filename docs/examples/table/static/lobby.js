import { $, api, element, translate } from "./page.js";

const { language, game, variant, count } = $("form").elements;
const players = $(".players");
let games;

// Fill a menu, keeping its choice if that is still on offer, and return the chosen item.
function offer(menu, items) {
  const kept = items.find((item) => item.name === menu.value) ?? items[0];
  menu.replaceChildren(...items.map((item) => new Option(item.title, item.name, false, item === kept)));
  return kept;
}

function refresh() {
  const counts = offer(variant, offer(game, games).variants).players;
  offer(count, counts.map((n) => ({ name: `${n}`, title: n })));
  while (players.children.length > count.value) players.lastElementChild.remove();
  while (players.children.length < count.value) players.append($("template").content.cloneNode(true));
  translate(language.value);
}

async function load() {
  games = await api(`/games?lang=${language.value}`);
  refresh();
}

function invitation({ name, key }) {
  const href = `${location.origin}/table/${key}`;
  const who = name ?? { en: "Spectators", fr: "Spectateurs" }[language.value];
  return element("li", {}, element("b", {}, who), " ", element("a", { href, target: "_blank" }, href));
}

$("form").onsubmit = async (event) => {
  event.preventDefault();
  const seats = [...players.children].map((row) => row.querySelectorAll("input"));
  try {
    const links = await api("/tables", {
      game: game.value,
      variant: variant.value,
      lang: language.value,
      players: seats.map(([name, bot]) => ({ name: name.value, bot: bot.checked })),
    });
    $(".links").replaceChildren(...links.map(invitation));
    $(".invitations").hidden = false;
    $(".error").textContent = "";
  } catch (error) {
    $(".error").textContent = error.message;
  }
};
language.onchange = load;
game.onchange = variant.onchange = count.onchange = refresh;
await load();
