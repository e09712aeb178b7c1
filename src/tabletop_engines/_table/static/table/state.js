// What the page knows, shared by its modules.

export const key = location.pathname.split("/")[2];
export const here = `/table/${key}`;

export const state = {
  client: null,
  table: null, // The latest `sync` that has been shown.
  panels: [], // Its drawings.
  seating: null, // The latest answer of `seats`.
  picked: [], // The targets pointed at, in order.
  basket: [], // Each { choice, preview, hinted } that awaits confirmation, in order.
  animating: false,
  replay: null, // { position, viewer }, once the game is over.
  replayed: null, // The `sync` of the position that the replay shows.
  get selected() {
    return this.basket.at(-1) ?? null;
  },
};

export const choices = () => (state.animating ? [] : state.table.choices);
export const concerning = (targets) => choices().filter((each) => targets.every((id) => each.targets.includes(id)));
export const sameAction = (action) => choices().find((each) => JSON.stringify(each.action) === JSON.stringify(action));
// What makes a choice the same one, though its label and targets may change with the table.
export const gistOf = ({ action, menu }) => JSON.stringify([action, menu]);
export const nameOf = (seat) => state.table.names[seat];
export const hasLeft = (seat) => state.table.forfeits.some((each) => each.seat === seat);
export const isOver = () => Boolean(state.table.score);
export const deciding = ({ at_once, to_act } = state.table) => (at_once?.length ? at_once : to_act === null ? [] : [to_act]);
