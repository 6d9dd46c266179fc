// Fetches this page again whenever its tournament's version changes, and redraws it in place.

import { watch } from "../live.js";
import { morph } from "../morph.js";

const RETRY_MS = 2_000;
const PATIENCE_MS = 10_000;

const region = document.getElementById("followed");
let shown = region.dataset.version;
let latest = shown;
let isLive = true;
let isFetching = false;

function sayIfStale(isBehind) {
  document.getElementById("stale").hidden = isLive && !isBehind;
}

async function redraw() {
  const wanted = latest;
  const response = await fetch(location.pathname, {
    headers: { "X-Can-Wait": "1" }, // the tables' entries go first
    signal: AbortSignal.timeout?.(PATIENCE_MS),
  });
  if (response.status === 404) return location.reload(); // its round or entrant was withdrawn
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  morph(region, page.getElementById(region.id).innerHTML);
  region.dispatchEvent(new Event("live:drawn", { bubbles: true }));
  shown = wanted;
}

async function catchUp() {
  if (isFetching) return;
  isFetching = true;
  while (shown !== latest) {
    await redraw().catch(() => {});
    sayIfStale(shown !== latest);
    if (shown !== latest) await new Promise((resume) => setTimeout(resume, RETRY_MS));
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
    sayIfStale(shown !== latest);
  },
});
