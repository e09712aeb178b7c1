// The client against a real host. PYTHON names the interpreter, and client.mjs lies beside this file.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { connect, Refused } from "./client.mjs";

// Returns a function that makes a seat's transport. `tamper` stands between it and the host.
function hosted(t, flags) {
  const command = ["-m", "tabletop_engines", "rpc", ...flags.split(" "), "--seed", "1"];
  const host = spawn(process.env.PYTHON, command, { stdio: ["pipe", "pipe", "inherit"] });
  const waiting = [];
  createInterface(host.stdout).on("line", (line) => waiting.shift()(JSON.parse(line)));
  t.after(() => host.stdin.end());
  return (seat, tamper = (send) => send()) => ({
    request: (message) =>
      tamper(() => {
        host.stdin.write(`${JSON.stringify({ ...message, params: { ...message.params, seat } })}\n`);
        return new Promise((resolve) => waiting.push(resolve));
      }, message),
  });
}

async function seated(t, transport, options) {
  const client = connect(transport, options);
  t.after(client.close);
  await client.ready;
  return client;
}

const playFirst = (client) => client.move(client.state.choices[0].action);

for (const game of ["edison", "prospector", "carburetor", "salton_sea"]) {
  test(`patches keep the view of ${game}, and change none that was handed out`, async (t) => {
    const handedOut = [];
    const onEvent = (_, view) => handedOut.push([view, JSON.stringify(view)]);
    const client = await seated(t, hosted(t, `${game} --players 3`)(0), { onEvent });
    for (let step = 0; step < 15 && client.state.choices.length; step++) {
      await playFirst(client);
      assert.ok(client.state.events.every((event) => event.patch));
      assert.deepEqual(client.state.view, (await client.call("sync", { last: 0 })).view);
    }
    assert.ok(handedOut.length > 15);
    for (const [view, text] of handedOut) assert.equal(JSON.stringify(view), text);
  });
}

test("events are waited for in order, and onChange follows them once", async (t) => {
  const heard = [];
  const client = await seated(t, hosted(t, "edison --seats bot,human,bot")(1), {
    onEvent: async ({ text }) => (heard.push("begins"), await pause(2), heard.push(text)),
    onChange: ({ position }) => heard.push(position),
  });
  await playFirst(client);
  const { events, position } = client.state;
  await Promise.all([client.sync(), client.sync()]);
  assert.ok(events.length > 1);
  assert.deepEqual(heard, [1, ...events.flatMap(({ text }) => ["begins", text]), position]);
});

test("after a take-back, only the events that replace it are new", async (t) => {
  const seat = hosted(t, "edison --players 3 --seats human"), cards = [];
  const [first, second] = [await seated(t, seat(0)), await seated(t, seat(1))];
  const onEvent = ({ event }) => event.card && cards.push(event.card);
  const watcher = await seated(t, seat(null), { onEvent });
  await first.move("play forward");
  await second.sync();
  await second.move("play distance_4");
  await watcher.sync();
  await second.undo();
  await second.move("play distance_5");
  await watcher.sync();
  assert.deepEqual(cards, ["forward", "distance_4", "distance_5"]);
  assert.deepEqual(watcher.state.view, (await watcher.call("sync")).view);
});

test("a refusal is worded, and any other error has its code", async (t) => {
  const client = await seated(t, hosted(t, "edison --players 3 --seats human")(1), { lang: "fr" });
  const error = await client.move("play forward").catch((caught) => caught);
  assert.ok(error instanceof Refused);
  assert.equal(error.refusal.type, "not_your_turn");
  assert.match(error.message, /Joueur 1/);
  assert.equal((await client.whyNot("play forward")).message, error.message);
  assert.equal((await client.whyNot(["ramp"])).refusal.type, "not_your_turn");
  await assert.rejects(client.preview("dance"), { name: "Error", code: -32602 });
});

test("a move whose reply is lost times out, and is shown once the host answers again", async (t) => {
  const statuses = [];
  let stalls = 0, recovered;
  const tamper = (send) => (stalls-- > 0 ? (send(), new Promise(() => {})) : send());
  const transport = hosted(t, "edison --players 3 --seats human")(0, tamper);
  await transport.request({ jsonrpc: "2.0", id: 0, method: "sync" }); // Python has started.
  const client = await seated(t, transport, {
    timeout: 1000,
    onConnection: (status) => statuses.push(status),
    onChange: () => recovered?.(),
  });
  stalls = 2;
  await assert.rejects(playFirst(client), /in time/);
  await new Promise((resolve) => (recovered = resolve));
  assert.equal(client.state.position, 1);
  assert.deepEqual(statuses, ["connecting", "online", "offline", "online"]);
});

test("a sync's extra keys are kept, and a change in them is told", async (t) => {
  const told = [];
  let stuck = false;
  const tamper = async (send) => ({ result: { ...(await send()).result, stuck } });
  const onChange = (state) => told.push(state.stuck);
  const client = await seated(t, hosted(t, "edison")(0, tamper), { onChange });
  stuck = true;
  await client.sync();
  assert.deepEqual(told, [false, true]);
});

test("what cannot mend itself fails for good, and closing ends what is under way", async (t) => {
  const statuses = [], onConnection = (status) => statuses.push(status);
  await assert.rejects(connect(hosted(t, "edison")(0), { lang: "tlh", onConnection }).ready, /tlh/);
  await assert.rejects(connect(Promise.reject(new Error("no deal"))).move("pass"), /no deal/);
  assert.deepEqual(statuses, ["connecting", "failed"]);

  const client = connect({ request: () => new Promise(() => {}) });
  const hint = client.hint();
  await pause(0);
  client.close();
  await assert.rejects(hint, /closed/);
});

test("a seat that asks for it is told of itself as you", async (t) => {
  const client = await seated(t, hosted(t, "edison --players 3 --seats human")(0), { you: true });
  await client.move("play forward");
  assert.equal(client.state.events[0].text, "You play forward.");
});
