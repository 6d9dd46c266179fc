// Starts Python with Arbitro's files. Run as a worker by itself, it does one long search.

import { loadPyodide } from "./pyodide.mjs";
import { site } from "./releases.js";

const fetchPack = async (name) =>
  new Uint8Array(await (await fetch(`${site}${name}.pack`)).arrayBuffer());

export async function startPython(options) {
  const packs = Promise.all(["libraries", "arbitro"].map(fetchPack));
  const python = await loadPyodide({
    indexURL: site,
    ...options,
    env: { PYTHONPATH: "/app", ...options.env },
  });
  for (const pack of await packs) unpack(python, pack);
  python.runPython("import importlib; importlib.invalidate_caches()");
  return python;
}

export const addPack = async (python, name) => unpack(python, await fetchPack(name));

function unpack({ FS }, pack) {
  let start = pack.indexOf(10) + 1;
  const folders = new Set();
  for (const [name, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, start)))) {
    const folder = `/app/${name}`.replace(/\/[^/]*$/, "");
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    Object.assign(FS.create(`/app/${name}`), {
      contents: pack.subarray(start, (start += size)),
      usedBytes: size,
    });
  }
}

if (self.name === "apart") {
  onmessage = async ({ data: { module, given } }) => {
    try {
      const python = await startPython({ stdout: (line) => postMessage(line) });
      python
        .pyimport("games.pocket.host")
        .run_as_program(module, [], python.toPy(new TextEncoder().encode(given)));
      postMessage(null);
    } catch (error) {
      reportError(error);
    }
  };
}
