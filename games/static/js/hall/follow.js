// Fetches this page again whenever its tournament's version changes, and redraws it in place.

import { watch } from "../live.js";
import { morph } from "../morph.js";

const RETRY_MS = 2_000;
const PATIENCE_MS = 30_000; // in the largest hall, every such page queues after a result

const region = document.getElementById("followed");
let shown = region.dataset.version;
let latest = shown;
let isLive = true;
let isFetching = false;
let hasFailed = false;

function sayIfStale() {
  document.getElementById("stale").hidden = isLive && !hasFailed;
}

async function redraw() {
  const response = await fetch(location.pathname, {
    headers: { "X-Can-Wait": "1" }, // the tables' entries go first
    signal: AbortSignal.timeout?.(PATIENCE_MS),
  });
  if (response.status === 404) return location.reload(); // its round or entrant was withdrawn
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fetched = page.getElementById(region.id);
  morph(region, fetched.innerHTML);
  region.dispatchEvent(new Event("live:drawn", { bubbles: true }));
  shown = fetched.dataset.version; // the process that answered may be ahead of the news, or behind
}

async function catchUp() {
  if (isFetching) return;
  isFetching = true;
  while ((shown !== latest || hasFailed) && !document.hidden) {
    hasFailed = await redraw().then(() => false, () => true);
    sayIfStale();
    if (shown !== latest || hasFailed) await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
  isFetching = false;
}

watch(region.dataset.follows, {
  onMessage(version) {
    latest = version;
    catchUp();
  },
  onStatus(status) {
    region.dataset.status = status;
    isLive = status === "live";
    sayIfStale();
  },
});
