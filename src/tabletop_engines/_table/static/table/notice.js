// One line in the dock, for a refusal or a piece of news.

import { Failure, UNREACHABLE } from "../shared/api.js";
import { $ } from "../shared/dom.js";
import { say } from "../shared/i18n.js";
import { isUnreachable } from "./connection.js";

const LASTS = 9000;
const CRASHED = -32603;
let timer, untilOnline;

export function notify(text = "") {
  clearTimeout(timer);
  untilOnline = false;
  $(".notice").textContent = text;
  if (text) timer = setTimeout(notify, LASTS);
}

// The client's own messages are for programs. A refusal is in the rules' words.
function worded(failure) {
  if (failure instanceof Failure || failure.refusal) return failure.message;
  if (failure.code === CRASHED) return say("game_failed");
  if (failure.code) return say("bad_input", { detail: failure.message });
  return say(failure.reason ?? (failure.status === 503 ? "not_stored" : isUnreachable(failure) ? "unreachable" : "server_fault"));
}

export function showError(failure) {
  notify(worded(failure));
  untilOnline = failure.status === UNREACHABLE || isUnreachable(failure);
}

export function setOnline(online) {
  const wasOnline = $(".offline").hidden;
  $(".offline").hidden = online;
  if (online && !wasOnline && untilOnline) notify();
}
