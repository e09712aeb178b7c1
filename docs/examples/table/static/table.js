import { $, api, element, translate } from "./page.js";

const here = location.pathname;
let frame; // The latest one.
let picked = []; // The ids clicked in the drawing.

const narrowed = () => frame.choices.filter((c) => picked.every((id) => c.targets.includes(id)));

// The token makes a repeated request harmless. It cannot tell that a double click's second
// half fell on the next frame's button, so that half is dropped here.
async function send(click, request, action) {
  if (click.detail > 1) return;
  try {
    await api(`${here}/${request}`, { token: frame.token, action });
  } catch (error) {
    $(".error").textContent = error.message;
  }
}

function mark(name, ids) {
  for (const part of $(".drawing").querySelectorAll("[id]")) {
    part.classList.toggle(name, ids.includes(part.id));
  }
}

function showChoices() {
  const button = ({ action, label, targets }) =>
    element("button", {
      onclick: (click) => send(click, "move", action),
      onmouseenter: () => mark("hinted", targets),
      onmouseleave: () => mark("hinted", []),
    }, label);
  $(".choices").replaceChildren(...narrowed().map(button));
  $(".choices").scrollTop = 0;
  $(".show-all").hidden = picked.length === 0;
  mark("target", frame.choices.flatMap((choice) => choice.targets));
  mark("picked", picked);
}

function pick(click) {
  const under = document.elementsFromPoint(click.clientX, click.clientY);
  const id = under.map((part) => part.closest(".target")).find(Boolean)?.id;
  picked = !id ? [] : picked.includes(id) ? picked.filter((each) => each !== id) : [...picked, id];
  if (id && narrowed().length === 0) picked = [id];
  showChoices();
}

function narrate() {
  if (frame.since === 0) $(".narration").replaceChildren();
  for (const { position, event, text } of frame.events) {
    if (event.type.endsWith("_due")) continue; // The prompt already says whose turn it is.
    $(".narration").append(element("li", { value: position }, text));
  }
}

function showEnding({ names, sources }) {
  const { points, ranks, breakdown } = frame.score;
  const seats = [...points.keys()].sort((a, b) => ranks[a] - ranks[b]);
  const row = (label, value) => element("tr", {}, element("td", {}, label), element("td", {}, value));
  $(".breakdown").replaceChildren(...seats.map((seat) =>
    element("table", {},
      element("caption", {}, `${ranks[seat]}. ${names[seat]} · ${points[seat]}`),
      ...breakdown[seat].map((line, index) => row(sources[seat][index], line.points)))));
  Object.assign($(".scrubber"), { max: frame.position, value: frame.position });
  $(".log").href = `${here}/log`;
  $(".ending").hidden = false;
}

function show(screen) {
  frame = screen.frame;
  picked = [];
  translate(screen.lang);
  document.title = `${screen.names[frame.view.seat] ?? ""} ${screen.title}`;
  $("main").dataset.position = frame.position;
  $(".drawing").innerHTML = screen.svg; // The library escapes all the text in it.
  $(".prompt").textContent = frame.prompt;
  $(".error").textContent = "";
  $(".take-back").hidden = !frame.can_take_back;
  showChoices();
  narrate();
  if (frame.score) showEnding(screen);
}

$(".drawing").onclick = pick;
$(".take-back").onclick = (click) => send(click, "take-back");
$(".show-all").onclick = () => { picked = []; showChoices(); };
$(".scrubber").oninput = async ({ target }) => {
  const position = target.valueAsNumber;
  const screen = await api(`${here}/replay/${position}`);
  if (position !== target.valueAsNumber) return; // A later request is on its way.
  $(".drawing").innerHTML = screen.svg;
  for (const line of $(".narration").children) line.hidden = line.value > position;
};

const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

while (!frame?.score) {
  // A browser allows few open requests to one host, so tabs out of sight keep none.
  while (frame && document.hidden) await pause(200);
  try {
    const inTouch = frame && $(".offline").hidden; // If not, ask for an answer at once.
    const screen = await api(`${here}/screen${inTouch ? `?since=${frame.token}` : ""}`);
    if (screen.frame.token !== frame?.token) show(screen);
    $(".offline").hidden = true;
  } catch {
    $(".offline").hidden = false;
    await pause(1000);
  }
}
