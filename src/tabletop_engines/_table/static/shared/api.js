// Asking the server. Every failure has a message in the page's language.

import { say } from "./i18n.js";

const TIMEOUT = 60_000;
const UPLOAD_TIMEOUT = 240_000;
export const UNREACHABLE = 0;
const REFUSED = 409;
const BAD_GATEWAY = 502;
const SERVER_ERRORS = ["game_failed", "game_missing", "damaged"];

export class Failure extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

async function request(url, options, timeout = TIMEOUT) {
  let response, body;
  try {
    response = await fetch(url, { ...options, signal: AbortSignal.timeout(timeout) });
    body = response.headers.get("Content-Type")?.endsWith("json") && response.status !== 204 ? await response.json() : await response.text();
  } catch {
    throw new Failure(UNREACHABLE, say("unreachable"));
  }
  if (response.ok) return body;
  const { status } = response;
  if (status === REFUSED) throw new Failure(status, body.detail); // The rules' own words.
  if (SERVER_ERRORS.includes(body.code)) throw Object.assign(new Failure(status, say(body.code)), { reason: body.code });
  if (status === BAD_GATEWAY) throw new Failure(UNREACHABLE, say("unreachable")); // Only the proxy is up.
  const minutes = Math.ceil(response.headers.get("Retry-After") / 60);
  const key = { 400: "bad_input", 404: "lost_title", 413: "too_large", 429: "too_many", 503: "not_stored" }[status];
  throw new Failure(status, say(key ?? "server_fault", { detail: body.detail, minutes }));
}

export function get(path, query = {}) {
  const pairs = Object.entries(query).flatMap(([name, value]) => [value ?? []].flat().map((each) => [name, each]));
  return request(`${path}?${new URLSearchParams(pairs)}`);
}

export const getText = (path) => request(path);
export const remove = (path) => request(path, { method: "DELETE" });

export const post = (url, data = {}) =>
  request(url, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(data) });

export const upload = (url, file) => request(url, { method: "POST", body: file }, UPLOAD_TIMEOUT);
