// Over HTTPS, keeps a copy of this page and all that it loaded, so that it reloads offline.

import { root } from "../../origin.js";

export async function install() {
  // Under a longer path, the page has come from the pocket edition's own service worker.
  if (!("serviceWorker" in navigator) || root !== "/") return;
  try {
    await navigator.serviceWorker.register("/worker.js");
    const loaded = performance
      .getEntriesByType("resource")
      .map(({ name }) => new URL(name).pathname);
    const files = loaded.filter((path) => path.startsWith("/static/") || path.endsWith(".js"));
    const cache = await caches.open("arbitro");
    await cache.addAll([...new Set(["/", location.pathname, ...files])]);
    document.documentElement.dataset.installed = "";
  } catch {
    // The page works without it, and tries again when it is next opened.
  }
}
