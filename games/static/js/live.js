// Keeps a page up to date from the server's stream, and says when it cannot.

import { morph } from "./morph.js";
import { address } from "./origin.js";

const SILENCE_MS = 12_000; // the server pings every five seconds
const BEHIND_MS = 5_000;
const LONGEST_WAIT_MS = 4_000;

/**
 * Calls onMessage(text) with each snapshot, and onStatus with "live", "stale" or "refused"
 * whenever that changes. Returns a function that stops watching.
 */
export function watch(path, { onMessage, onStatus = () => {} }) {
  const url = address(path);
  const listening = new AbortController();
  let source, timer, status;
  let failures = 0;

  function report(next) {
    if (next !== status) onStatus((status = next));
  }

  function hangUp() {
    clearTimeout(timer);
    source?.close();
  }

  function heard(state = "live") {
    failures = 0;
    clearTimeout(timer);
    timer = setTimeout(retry, SILENCE_MS);
    report(state);
  }

  // EventSource gives up for good after a 502, so reconnecting is done here.
  function retry() {
    hangUp();
    if (status !== "refused") report("stale");
    const wait = Math.min(500 * 2 ** failures++, LONGEST_WAIT_MS);
    timer = setTimeout(connect, wait * (0.5 + Math.random() / 2));
  }

  function refused() {
    report("refused");
    retry(); // the desk may let this phone back in
  }

  // EventSource does not tell a refusal from any other failure, so ask.
  async function failed({ target }) {
    const wasAnswered = target.readyState === EventSource.CLOSED;
    retry();
    if (!wasAnswered || status === "refused") return;
    const response = await fetch(url, { method: "HEAD" }).catch(() => null);
    if (response?.status === 403 && status !== "live") report("refused");
  }

  // A page that was hidden may be minutes old, so it does not pass for live until the retry.
  function unanswered() {
    if (status !== "refused") report("stale");
    timer = setTimeout(retry, SILENCE_MS - BEHIND_MS);
  }

  // A browser has six connections to a server, so a hidden tab gives its own back.
  function connect() {
    hangUp();
    if (document.hidden) return;
    timer = setTimeout(unanswered, BEHIND_MS);
    source = new EventSource(url);
    source.addEventListener("ping", () => heard());
    source.addEventListener("behind", () => heard("stale"));
    source.addEventListener("refused", refused);
    source.addEventListener("error", failed);
    source.addEventListener("message", ({ data }) => {
      heard();
      onMessage(data);
    });
  }

  const { signal } = listening;
  document.addEventListener("visibilitychange", connect, { signal });
  addEventListener("online", connect, { signal });
  addEventListener("offline", retry, { signal });
  addEventListener("beforeunload", () => source?.removeEventListener("error", failed), { signal });
  connect();

  return () => {
    listening.abort();
    hangUp();
  };
}

function keepLive(region) {
  let wasLive = false;
  let sentAt = 0;
  watch(region.dataset.live, {
    onMessage(html) {
      morph(region, html);
      window.htmx?.process(region);
      region.dispatchEvent(new Event("live:drawn", { bubbles: true }));
    },
    onStatus(status) {
      region.dataset.status = status;
      // A form just sent may be what ended this page, and reloading now would drop its answer.
      if (status === "refused" && Date.now() - sentAt < SILENCE_MS) {
        setTimeout(() => location.reload(), SILENCE_MS);
        return;
      }
      document.getElementById("stale").hidden = status === "live";
      // The page's own view explains why this phone may no longer see it.
      if (status === "refused" && wasLive) location.reload();
      wasLive ||= status === "live";
    },
  });
  addEventListener("submit", (event) => {
    if (!event.defaultPrevented) sentAt = Date.now();
  });
}

document.querySelectorAll("[data-live]").forEach(keepLive);
