// Requests to the server. Each gives {status, body}, or throws Unreachable if it is worth retrying.

import { address, csrfToken } from "../origin.js";

const PATIENCE_MS = 8000;

export class Unreachable extends Error {}

export async function request(path, payload) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  try {
    const response = await fetch(address(`/api/v1/games${path}`), {
      method: payload ? "POST" : "GET",
      body: payload && JSON.stringify(payload),
      headers: { "Content-Type": "application/json", "X-CSRFToken": csrfToken() },
      cache: "no-store",
      signal: stop.signal,
    });
    if (response.status >= 500 || response.status === 429) throw new Error(response.statusText);
    // A wifi's sign-in page answers 200 too, but not in JSON.
    return { status: response.status, body: await response.json() };
  } catch (cause) {
    throw new Unreachable(path, { cause });
  } finally {
    clearTimeout(timer);
  }
}

/** For requests that can simply be given up: null if the server is out of reach. */
export function attempt(path, payload) {
  return request(path, payload).catch(() => null);
}
