// The client of a tabletop_engines host. client.d.ts describes each name.

const REFUSED = -32000;
const TIMEOUT = 20_000;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 8000;
const POLL_INTERVAL = 25_000; // A socket can drop without closing.
const WORKER_NAME = "tabletop-engines";

export class Refused extends Error {
  constructor(message, refusal) {
    super(message);
    this.name = "Refused";
    this.refusal = refusal;
  }
}

const failure = (message, details) => Object.assign(new Error(message), details);

// The wait doubles, and is spread so that a server's clients do not all come back at once.
const backOff = (tries) => Math.min(LONGEST_RETRY, FIRST_RETRY * 2 ** tries) * (0.5 + Math.random() / 2);

// Whether asking again can only get the same answer.
const isFinal = ({ code, status }) =>
  code !== undefined || (status >= 400 && status < 500 && status !== 408 && status !== 429);

// A page's bug is reported, and does not stop the client.
async function guarded(callback, ...values) {
  try {
    await callback?.(...values);
  } catch (error) {
    (globalThis.reportError ?? console.error)(error);
  }
}

// Keeping the view

// Copies along the path, so that a view which has been handed out never changes.
function applied(value, [key, ...rest], operation) {
  if (key === undefined) return operation.value;
  const isList = Array.isArray(value);
  const copy = isList ? [...value] : { ...value };
  if (rest.length || operation.op === "replace") copy[key] = applied(value[key], rest, operation);
  else if (operation.op === "add" && isList) copy.splice(Number(key), 0, operation.value);
  else if (operation.op === "add") copy[key] = operation.value;
  else if (isList) copy.splice(Number(key), 1);
  else delete copy[key];
  return copy;
}

const patched = (view, patch) =>
  patch.reduce((value, each) => applied(value, each.path.split("/").slice(1), each), view);

// Returns the events that are new to a screen, each with its view, and the view at the end.
function news(before, sync) {
  if (!sync.view) {
    let { view } = before;
    const scenes = sync.events.map((event) => [event, (view = patched(view, event.patch))]);
    return { scenes, view };
  }
  if (!before) return { scenes: [], view: sync.view };
  // A whole sync tells old events too. After a take-back, what is old ends where that went to.
  const known = before.take_backs.at(-1)?.number ?? 0;
  const wentTo = sync.take_backs.filter((each) => each.number > known).map((each) => each.position);
  const seen = Math.min(before.position, ...wentTo);
  const fresh = sync.events.filter((event) => event.position > seen);
  return { scenes: fresh.map((event) => [event, sync.view]), view: sync.view };
}

// All of a state but what differs between two syncs of an unchanged table.
const gist = ({ view, events, since, clocks, ...rest }) =>
  JSON.stringify([rest, clocks.map((clock) => clock?.running)]);

// The client

export function connect(transport, options = {}) {
  const { lang = "en", you, last, timeout, onChange, onEvent, onConnection } = options;
  const requests = new Set();
  let state = null, status = null, lastId = 0, failures = 0;
  let timer, stopListening, waiting, settleReady;
  let syncing = Promise.resolve();

  const ready = new Promise((resolve, reject) => (settleReady = { resolve, reject }));
  ready.catch(() => {}); // A page may follow onConnection instead.

  const hasEnded = () => status === "closed" || status === "failed";

  function setStatus(next, error) {
    if (next === status || hasEnded()) return;
    status = next;
    guarded(onConnection, next, error);
  }

  async function send(message) {
    const wire = await transport;
    if (status === "closed") throw failure("the client is closed");
    const request = new AbortController();
    const limit = timeout ?? wire.timeout ?? TIMEOUT;
    let abandon;
    const abandoned = new Promise((_, reject) => {
      abandon = (why) => (reject(failure(why)), request.abort());
    });
    const stall = Number.isFinite(limit) && setTimeout(abandon, limit, "the host did not answer in time");
    requests.add(abandon);
    try {
      return await Promise.race([wire.request(message, request.signal), abandoned]);
    } finally {
      clearTimeout(stall);
      requests.delete(abandon);
    }
  }

  async function call(method, params) {
    const message = { jsonrpc: "2.0", id: ++lastId, method, params: { lang, ...(you && { you }), ...params } };
    const { result, error } = await send(message);
    if (!error) return result;
    if (error.code === REFUSED) throw new Refused(error.message, error.data.refusal);
    throw failure(error.message, { code: error.code });
  }

  async function fetchNews() {
    clearTimeout(timer);
    if (hasEnded()) return;
    let answer;
    try {
      answer = await call("sync", { since: state?.token, last });
    } catch (error) {
      if (isFinal(error)) return end("failed", error);
      setStatus("offline", error);
      return syncIn(backOff(failures++));
    }
    failures = 0;
    setStatus("online");
    const before = state;
    const { scenes, view } = news(before, answer);
    for (const scene of scenes) if (!hasEnded()) await guarded(onEvent, ...scene);
    if (hasEnded()) return;
    state = { ...answer, view };
    if (!before || gist(before) !== gist(state)) guarded(onChange, state);
    settleReady.resolve(state);
    syncIn(POLL_INTERVAL);
  }

  // One at a time. Those who ask meanwhile share the next.
  function sync() {
    return (waiting ??= syncing = syncing.then(() => ((waiting = null), guarded(fetchNews))));
  }

  function syncIn(milliseconds) {
    if (!hasEnded()) timer = setTimeout(sync, milliseconds);
  }

  // Even a request that fails may have been played, or have been based on an old state.
  async function change(method, params) {
    if (!state) await ready;
    try {
      const result = await call(method, method === "resign" ? {} : { token: state.token, ...params });
      await sync();
      return result;
    } catch (error) {
      sync();
      throw error;
    }
  }

  const wake = () => document.hidden || sync();

  function end(how, error) {
    setStatus(how, error);
    settleReady.reject(error ?? failure("the client is closed"));
    clearTimeout(timer);
    stopListening?.();
    stopListening = null;
    for (const abandon of requests) abandon("the client is closed");
    globalThis.document?.removeEventListener("visibilitychange", wake);
    globalThis.removeEventListener?.("online", sync);
  }

  Promise.resolve(transport).then(
    (wire) => {
      if (hasEnded()) return;
      stopListening = wire.listen?.(sync);
      globalThis.document?.addEventListener("visibilitychange", wake);
      globalThis.addEventListener?.("online", sync);
      sync();
    },
    (error) => end("failed", error),
  );
  queueMicrotask(() => status || setStatus("connecting"));

  return {
    get state() {
      return state;
    },
    ready,
    sync,
    call,
    move: (action) => change("move", { action }),
    undo: ({ turn, agree } = {}) => change("undo", { turn, agree }),
    resign: () => change("resign"),
    preview: (action) => call("preview", { action }),
    hint: () => call("hint"),
    explain: (target) => call("explain", { target }),
    whyNot: (what) => call("why_not", Array.isArray(what) ? { targets: what } : { action: what }),
    panels: (params) => call("panels", params),
    story: () => call("story"),
    review: (position) => call("review", { position }),
    close: () => end("closed"),
  };
}

// To `tabletop-engines serve`

// An absolute address with no closing slash, query or fragment, to which a path can be added.
function base(url) {
  const { origin, pathname } = new URL(url, globalThis.location?.href);
  return origin + pathname.replace(/\/$/, "");
}

async function post(url, body, signal) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body), signal });
  if (response.ok) return response.json();
  const { detail, code } = await response.json().catch(() => ({}));
  const message = typeof detail === "string" ? detail : `the server answered ${response.status}`;
  throw failure(message, { status: response.status, reason: code });
}

export function overHttp(tableUrl) {
  const url = base(tableUrl);

  function listen(onNews) {
    let socket, timer, failures = 0;
    function open() {
      socket = new WebSocket(`${url.replace(/^http/, "ws")}/changes`);
      socket.onopen = socket.onmessage = () => ((failures = 0), onNews());
      socket.onclose = () => {
        onNews(); // The sync finds out whether the server has gone.
        timer = setTimeout(open, backOff(failures++));
      };
    }
    open();
    return () => {
      clearTimeout(timer);
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    };
  }

  return { url, listen, request: (message, signal) => post(`${url}/rpc`, message, signal) };
}

// The seed stays behind: whoever chose a server's seed would know every secret at the table.
export async function newTable(serverUrl, { game, variant, seats, undo, clock }) {
  const server = base(serverUrl);
  const players = seats.map((kind) => ({ kind }));
  const links = await post(`${server}/tables`, { game, variant, undo, clock, players }, AbortSignal.timeout(TIMEOUT));
  const all = links.map(({ key }) => overHttp(`${server}/table/${key}`));
  return { ...all[0], people: all.slice(0, -1) }; // The spectators' link is the last.
}

// To Pyodide, in a worker

export async function inWorker(filesUrl, setup) {
  const worker = new Worker(import.meta.url, { type: "module", name: WORKER_NAME });
  const pending = new Map(), listeners = new Set();
  let lastId = 0, ended = null;

  function ask(order) {
    if (ended) return Promise.reject(ended);
    worker.postMessage({ id: ++lastId, ...order });
    return new Promise((resolve, reject) => pending.set(lastId, { resolve, reject }));
  }

  function terminate(why = "the worker has ended") {
    worker.terminate();
    ended = failure(why, { status: 410 });
    for (const { reject } of pending.values()) reject(ended);
    for (const onNews of listeners) onNews();
  }

  worker.onerror = ({ message }) => terminate(message ?? "the worker could not start");
  worker.onmessage = ({ data: { id, value, error } }) => {
    if (error) return terminate(error);
    if (!id) return listeners.forEach((onNews) => onNews());
    pending.get(id).resolve(value);
    pending.delete(id);
  };

  const seated = (seat) => ({
    timeout: Infinity, // Nothing is lost on the way, and a slow device may think for long.
    request: (message) => ask({ seat, message }),
    listen: (onNews) => (listeners.add(onNews), () => listeners.delete(onNews)),
  });
  await ask({ files: base(filesUrl), setup });
  const people = setup.seats.flatMap((kind, seat) => (kind === "human" ? [seated(seat)] : []));
  return { ...(people[0] ?? seated(null)), people, terminate: () => terminate() };
}

async function dealInPyodide(files, setup) {
  const [pyodide, packages] = await Promise.all([
    import(`${files}/pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ indexURL: `${files}/` })),
    fetch(`${files}/packages.zip`),
  ]);
  if (!packages.ok) throw failure(`${packages.url} answered ${packages.status}`);
  pyodide.unpackArchive(await packages.arrayBuffer(), "zip", { extractDir: "/packages" });
  pyodide.runPython("import sys; sys.path.append('/packages')");
  return pyodide.pyimport("tabletop_engines._host.in_worker").Table(JSON.stringify(setup));
}

function serveInWorker() {
  let table, token, timer;

  // Python's traceback ends with the line that names the cause.
  const reporting = (work) => async (event) => {
    try {
      await work(event);
    } catch (error) {
      console.error(error);
      postMessage({ error: String(error.message).trim().split("\n").at(-1) });
    }
  };

  // Bots play one step at a time, so that requests are answered in between.
  function announce() {
    if (token === table.token) return;
    token = table.token;
    postMessage({});
    clearTimeout(timer);
    timer = setTimeout(reporting(() => (table.play_a_bot(), announce())));
  }

  self.onmessage = reporting(async ({ data: { id, files, setup, seat, message } }) => {
    if (setup) table = await dealInPyodide(files, setup);
    postMessage({ id, value: message && JSON.parse(table.answer(JSON.stringify({ seat, message }))) });
    announce();
  });
}

if (globalThis.WorkerGlobalScope && globalThis.name === WORKER_NAME) serveInWorker();
