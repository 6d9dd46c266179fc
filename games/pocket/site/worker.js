// The worker in which Arbitro runs. Whatever a request has changed is stored before its answer.

import { Disk, FOLDER, Superseded } from "./disk.js";
import { addPack, startPython } from "./python.js";
import * as releases from "./releases.js";

const { site } = releases;
const KEPT = `${site} kept`;
const channel = new BroadcastChannel(site);
const disk = new Disk();
const answering = new Map();
let python, application, release;

/** What Python may ask for. */
const worker = {
  async flush() {
    try {
      if (await disk.flush()) channel.postMessage({ isFull: false });
      return true;
    } catch (error) {
      if (error?.name === "QuotaExceededError") channel.postMessage({ isFull: true });
      else await restart(); // which also mends a connection that Safari has dropped
      return false;
    }
  },

  revert: () => disk.load().catch(restart),

  async fetchTypst() {
    try {
      const tell = (progress) => worker.hasTypst || channel.postMessage({ progress });
      await releases.download([release.files["typst.pack"]], tell);
      await (worker.unpacked ??= addPack(python, "typst"));
      return (worker.hasTypst = true);
    } catch {
      return false;
    } finally {
      channel.postMessage({ progress: null });
    }
  },

  runApart(module, given) {
    const child = new Worker("python.js", { type: "module", name: "apart" });
    const lines = [];
    child.onmessage = ({ data }) => lines.push(data);
    child.onerror = (event) => (event.preventDefault(), lines.push(new Error(event.message)));
    child.postMessage({ module, given });
    const nextLine = () => {
      if (lines[0] instanceof Error) throw lines[0];
      return lines.length ? (lines.shift() ?? undefined) : "";
    };
    return { nextLine, stop: () => child.terminate() };
  },
};

/** Never ends, so that nothing more is answered from this copy of the club. */
function restart() {
  postMessage("restart");
  return new Promise(() => {});
}

function answer({ id, method, url, headers, body }) {
  const { protocol, host, pathname, search } = new URL(url);
  const asked = {
    method,
    scheme: protocol.slice(0, -1),
    path: pathname,
    query_string: search.slice(1),
    headers: { ...headers, host, "accept-language": navigator.languages.join() },
  };
  let head, copy;
  const reply = {
    head(status, headers, isKept) {
      head = { status, headers: JSON.parse(headers) };
      copy = isKept && [];
      channel.postMessage({ to: id, head });
    },
    body(bytes) {
      const body = bytes.toJs();
      if (copy) copy.push(body);
      channel.postMessage({ to: id, body });
    },
    async end() {
      answering.get(id).destroy();
      answering.delete(id);
      if (!head) reply.head(500, "[]");
      channel.postMessage({ to: id, isLast: true });
      if (copy)
        await (
          await caches.open(KEPT)
        )
          .put(url, new Response(new Blob(copy), head))
          .catch(() => {});
      // So that a reopened game shows its last entry, even if localStorage has lost it.
      const isAnEntry =
        head.status === 201 && (await caches.match(headers.referer, { cacheName: KEPT }));
      if (isAnEntry)
        answer({ id: `after ${id}`, method: "GET", url: headers.referer, headers: {}, body: [] });
    },
  };
  // A form may change the language, a name or the whole club, and so what was kept.
  if (method === "POST" && !url.startsWith(`${site}app/api/`)) caches.delete(KEPT);
  answering.set(id, application.begin(JSON.stringify(asked), new Uint8Array(body), reply));
}

/** For as long as this worker lives, which is until another wants the same lock. */
function hold(name) {
  const forever = () => new Promise(() => {});
  navigator.locks.request(`${site} ${name}`, { steal: true }, forever).catch(() => close());
}

async function start() {
  hold("python");
  const env = {
    ARBITRO_DATA: FOLDER,
    POCKET_ADDRESS: `${site}app/`,
    POCKET_TIME_ZONE: Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC",
  };
  [python, release] = await Promise.all([
    startPython({ env, stderr: (line) => console.error(line) }),
    releases.read("current"),
    disk.open(site),
  ]);
  Object.assign(worker, {
    release: release.id,
    hasTypst: await releases.has(release.files["typst.pack"]),
  });
  disk.attach(python.FS);
  await disk.load();
  application = python.pyimport("config.pocket").application;
  application.start(worker);
  await disk.flush(); // an upgrade and its backup are stored together, or not at all

  channel.onmessage = ({ data: { asked, left, isCalling } }) => {
    if (isCalling) channel.postMessage({ isAwake: true }); // while its tab waits on a dialog
    if (asked && !answering.has(asked.id)) answer(asked);
    answering.get(left)?.();
  };
  hold("ready");
  channel.postMessage({ isReady: true });
}

start().catch((error) => {
  console.error(error);
  postMessage(
    error instanceof Superseded
      ? "restart"
      : error?.name === "QuotaExceededError"
        ? "full"
        : "failed",
  );
});
