// Requests to the server. Each gives {status, body}, or throws Unreachable if it is worth retrying.

import { address, csrfToken } from "../../origin.js";

const PATIENCE_MS = 8000;

export class Unreachable extends Error {}

/** `path` is under the API's games. */
export const request = (path, payload) => ask(address(`/api/v1/games${path}`), payload);

async function ask(url, payload, patience = PATIENCE_MS) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience);
  try {
    const response = await fetch(url, {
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
    throw new Unreachable(url, { cause });
  } finally {
    clearTimeout(timer);
  }
}

/** For requests that can simply be given up: null if the server is out of reach. */
export const attempt = (path, payload) => request(path, payload).catch(() => null);

/** The same for a page's own address, of which it gives just the body. */
export const fetchJson = async (...asked) => (await ask(...asked).catch(() => null))?.body;
