import * as board from "./board.js";
import { connect, inWorker, newTable, type Setup } from "./client.js";
import type { Methods } from "./prospector.js";

const setup: Setup = { game: "prospector", seats: ["human", "bot"], undo: "free" };
const table = newTable("/", setup); // With no server: inWorker("python", setup)

const complain = (error: Error) => board.say(error.message);

const client = connect<Methods>(table, {
  onEvent: board.animate,
  onChange: (state) =>
    board.show(state, {
      play: (action) => client.move(action).catch(complain),
      preview: (action) => client.preview(action).then(board.foresee, complain),
      undo: () => client.undo().catch(complain),
      hint: () => client.hint().then(board.suggest, complain),
    }),
  onConnection: (status, error) => board.say(error?.message ?? (status === "online" ? "" : status)),
});
