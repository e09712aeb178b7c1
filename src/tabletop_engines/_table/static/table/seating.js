// Who is at the table: inviting friends, taking a seat, and handing one to a bot.

import { post } from "../shared/api.js";
import { cautions } from "../shared/cautions.js";
import { $, badge, button, element } from "../shared/dom.js";
import { say } from "../shared/i18n.js";
import { sharing } from "../shared/links.js";
import { getStored, rememberTable, setStored, tableOf } from "../shared/storage.js";
import { rematchButton } from "./ending.js";
import { remarksOn, showHeader } from "./header.js";
import { showError } from "./notice.js";
import { closeSheet, openSheet } from "./sheet.js";
import { hasLeft, here, isOver, key, nameOf, state } from "./state.js";

const LONGEST_NAME = 40;
const hand = (seat, bot) => post(`${here}/seats/${seat}/bot`, { bot }).catch(showError);
const freeSeats = () => [...state.seating.seats.keys()].filter((seat) => state.seating.seats[seat].free);
let shownFor;

function person({ kind, here, handed, together }, seat) {
  const mayHand = state.seating.is_host && kind === "human" && !here && !together && seat !== state.table.seat && !hasLeft(seat) && !isOver();
  return element("li", {}, badge(seat), element("b", {}, nameOf(seat)),
    element("span", { className: "faded" }, remarksOn(seat).map((each) => say(each)).join(", ") || say("present")),
    mayHand && button(say(handed ? "wait_for" : "hand_to_bot"), () => hand(seat, !handed)));
}

async function showPeople() {
  const help = say(freeSeats().length ? "send_link" : "watch_link");
  const link = await sharing(state.seating.invitation);
  openSheet(say("invite"), element("p", {}, help), ...link, element("ul", { className: "people" }, ...state.seating.seats.map(person)));
}

async function showOwnLink() {
  openSheet(say("other_device"), element("p", {}, say("own_link")), ...(await sharing(key)));
}

function askToSit() {
  const name = element("input", { name: "name", value: getStored("name") ?? "", maxLength: LONGEST_NAME });
  const [refusal, take] = [element("p", { className: "warning", role: "alert" }), element("button", { className: "primary" }, say("take_seat"))];
  const seats = element("select", { ariaLabel: say("seats") }, ...freeSeats().map((seat) => new Option(`${seat + 1}. ${nameOf(seat)}`, seat)));
  const isNamed = freeSeats().some((seat) => state.seating.seats[seat].name);
  async function sit(event) {
    event.preventDefault();
    take.disabled = true;
    try {
      const seat = isNamed ? Number(seats.value) : (freeSeats()[0] ?? seats.value);
      const taken = await post(`${here}/seats/${seat}`, { name: name.value });
      setStored("name", name.value);
      rememberTable([{ name: name.value, key: taken.key, seat }, { name: null, key }]);
      location.replace(`/table/${taken.key}`);
    } catch (failure) {
      refusal.textContent = failure.status === 409 ? say("seat_taken") : failure.message;
      take.disabled = false;
    }
  }
  openSheet(say("take_seat"), element("form", { className: "sitting", onsubmit: sit },
    element("label", {}, say("your_name"), name), isNamed && seats, refusal, take, button(say("watch"), closeSheet)));
}

// Someone who opens the shared link again goes back to the seat that they took with it.
export function welcome() {
  const own = tableOf(key)?.links.find((link) => link.name !== null);
  if (state.table.seat === null && own && state.seating.is_hosted) return location.replace(`/table/${own.key}`);
  if (!freeSeats().length || isOver()) return;
  if (state.table.seat === null) askToSit();
  else if (state.seating.is_host) showPeople().catch(showError);
}

const remark = (text, action) => element("p", { className: "caution remark" }, element("span", {}, text), action);

function remarks() {
  const { seat } = state.table;
  if (isOver()) return state.seating.rematch ? [remark(say("rematch_dealt"), rematchButton())] : [];
  const offer = seat === null ? button(say("take_seat"), askToSit) : button(say("invite_short"), () => showPeople().catch(showError));
  return [
    freeSeats().length > 0 && remark(say("free_seats", { count: freeSeats().length }), offer),
    state.seating.seats[seat]?.handed && remark(say("you_are_handed"), button(say("take_seat_back"), () => hand(seat, false))),
  ].filter(Boolean);
}

export function showSeating() {
  const { seating, table } = state;
  const now = JSON.stringify([seating, table.names, table.forfeits, isOver()]);
  if (shownFor === now) return;
  shownFor = now;
  showHeader();
  $(".cautions").replaceChildren(...cautions(seating), ...remarks());
  $(".cautions").hidden = !$(".cautions").children.length;
  $(".people")?.replaceChildren(...seating.seats.map(person));
  $(".other-device").hidden = table.seat === null;
}

$(".invite").onclick = () => showPeople().catch(showError);
$(".other-device").onclick = () => showOwnLink().catch(showError);
