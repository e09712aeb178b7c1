// The seats, "how to play" and the menu.

import { $, badge, button, element } from "../shared/dom.js";
import { linkRow } from "../shared/links.js";
import { setStored, getStored, tableOf } from "../shared/storage.js";
import { offerThemes } from "../shared/theme.js";
import { language, say } from "../shared/i18n.js";
import { resign } from "./acting.js";
import { catchUp } from "./connection.js";
import { showError } from "./notice.js";
import { closeSheet, openSheet } from "./sheet.js";
import { key, state } from "./state.js";
import { noteOn, paragraphs } from "./tip.js";

function chip({ name, kind, left }, seat) {
  const { table } = state;
  const remarks = [seat === table.seat && say("you"), kind !== "human" && say(kind), left && say("left")].filter(Boolean);
  const className = [seat === table.seat && "me", left && "left"].filter(Boolean).join(" ");
  return element("li", { className, "aria-current": seat === table.to_act },
    badge(seat),
    element("b", { title: name }, name),
    remarks.length > 0 && element("small", {}, remarks.join(", ")),
    seat === table.to_act && element("span", { className: "unseen" }, say("to_play")));
}

export function showHeader() {
  const { title, seat, seats, choices, ending } = state.table;
  $("h1").textContent = title;
  document.title = [choices.length > 0 && `● ${say("your_turn")}`, seats[seat]?.name, title].filter(Boolean).join(" · ");
  $(".seats").replaceChildren(...seats.map(chip));
  $(".seats [aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  $("[name=language]").value = language();
  $(".resign").hidden = seat === null || seats[seat].left || Boolean(ending);
}

async function howToPlay() {
  const { title, text } = await noteOn("rules");
  const help = ["help_point", "help_explain", "help_map", "help_keys"].map((each) => element("p", {}, say(each)));
  openSheet(title, ...paragraphs(text), element("h3", {}, say("using")), ...help);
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
$(".invite").onclick = () =>
  openSheet(say("invite"), element("p", {}, say("send_links")), element("ul", { className: "links" }, ...(tableOf(key)?.links ?? []).map(linkRow)));
$("[name=language]").onchange = ({ target }) => {
  setStored(`language-${key}`, (state.lang = target.value));
  catchUp({ whole: true });
};
$("[name=animations]").checked = getStored("animations") ?? true;
$("[name=animations]").onchange = () => setStored("animations", wantsAnimations());
offerThemes($("[name=theme]"));
