// The releases on this phone: the `current` one, the `next` once it is whole, and the `previous`
// until the current one has started. Files are kept by their hash, so releases share them.

export const site = new URL(".", import.meta.url).href;
const opened = caches.open(site);

export async function read(which) {
  return (await (await opened).match(site + which))?.json();
}

export async function write(which, release) {
  const cache = await opened;
  await (release
    ? cache.put(site + which, new Response(JSON.stringify(release)))
    : cache.delete(site + which));
}

export async function has(file) {
  return Boolean(file && (await (await opened).match(`${site}files/${file.hash}`)));
}

/** Fetches whichever of these files are missing. Throws unless all have come whole. */
export async function download(files, onProgress = () => {}) {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  const count = (bytes) => onProgress((done += bytes) / total);
  await Promise.all(
    files.map(async (file) => ((await has(file)) ? count(file.size) : keep(file, count))),
  );
}

async function keep({ hash, type }, count) {
  const address = `${site}files/${hash}`;
  const reader = (await fetch(address, { cache: "no-store" })).body.getReader();
  const chunks = [];
  for (let read; !(read = await reader.read()).done; count(read.value.length))
    chunks.push(read.value);
  const packed = await new Blob(chunks).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", packed));
  const found = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (found !== hash) throw new Error(`${address} did not come whole`);
  const plain = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
  const headers = {
    "Content-Type": type.startsWith("text/") ? `${type}; charset=utf-8` : type,
    // A worker takes its policy from its own file, and this keeps Python from any other site.
    // typst asks for the time zone with `eval`.
    "Content-Security-Policy": "default-src 'self' 'unsafe-eval'; frame-ancestors 'self'",
  };
  await (
    await opened
  ).put(address, new Response(await new Response(plain).arrayBuffer(), { headers }));
}

/** Downloads the site's release as the `next`, with typst if this phone has been using it. */
export function fetchNext(onProgress) {
  return navigator.locks.request(`${site} files`, async () => {
    const offered = await (await fetch(`${site}release.json`, { cache: "no-store" })).json();
    const current = await read("current");
    if (offered.id === current?.id) return write("next", null);
    const { "typst.pack": typst, ...files } = offered.files;
    const usesTypst = await has(current?.files["typst.pack"]);
    await download([...Object.values(files), ...(usesTypst ? [typst] : [])], onProgress);
    await write("next", offered);
  });
}

/** Makes one the current release, and keeps the one that it replaces. A kill may cut it anywhere. */
export async function change(to, keptAs) {
  const [old, chosen] = await Promise.all(["current", to].map(read));
  await caches.delete(`${site} kept`);
  if (old?.id !== chosen.id) await write(keptAs, old);
  await write("current", chosen);
  await write(to, null);
}

/** Once the current release has started, the one before is of no more use. */
export function forgetPrevious() {
  return navigator.locks.request(`${site} files`, async () => {
    const [previous, ...others] = await Promise.all(["previous", "current", "next"].map(read));
    const hashes = (release) => Object.values(release?.files ?? {}).map(({ hash }) => hash);
    const needed = new Set(others.flatMap(hashes));
    await write("previous", null);
    for (const hash of hashes(previous)) {
      if (!needed.has(hash)) await (await opened).delete(`${site}files/${hash}`);
    }
  });
}
