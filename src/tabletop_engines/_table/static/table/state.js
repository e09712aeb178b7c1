// What the page knows, shared by its modules.

export const key = location.pathname.split("/")[2];
export const api = `/api/${key}`;

export const state = {
  table: null, // The latest update that has been shown.
  lang: null, // This reader's own choice, if any.
  picked: [], // The targets pointed at, in order.
  selected: null, // { choice, preview, hinted }, awaiting confirmation.
  animating: false,
  replay: null, // { position, eyes }, once the game is over.
};

export const choices = () => (state.animating ? [] : state.table.choices);
export const concerning = (targets) => choices().filter((each) => targets.every((id) => each.targets.includes(id)));
export const sameAction = (action) => choices().find((each) => JSON.stringify(each.action) === JSON.stringify(action));
export const nameOf = (seat) => state.table.seats[seat].name;
