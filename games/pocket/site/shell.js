// The shell: installs a release, runs Python in one of its tabs, and shows the pages in a frame.

import { gameInPlay, openPages, showWhenBusy } from "./frame.js";
import * as releases from "./releases.js";
import { byId, endProgress, show, showProgress } from "./screens.js";

const { site } = releases;
const { locks, serviceWorker, storage } = navigator;
const channel = new BroadcastChannel(site);
const forever = () => new Promise(() => {});
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const PATIENCE_MS = 3000;
const RELEASE = document.body.dataset.release;
const FAILED = "arbitro:failed";
let worker, heardAt;

const reload = () => (location.reload(), forever());

/** An iPhone's installed app has a storage of its own, so this comes before any club. */
async function leadToHomeScreen() {
  let offer;
  addEventListener("beforeinstallprompt", (event) => {
    offer = event;
    byId("install").hidden = false;
  });
  byId("install").onclick = () => offer.prompt();
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  // Firefox asks its user, and may never be answered.
  if ((await Promise.race([storage?.persist?.(), pause(1000)])) || isInstalled) return;
  show("home-screen");
  await new Promise((resolve) => {
    byId("stay").onclick = resolve;
    addEventListener("appinstalled", resolve);
  });
}

async function install() {
  await leadToHomeScreen();
  showProgress(0);
  await serviceWorker.register("sw.js");
  await releases.fetchNext(showProgress);
  await serviceWorker.ready;
  await locks.request(`${site} files`, async () => {
    if (!(await releases.read("current"))) await releases.change("next", "previous");
  });
}

/** Only with no other tab open and no game in play. Says whether the release has changed. */
async function upgrade() {
  const [next, broken] = [await releases.read("next"), sessionStorage.getItem(FAILED)];
  if (!next || broken === next.id) return false;
  // One that cannot start has no game to interrupt, and the next may have migrated the club.
  if (broken !== RELEASE && (await gameInPlay())) return false;
  return locks.request(`${site} open`, { ifAvailable: true }, async (isAlone) => {
    if (isAlone) await releases.change("next", "previous");
    return Boolean(isAlone);
  });
}

function runPython() {
  worker?.terminate();
  worker = new Worker("worker.js", { type: "module" });
  worker.onmessage = ({ data }) => (data === "restart" ? runPython() : failed(data));
  worker.onerror = () => failed("failed");
}

/** A start that fails stores nothing, so the release before can go on with the club. */
async function failed(why) {
  sessionStorage.setItem(FAILED, RELEASE);
  if (!(await releases.read("previous"))) {
    byId("full").hidden = why !== "full";
    releases.fetchNext().catch(() => {});
    return show("failed");
  }
  await releases.change("previous", "next");
  channel.postMessage({ isReplaced: true });
  reload();
}

/** Waits for the club to be free, and runs Python until another tab takes it. */
function lead(options = {}) {
  const run = () => (runPython(), forever());
  locks.request(`${site} club`, options, run).catch(() => {
    worker.terminate();
    worker = null;
    lead();
  });
}

/** A phone puts the tab behind to sleep, with Python in it. */
async function takeOverFromASleeper() {
  if (worker || document.hidden) return;
  const askedAt = Date.now();
  channel.postMessage({ isCalling: true });
  await pause(PATIENCE_MS);
  if (!worker && !document.hidden && !(heardAt >= askedAt)) lead({ steal: true });
}

channel.onmessage = ({ data }) => {
  if (data.isCalling && worker) channel.postMessage({ isAwake: true });
  if (data.isAwake) heardAt = Date.now();
  if (data.isReplaced) reload();
  if ("isFull" in data) byId("full").hidden = !data.isFull;
  if (data.progress === null) endProgress();
  else if ("progress" in data && document.hasFocus()) showProgress(data.progress);
  if (data.isReady && sessionStorage.getItem(FAILED) === RELEASE) sessionStorage.removeItem(FAILED);
  if (data.isReady && worker)
    releases
      .forgetPrevious()
      .then(releases.fetchNext)
      .catch(() => {});
};

function pythonIsReady() {
  return new Promise((resolve) => {
    channel.addEventListener("message", ({ data }) => data.isReady && resolve());
    locks
      .query()
      .then(({ held }) => held.some(({ name }) => name === `${site} ready`) && resolve());
  });
}

async function start() {
  if (!(await releases.read("current"))) return install().then(reload);
  if (!serviceWorker.controller) {
    await serviceWorker.register("sw.js"); // a forced reload goes round it
    return serviceWorker.ready.then(reload);
  }
  if (await upgrade()) return reload();
  await new Promise((held) =>
    locks.request(`${site} open`, { mode: "shared" }, () => (held(), forever())),
  );
  if ((await releases.read("current")).id !== RELEASE) return reload();

  show("starting");
  openPages(pythonIsReady());
  showWhenBusy(channel);
  lead();
  storage?.persist?.();
  takeOverFromASleeper();
  setInterval(() => {
    takeOverFromASleeper();
    serviceWorker.controller.postMessage("Live screens need you awake.");
  }, 2 * PATIENCE_MS);
}

start().catch((error) => {
  console.warn(error);
  byId("full").hidden = error?.name !== "QuotaExceededError";
  show("cut-off");
});
for (const button of document.querySelectorAll(".again")) button.onclick = reload;
