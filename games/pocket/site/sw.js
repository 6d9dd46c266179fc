// The service worker gives out the current release's files, and hands the pages' requests to
// Python. A browser replaces it whenever it likes, so it knows nothing of any one release.

const site = registration.scope;
const channel = new BroadcastChannel(site);
const waiting = new Map();
let release;

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { url } = event.request;
  const path = url.slice(site.length).split(/[?#]/)[0];
  const isDownload = path.startsWith("files/") || path === "release.json";
  if (url.startsWith(site) && !isDownload) event.respondWith(answer(event, path || "index.html"));
});

async function answer(event, path) {
  const { request } = event;
  const isForPython = path.startsWith("app/");
  if (request.destination === "document") {
    if (isForPython) return Response.redirect(request.url.replace(`${site}app`, `${site}#`), 303);
    release = null;
  }
  const cache = await caches.open(site);
  release ??= await (await cache.match("current"))?.json();
  const file = release?.files[path];
  if (file) return (await cache.match(`files/${file.hash}`)) ?? fetch(request);
  if (!isForPython || !release) return fetch(request);
  const kept = await caches.match(request, { cacheName: `${site} kept`, ignoreVary: true });
  return kept && !(await pythonIsReady()) ? kept : askPython(event);
}

async function pythonIsReady() {
  return (await navigator.locks.query()).held.some(({ name }) => name === `${site} ready`);
}

async function askPython({ request, clientId, resultingClientId }) {
  const id = crypto.randomUUID();
  const { method, url, referrer, mode } = request;
  const isAPage = mode === "navigate";
  const headers = { ...Object.fromEntries(request.headers), referer: referrer };
  const asked = { id, method, url, headers, isAPage, body: await request.arrayBuffer() };
  return new Promise((resolve) => {
    waiting.set(id, { asked, resolve, page: resultingClientId ? null : clientId });
    request.signal.addEventListener("abort", () => hangUp(id));
    channel.postMessage({ asked });
  });
}

function hangUp(id) {
  waiting.delete(id);
  channel.postMessage({ left: id });
}

channel.onmessage = async ({ data: { isReady, to, head, body, isLast } }) => {
  // A new Python has heard nothing. To send a form or an entry twice is harmless.
  for (const [id, { asked, stream }] of isReady ? waiting : []) {
    if (!stream) channel.postMessage({ asked });
    else if (waiting.delete(id)) stream.close();
  }
  const request = waiting.get(to);
  if (!request) return to && !isLast && hangUp(to);
  if (head) request.resolve(responseOf(request, head));
  if (body) request.stream?.enqueue(body);
  if (isLast && waiting.delete(to)) request.stream?.close();
  // Not every browser cancels the stream of a page that has gone.
  else if (body && request.page && !(await clients.get(request.page))) hangUp(to);
};

function responseOf(request, { status, headers }) {
  const location = new Headers(headers).get("Location");
  if (location && status >= 300)
    return Response.redirect(new URL(location, request.asked.url), status);
  const source = {
    start: (stream) => (request.stream = stream),
    cancel: () => hangUp(request.asked.id),
  };
  return new Response(status === 204 ? null : new ReadableStream(source), { status, headers });
}
