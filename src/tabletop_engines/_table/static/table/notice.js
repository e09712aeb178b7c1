// One line in the dock, for a refusal or a piece of news.

import { UNREACHABLE } from "../shared/api.js";
import { $ } from "../shared/dom.js";

const LASTS = 9000;
let timer, untilOnline;

export function notify(text = "") {
  clearTimeout(timer);
  untilOnline = false;
  $(".notice").textContent = text;
  if (text) timer = setTimeout(notify, LASTS);
}

export function showError(failure) {
  if (failure.status === undefined) throw failure;
  notify(failure.message);
  untilOnline = failure.status === UNREACHABLE;
}

export function setOnline(online) {
  $(".offline").hidden = online;
  if (online && untilOnline) notify();
}

export const isOnline = () => $(".offline").hidden;
