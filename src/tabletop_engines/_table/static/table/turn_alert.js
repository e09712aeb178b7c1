// For those who ask for it: a sound when it is their turn, and a notification if they are elsewhere.

import { $ } from "../shared/dom.js";
import { say } from "../shared/i18n.js";
import { getStored, setStored } from "../shared/storage.js";
import { key, state } from "./state.js";

const [PITCH, VOLUME, SECONDS] = [660, 0.2, 0.5];
const wanted = $("[name=alerts]");
let audio, notification;

// A browser lets a page start sound only during a click or a key press.
function wakeAudio() {
  if (wanted.checked) (audio ??= new AudioContext()).resume();
}

function chime() {
  wakeAudio();
  const [tone, fading] = [new OscillatorNode(audio, { frequency: PITCH }), new GainNode(audio)];
  const end = audio.currentTime + SECONDS;
  fading.gain.setValueAtTime(VOLUME, audio.currentTime).linearRampToValueAtTime(0, end);
  tone.connect(fading).connect(audio.destination);
  tone.start();
  tone.stop(end);
}

export function announceTurn() {
  if (!wanted.checked) return;
  chime();
  const isLookedAt = !document.hidden && document.hasFocus();
  if (isLookedAt || window.Notification?.permission !== "granted") return;
  try {
    notification = new Notification(say("your_turn"), { body: state.table.title, tag: key, renotify: true });
    notification.onclick = () => focus();
  } catch {} // Phones allow only the sound.
}

for (const gesture of ["click", "keydown"]) addEventListener(gesture, wakeAudio);
addEventListener("focus", () => notification?.close());
wanted.checked = getStored("alerts") ?? false;
wanted.onchange = () => {
  setStored("alerts", wanted.checked);
  if (!wanted.checked) return;
  chime();
  window.Notification?.requestPermission();
};
