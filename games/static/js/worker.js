// The service worker. The network always comes first; the copy is for when it fails or hangs.

const PATIENCE_MS = 4000;
const KEPT = /^\/(static\/.*|catalog\.js|games\/[0-9a-f-]{36})?$/;
// A page whose files each waited for a dead network in turn would take a minute to open.
let networkIsDown = false;

addEventListener("install", () => self.skipWaiting());
addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && KEPT.test(new URL(request.url).pathname))
    event.respondWith(answer(request));
});

async function answer(request) {
  const cache = await caches.open("arbitro");
  const copy = await cache.match(request, { ignoreVary: true });
  const isPage = request.mode === "navigate";
  if (copy && networkIsDown && !isPage) return copy;

  const fresh = fetch(request).then((response) => {
    if (response.ok) cache.put(request, response.clone());
    return response;
  });
  if (!copy) return fresh;

  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, timeout]).catch(() => null);
  const failed = !response || response.status >= 500;
  if (isPage) networkIsDown = failed;
  if (!failed) return response;
  return isPage ? markedAsOld(copy) : copy;
}

/** Shows the banner of base.html, since a copy's scores are those of the day it was made. */
async function markedAsOld(copy) {
  const page = (await copy.text()).replace(/(<div id="stale"[^>]*) hidden/, "$1");
  return new Response(page, copy);
}
