// The lobby.

import { get, post, upload } from "../shared/api.js";
import { $ } from "../shared/dom.js";
import { addressOf } from "../shared/links.js";
import { setStored, getStored, rememberTable } from "../shared/storage.js";
import { offerThemes } from "../shared/theme.js";
import { language, say, setLanguage } from "../shared/i18n.js";
import { offerGames, orderedTable } from "./form.js";
import { listTables } from "./tables.js";

const LARGEST_LOG = 16 * 1024 * 1024;

async function reporting(notice, work) {
  notice.textContent = "";
  try {
    await work();
  } catch (failure) {
    notice.textContent = failure.message;
  }
}

// With at most one person there is nobody to invite, so the table opens at once.
function seat(links) {
  rememberTable(links);
  if (links.length <= 2) return location.assign(addressOf(links[0].key));
  listTables();
  $(".tables a").focus();
}

function load(tag) {
  setLanguage(tag);
  $("[name=language]").value = language();
  listTables();
  return reporting($("form .warning"), async () => offerGames(await get("/games", { lang: language() })));
}

$("form").onsubmit = (event) => {
  event.preventDefault();
  reporting($("form .warning"), async () => seat(await post("/tables", orderedTable())));
};
$("[name=log]").onchange = ({ target }) =>
  reporting($(".open-log .warning"), async () => {
    const [file] = target.files;
    target.value = "";
    if (file.size > LARGEST_LOG) throw new Error(say("too_large"));
    seat(await upload(`/api/logs?lang=${language()}`, file));
  });
$("[name=language]").onchange = ({ target }) => {
  setStored("language", target.value);
  load(target.value);
};
addEventListener("pageshow", ({ persisted }) => persisted && listTables());
offerThemes($("[name=theme]"));
await load(getStored("language") ?? navigator.language);
