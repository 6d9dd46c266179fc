// Makes the framed pages behave as a site: its address, title and progress, and a screen kept awake.

import { fetchFile, isAFile } from "./files.js";
import { read, site, write } from "./releases.js";
import { byId, show } from "./screens.js";

const frame = document.querySelector("iframe");
const PAGES = `${site}app`;
const A_GAME = /^\/games\/[0-9a-f-]{36}(#|$)/;
const AN_EVENING_MS = 6 * 60 * 60 * 1000;
let wakeLock;

const pathShown = () => frame.contentWindow.location.href.slice(PAGES.length);
const pathAsked = () => (location.hash.startsWith("#/") ? location.hash.slice(1) : null);

/** The game that was on the screen when the phone ended this page, if that was tonight. */
export async function gameInPlay() {
  const last = await read("playing");
  return last && Date.now() - last.at < AN_EVENING_MS ? last.path : null;
}

export async function openPages(python) {
  const open = (path) => frame.contentWindow.location.replace(PAGES + path);
  frame.addEventListener("load", arrived);
  addEventListener("hashchange", () => pathAsked() !== pathShown() && open(pathAsked() ?? "/"));
  document.addEventListener("visibilitychange", follow);
  const first = async () => pathAsked() ?? (await gameInPlay()) ?? "/";
  // Safari gives up on a request after about a minute, which a slow phone's upgrade may take.
  if (!(await caches.match(PAGES + (await first()), { cacheName: `${site} kept` }))) await python;
  const path = await first();
  const address = new URL(PAGES + path);
  if (!isAFile(address)) return open(path);
  open("/"); // a file would leave the frame empty
  fetchFile(address);
}

function arrived() {
  const page = frame.contentWindow;
  if (!frame.contentDocument?.URL.startsWith(PAGES)) return;
  if (!byId("starting").hidden) show(null);
  page.addEventListener("click", takeLink);
  // A script changes the address unannounced, but after a tap.
  for (const event of ["click", "popstate", "htmx:replacedInHistory"])
    page.addEventListener(event, follow);
  // A game opens before Python has started, and would say that it has no connection.
  if (A_GAME.test(pathShown())) page.document.getElementById("stale").style.display = "none";
  if (document.hasFocus()) page.focus();
  follow();
}

function follow() {
  if (!frame.contentDocument?.URL.startsWith(PAGES)) return;
  const path = pathShown();
  const isAGame = A_GAME.test(path);
  if (path !== pathAsked()) history.replaceState(null, "", `#${path}`);
  document.title = frame.title = frame.contentDocument.title;
  if (!isAGame) wakeLock?.release();
  else if (!document.hidden && wakeLock?.released !== false) {
    navigator.wakeLock?.request("screen").then(
      (lock) => (wakeLock = lock),
      () => {},
    );
  }
  // Not in localStorage, whose last seconds are lost with the browser.
  write("playing", isAGame && { path, at: Date.now() }).catch(() => {});
  localStorage.setItem("arbitro:language", frame.contentDocument.documentElement.lang);
}

function takeLink(event) {
  const link = event.target.closest("a[href]");
  if (!link || event.defaultPrevented || link.protocol !== location.protocol) return;
  if (!link.href.startsWith(PAGES)) return (link.target = "_blank");
  if (!link.hasAttribute("download") && !isAFile(link)) return;
  event.preventDefault();
  fetchFile(link);
}

/** A browser shows no progress for a frame, and a phone takes seconds over a first picture. */
export function showWhenBusy(channel) {
  let awaited;
  channel.addEventListener("message", ({ data: { asked, to, left } }) => {
    if (asked?.isAPage && document.hasFocus()) awaited = asked.id;
    else if (awaited === (to ?? left)) awaited = undefined;
    byId("busy").hidden = !awaited;
  });
}
