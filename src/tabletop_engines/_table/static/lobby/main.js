// The lobby.

import { UNREACHABLE, get, post, upload } from "../shared/api.js";
import { $, pause } from "../shared/dom.js";
import { sharedOrigin } from "../shared/links.js";
import { setStored, getStored, rememberTable } from "../shared/storage.js";
import { offerThemes } from "../shared/theme.js";
import { language, say, setLanguage } from "../shared/i18n.js";
import { offerGames, orderedTable } from "./form.js";
import { listTables } from "./tables.js";

const LARGEST_LOG = 16 * 1024 * 1024;
const RETRY = 1000;

async function clearOnceBack(notice) {
  while (!(await get("/api/address").catch(() => null))) await pause(RETRY);
  notice.textContent = "";
  load(language());
}

async function reporting(notice, work) {
  notice.textContent = "";
  try {
    await work();
  } catch (failure) {
    notice.textContent = failure.message;
    if (failure.status === UNREACHABLE) clearOnceBack(notice);
  }
}

function sit(links) {
  rememberTable(links);
  location.assign(`/table/${links[0].key}`);
}

function load(tag) {
  setLanguage(tag);
  $("[name=language]").value = language();
  listTables();
  return reporting($("form .warning"), async () => {
    offerGames(await get("/games", { lang: language() }));
    $(".local").hidden = Boolean(await sharedOrigin());
  });
}

// Deal stays off until the page is left, so that a double click makes one table.
$("form").onsubmit = async (event) => {
  event.preventDefault();
  $("form .primary").disabled = true;
  await reporting($("form .warning"), async () => {
    const order = await orderedTable();
    const own = [...order.players.keys()].filter((each) => order.players[each].free === false);
    sit((await post("/tables", order)).map((link, n) => ({ ...link, seat: own[n] })));
  });
  $("form .primary").disabled = !$("form .warning").textContent;
};
$("[name=log]").onchange = ({ target }) =>
  reporting($(".open-log .warning"), async () => {
    const [file] = target.files;
    target.value = "";
    if (file.size > LARGEST_LOG) throw new Error(say("too_large"));
    sit(await upload(`/api/logs?invite=true&lang=${language()}`, file));
  });
$("[name=language]").onchange = ({ target }) => {
  setStored("language", target.value);
  load(target.value);
};
addEventListener("pageshow", ({ persisted }) => {
  $("form .primary").disabled = false;
  if (persisted) listTables();
});
offerThemes($("[name=theme]"));
await load(getStored("language") ?? navigator.language);
