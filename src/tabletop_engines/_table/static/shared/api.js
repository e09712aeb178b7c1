// Asking the server. Every failure has a message in the page's language.

import { say } from "./words.js";

const PATIENCE = 30_000;
export const UNREACHABLE = 0;
const REFUSED = 409;

export class Failure extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

async function request(url, options) {
  let response, body;
  try {
    response = await fetch(url, { ...options, signal: AbortSignal.timeout(PATIENCE) });
    body = response.status === 204 || response.status === 500 ? {} : await response.json();
  } catch {
    throw new Failure(UNREACHABLE, say("unreachable"));
  }
  if (response.ok) return body;
  const { status } = response;
  if (status === REFUSED) throw new Failure(status, body.detail); // The rules' own words.
  const minutes = Math.ceil(response.headers.get("Retry-After") / 60);
  const key = { 400: "bad_input", 404: "lost_title", 413: "too_large", 429: "too_many", 503: "not_stored" }[status];
  throw new Failure(status, say(key ?? "server_fault", { detail: body.detail, minutes }));
}

export function get(path, query = {}) {
  const pairs = Object.entries(query).flatMap(([name, value]) => [value ?? []].flat().map((each) => [name, each]));
  return request(`${path}?${new URLSearchParams(pairs)}`);
}

export const post = (url, data = {}) =>
  request(url, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(data) });

export const upload = (url, file) => request(url, { method: "POST", body: file });
