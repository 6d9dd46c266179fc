// Keeps Python's data folder in IndexedDB. Pyodide's own IDBFS stores a changed file whole, so an
// entry would cost as much as the club is large. This stores the changed blocks, all or none.

export const FOLDER = "/data";
const BLOCK = 32 * 1024;
const BLOCKS_A_READ = 256;
const ROOM_TO_GROW = 1024 * 1024;

/** Another tab has stored a change since this one read the club. */
export class Superseded extends Error {}

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const completion = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

const blocks = (path, first, last = Infinity) => IDBKeyRange.bound([path, first], [path, last]);

export class Disk {
  #stored = new Map();
  /** New with each flush, so that a tab which slept through another's can store nothing. */
  #generation;

  async open(name) {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore("disk");
    this.database = await result(opening);
  }

  /** From now on, notes which blocks of each stored file are written. */
  attach(FS) {
    this.FS = FS;
    FS.mkdir(FOLDER);
    const { MEMFS } = FS.filesystems;
    const { write } = MEMFS.stream_ops;
    const { resizeFileStorage } = MEMFS;
    const touch = ({ changed }, from, to) => {
      for (let block = Math.floor(from / BLOCK); changed && block * BLOCK < to; block++)
        changed.add(block);
    };
    MEMFS.ops_table.file.stream.write = MEMFS.stream_ops.write = (
      stream,
      buffer,
      offset,
      length,
      position,
      ...more
    ) => {
      touch(stream.node, Math.min(position, stream.node.usedBytes), position + length);
      return write(stream, buffer, offset, length, position, ...more);
    };
    MEMFS.resizeFileStorage = (node, size) => {
      touch(node, Math.min(size, node.usedBytes), Math.max(size, node.usedBytes));
      resizeFileStorage(node, size);
    };
  }

  /** Makes the folder what was last stored. */
  async load() {
    const { FS } = this;
    for (const [path] of this.#files()) FS.unlink(path);
    const store = this.#store("readonly");
    this.#generation = await result(store.get("generation"));
    for (const [path, size] of (await result(store.get("sizes"))) ?? []) {
      const contents = new Uint8Array(size + (size > BLOCK ? ROOM_TO_GROW : 0));
      for (let first = 0; first * BLOCK < size; first += BLOCKS_A_READ) {
        const read = await result(store.getAll(blocks(path, first, first + BLOCKS_A_READ - 1)));
        read.forEach((block, index) => contents.set(block, (first + index) * BLOCK));
      }
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      Object.assign(FS.create(path), { contents, usedBytes: size });
    }
    this.#noteAsStored(this.#files());
  }

  /** Says whether anything had changed. Throws if it could not be stored. */
  async flush() {
    const files = this.#files();
    const isNew = (path) => this.#stored.get(path) !== files.get(path);
    const changed = [...files].filter(([path, node]) => isNew(path) || node.changed.size);
    const gone = [...this.#stored.keys()].filter((path) => !files.has(path));
    if (!changed.length && !gone.length) return false;

    const store = this.#store("readwrite");
    const stored = completion(store.transaction);
    if ((await result(store.get("generation"))) !== this.#generation) throw new Superseded();
    const generation = crypto.randomUUID();
    store.put(generation, "generation");
    store.put(
      [...files].map(([path, node]) => [path, node.usedBytes]),
      "sizes",
    );
    for (const path of gone) store.delete(blocks(path, 0));
    for (const [path, { contents, usedBytes, changed: touched }] of changed) {
      const count = Math.ceil(usedBytes / BLOCK);
      store.delete(blocks(path, count));
      for (const block of isNew(path) ? Array(count).keys() : touched) {
        const end = Math.min((block + 1) * BLOCK, usedBytes);
        if (block < count) store.put(contents.slice(block * BLOCK, end), [path, block]);
      }
    }
    await stored;
    this.#generation = generation;
    this.#noteAsStored(files);
    return true;
  }

  #store(mode) {
    return this.database.transaction("disk", mode, { durability: "strict" }).objectStore("disk");
  }

  #files(folder = FOLDER, found = new Map()) {
    for (const [name, node] of Object.entries(this.FS.lookupPath(folder).node.contents)) {
      if (node.isFolder) this.#files(`${folder}/${name}`, found);
      else found.set(`${folder}/${name}`, node);
    }
    return found;
  }

  #noteAsStored(files) {
    this.#stored = files;
    for (const node of files.values()) node.changed = new Set();
  }
}
