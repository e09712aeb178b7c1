// For those who ask for it: a sound when it is their turn, and a notification if they are elsewhere.

import { $ } from "../shared/dom.js";
import { say } from "../shared/i18n.js";
import { getStored, setStored } from "../shared/storage.js";
import { key, state } from "./state.js";

const [PITCH, VOLUME, SECONDS] = [660, 0.2, 0.5];
const wanted = $("[name=alerts]");
let audio;

function chime() {
  audio ??= new AudioContext();
  audio.resume();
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
  if (!document.hidden || window.Notification?.permission !== "granted") return;
  try {
    new Notification(say("your_turn"), { body: state.table.title, tag: key });
  } catch {} // Phones allow only the sound.
}

wanted.checked = getStored("alerts") ?? false;
wanted.onchange = () => {
  setStored("alerts", wanted.checked);
  if (!wanted.checked) return;
  chime();
  window.Notification?.requestPermission();
};
