// The tables that this browser has dealt or joined.

import { get } from "../shared/api.js";
import { cautions } from "../shared/cautions.js";
import { $, button, element } from "../shared/dom.js";
import { linkRow } from "../shared/links.js";
import { forgetTable, myTables } from "../shared/storage.js";
import { language, say } from "../shared/i18n.js";

const AT_A_TIME = 8;
let shown = AT_A_TIME;

async function describe(key, title, status) {
  try {
    const table = await get(`/api/${key}/summary`, { lang: language() });
    title.textContent = table.title;
    const names = table.seats.map((seat) => seat.name).join(", ");
    const news = table.verdict ?? say("turn_of", { name: table.seats[table.to_act].name });
    const due = table.seat !== null && table.seat === table.to_act;
    status.append(`${names} · `, element("span", { className: due ? "due" : "" }, news));
    status.after(...cautions(table));
  } catch (failure) {
    status.textContent = failure.message;
  }
}

function entry({ date, links }) {
  const [{ key }] = links;
  const [title, status] = [element("h3", {}, say("a_table")), element("p")];
  const when = new Date(date).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  const forget = () => {
    if (!confirm(say("forget_sure"))) return;
    forgetTable(key);
    listTables();
  };
  describe(key, title, status);
  return element("li", {},
    element("div", { className: "top" }, title, element("time", { className: "faded" }, when), button(say("forget"), forget)),
    status,
    links.length > 2 && element("p", { className: "faded" }, say("send_links")),
    element("ul", { className: "links" }, ...links.map(linkRow)));
}

export function listTables() {
  const tables = myTables();
  $(".tables").replaceChildren(...tables.slice(0, shown).map(entry));
  $(".no-tables").hidden = tables.length > 0;
  $(".older").hidden = tables.length <= shown;
}

$(".older").onclick = () => {
  shown += AT_A_TIME;
  listTables();
};
