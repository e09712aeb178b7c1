// Hovering with a mouse, and its equivalent on a touch screen: a long press.

const HOVER = 350;
const HOLD = 450;
const SLIP = 10;

// `subjectAt` names what a pointer is on. The click that ends a hold is swallowed.
export function onHover(area, { subjectAt, enter, leave }) {
  let timer, subject, pressed, held;
  const stop = () => {
    clearTimeout(timer);
    if (subject) leave();
    subject = pressed = null;
  };
  const start = (event, delay) => {
    stop();
    subject = subjectAt(event);
    if (!subject) return;
    timer = setTimeout(() => {
      held = event.pointerType !== "mouse";
      enter(subject, event);
    }, delay);
  };
  area.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse") {
      if (pressed && Math.hypot(event.x - pressed.x, event.y - pressed.y) > SLIP) stop();
    } else if (event.buttons) stop();
    else if (subjectAt(event) !== subject) start(event, HOVER);
  });
  area.addEventListener("pointerdown", (event) => {
    held = false;
    if (event.pointerType === "mouse") return clearTimeout(timer);
    start(event, HOLD);
    pressed = event;
  });
  area.addEventListener("pointerup", () => clearTimeout(timer));
  area.addEventListener("pointercancel", stop);
  area.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && stop());
  area.addEventListener("contextmenu", (event) => pressed && event.preventDefault());
  area.addEventListener("click", (event) => {
    if (held) event.stopPropagation();
    held = false;
  }, { capture: true });
}
