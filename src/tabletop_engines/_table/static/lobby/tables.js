// The tables that this browser has dealt or joined.

import { get, post, remove } from "../shared/api.js";
import { cautions } from "../shared/cautions.js";
import { $, button, element } from "../shared/dom.js";
import { forgetTable, myTables } from "../shared/storage.js";
import { language, say } from "../shared/i18n.js";

const AT_A_TIME = 8;
let shown = AT_A_TIME;

async function describe(key, { title, status, tools }) {
  const request = { jsonrpc: "2.0", id: 1, method: "sync", params: { last: 0, lang: language() } };
  const erase = () => {
    if (confirm(say("delete_sure"))) remove(`/table/${key}`).then(() => forget(key), (failure) => (status.textContent = failure.message));
  };
  try {
    const [{ result: table }, seating] = await Promise.all([post(`/table/${key}/rpc`, request), get(`/table/${key}/seats`)]);
    title.textContent = table.title;
    const news = table.verdict ?? say("turn_of", { name: table.names[table.choices.length ? table.seat : table.to_act] });
    status.append(`${table.names.join(", ")} · `, element("span", { className: table.choices.length ? "due" : "" }, news));
    status.after(...cautions(seating));
    if (seating.is_host) tools.append(button(say("delete"), erase, { className: "delete" }));
  } catch (failure) {
    status.textContent = failure.message;
  }
}

function forget(key) {
  forgetTable(key);
  listTables();
}

// A browser that dealt with an earlier release holds every seat's link, and each is offered.
function entry({ date, links }) {
  const [{ key }] = links;
  const own = links.filter(({ name }) => name !== null);
  const opening = (key, label) => element("a", { className: "button", href: `/table/${key}` }, label);
  const opens = own.length > 1 ? own.map(({ key, name }) => opening(key, say("play_as", { name }))) : [opening(key, say(own.length ? "open" : "watch"))];
  const parts = {
    title: element("h3", {}, say("a_table")),
    status: element("p"),
    tools: element("div", { className: "tools" }, ...opens, button(say("forget"), () => confirm(say("forget_sure")) && forget(key))),
  };
  const when = new Date(date).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  describe(key, parts);
  return element("li", {}, element("div", { className: "top" }, parts.title, element("time", { className: "faded" }, when)), parts.status, parts.tools);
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
