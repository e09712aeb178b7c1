// People who share a device: a curtain hides the table until the next of them is holding it.

import { $ } from "../shared/dom.js";
import { say } from "../shared/i18n.js";
import { tableOf } from "../shared/storage.js";
import { deciding, hasLeft, key, nameOf, state } from "./state.js";

const curtain = $(".curtain");
let next = null;

// Each seat has its own link, so nothing of one seat's is left in the next one's page.
export function passTheDevice(before) {
  const { seat } = state.table;
  const shares = (each) => state.seating.seats[each]?.together;
  if (!shares(seat)) return;
  const links = tableOf(key)?.links ?? [];
  const due = deciding().filter((each) => shares(each) && !hasLeft(each));
  next = due.includes(seat) ? null : links.find((link) => due.includes(link.seat));
  const wasHandedOver = location.hash === "#lifted";
  if (wasHandedOver) history.replaceState(null, "", location.pathname);
  if (!next && (before || wasHandedOver || !due.length)) return before && curtain.close();
  const name = nameOf(next?.seat ?? seat);
  $("h2", curtain).textContent = say("pass_to", { name });
  $("button", curtain).textContent = say("i_am", { name });
  if (!curtain.open) curtain.showModal();
}

$("button", curtain).onclick = () => (next ? location.replace(`/table/${next.key}#lifted`) : curtain.close());
curtain.oncancel = (event) => event.preventDefault();
curtain.onclose = () => next && curtain.showModal(); // A second Escape cannot be refused.
