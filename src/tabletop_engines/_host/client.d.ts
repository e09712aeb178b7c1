// The types of client.js. `M` is the `Methods` type that is generated from a game's schema.

/** What the client needs to know of a schema's `Methods`. */
export type AnyMethods = Record<
  "sync" | "move" | "undo" | "resign" | "preview" | "hint" | "explain" | "why_not" | "panels" | "story" | "review",
  { params: any; result: any }
>;

type Result<M extends AnyMethods, Name extends keyof AnyMethods> = Promise<M[Name]["result"]>;
// They may be left out only if none is required.
type Params<P> = {} extends P ? [params?: P] : [params: P];

/** The last `sync`, always with its `view`. Its `events` are those after its `since`. */
export type ClientState<M extends AnyMethods> = Extract<M["sync"]["result"], { view: unknown }>;
/** An event, with its words. */
export type Told<M extends AnyMethods> = Omit<ClientState<M>["events"][number], "view">;
/** An action, as JSON or in notation. */
export type ActionOrNotation<M extends AnyMethods> = M["move"]["params"]["action"];

/** While `"offline"` it keeps trying. `"failed"`, as for an unknown key, and `"closed"` are final. */
export type Connection = "connecting" | "online" | "offline" | "failed" | "closed";

/** Any error but a refusal. */
export interface Failure extends Error {
  /** JSON-RPC's, if the host answered. */
  code?: number;
  /** HTTP's, if the server did not pass the request on. */
  status?: number;
  /** The server's own word for that, such as `"damaged"`. */
  reason?: string;
}

/** The rules refuse a request. `message` says why, in the client's language. */
export class Refused<Refusal = { type: string }> extends Error {
  constructor(message: string, refusal: Refusal);
  readonly refusal: Refusal;
}

/** A way to one seat of a host. */
export interface Transport {
  /** Send a JSON-RPC request, and give its reply. */
  request(message: object, signal: AbortSignal): Promise<any>;
  /** Call `onNews` whenever the match may have changed. Returns a function that stops it. */
  listen?(onNews: () => void): () => void;
  /** Milliseconds after which a request is given up; 20,000 if left out. */
  timeout?: number;
}

export interface Options<M extends AnyMethods> {
  /** The language of every answer; `"en"` if left out. */
  lang?: string;
  /** Tell this seat of its own doings in the second person: "You play the 3." */
  you?: boolean;
  /** A sync has the events of at most so many steps; 200 if left out, and `null` is all. */
  last?: number | null;
  /** In place of the transport's. */
  timeout?: number;
  /** Draw the table. It is called for the first state, and after each change. */
  onChange?(state: ClientState<M>): unknown;
  /**
   * Animate one new event, given the view just after it. A promise is waited for, and `onChange`
   * follows the last. The events of a sync that comes whole all have the present view.
   */
  onEvent?(event: Told<M>, view: ClientState<M>["view"]): unknown;
  onConnection?(status: Connection, error?: Failure): unknown;
}

export interface Client<M extends AnyMethods> {
  /** What `onChange` was last given, or a later sync that changed nothing; `null` before that. */
  readonly state: ClientState<M> | null;
  /** The first state. It rejects if the connection fails or is closed first. */
  readonly ready: Promise<ClientState<M>>;
  /** Play an action. Like `undo` and `resign`, it resolves once the change has been handed out. */
  move(action: ActionOrNotation<M>): Result<M, "move">;
  /** Take back a step or a `turn`. In answer to an `undo_request`, `agree` or not. */
  undo(how?: { turn?: boolean; agree?: boolean }): Result<M, "undo">;
  resign(): Result<M, "resign">;
  preview(action: ActionOrNotation<M>): Result<M, "preview">;
  /** Actions worth playing, the best first. */
  hint(): Result<M, "hint">;
  /** What a target is, or the `"rules"`. */
  explain(target: string): Result<M, "explain">;
  /** The rule in the way of an action, or of a click on these targets. */
  whyNot(what: ActionOrNotation<M> | readonly string[]): Result<M, "why_not">;
  panels(params?: M["panels"]["params"]): Result<M, "panels">;
  story(): Result<M, "story">;
  /** How good this seat's move at a position was; `null` if it was another seat's. */
  review(position: number): Result<M, "review">;
  /** Send any request, with `lang` and `you` filled in. It leaves `state` alone. */
  call<Name extends keyof AnyMethods>(method: Name, ...params: Params<M[Name]["params"]>): Result<M, Name>;
  /** Ask for news now. The client does so by itself whenever its transport rings. */
  sync(): Promise<void>;
  /** Stop following the table. The transport can be connected to again. */
  close(): void;
}

/** Follow one seat of a table. No callback is called before this returns. */
export function connect<M extends AnyMethods>(
  transport: Transport | Promise<Transport>,
  options?: Options<M>,
): Client<M>;

/** What to deal. */
export interface Setup {
  game: string;
  variant?: string;
  seats: readonly ("human" | "bot" | "strong" | "random")[];
  undo?: "fair" | "free" | "none";
  /** For `newTable` alone: the seconds for each decision, and for all of a seat's together. */
  clock?: { move?: number; total?: number };
  /** For `inWorker` alone. A server draws its own, since a seed gives away every secret. */
  seed?: number;
}

export interface HttpTransport extends Transport {
  /** The seat's link, to keep or to send to its player. */
  readonly url: string;
}

/** A seat of `tabletop-engines serve`, by its link: `/table/{key}`. */
export function overHttp(tableUrl: string | URL): HttpTransport;

/** Deal on a server. It gives the first person's seat, and every person's in `people`. */
export function newTable(
  serverUrl: string | URL,
  setup: Setup,
): Promise<HttpTransport & { readonly people: readonly HttpTransport[] }>;

/**
 * Deal in a worker, with no server. It gives the first person's seat, and every person's in
 * `people`. The folder at `filesUrl` holds Pyodide, and the Python packages as `packages.zip`.
 */
export function inWorker(
  filesUrl: string | URL,
  setup: Setup,
): Promise<Transport & { readonly people: readonly Transport[]; terminate(): void }>;
