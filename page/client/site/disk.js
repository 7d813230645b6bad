// Keeps the database's files in IndexedDB, block by block. What Python has written since the last save is stored
// whole or not at all, so what is there is always a database as SQLite left it between two calls.

export const FOLDER = "/table";
const BLOCK = 16_384;

export class ReplacedError extends Error {}

/** @typedef {import("./python.js").Python["FS"]} Files */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction */
function completion(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

export class Disk {
  /** Only the worker that opened it last may write, so one that slept while another took over does no harm. */
  #writer = crypto.getRandomValues(new Uint32Array(3)).join("-");
  /** It stays unset where storage is blocked. @type {IDBDatabase | undefined} */
  #database;
  /** The numbers of the blocks to save, by file. @type {Map<string, Set<number>>} */
  #unsaved = new Map();

  /** Write what is stored into Python's files, and from then on note what changes there. @param {Files} files */
  async attach(files) {
    this.files = files;
    files.mkdir(FOLDER);
    const { sizes = {}, blocks = [] } = await this.#open().catch(() => ({}));
    for (const [name, size] of Object.entries(sizes)) {
      const bytes = new Uint8Array(size);
      for (const { file, number, data } of blocks)
        if (file === name && number * BLOCK < size)
          bytes.set(data.subarray(0, size - number * BLOCK), number * BLOCK);
      files.writeFile(`${FOLDER}/${name}`, bytes, { canOwn: true });
    }
    this.#watch(files);
  }

  get changed() {
    return this.#unsaved.size > 0;
  }

  /** Python must not run until this is done. What could not be saved is tried again the next time. */
  async save() {
    const { files } = this;
    if (!(this.#database && files)) throw new Error("Storage is blocked.");
    const transaction = this.#database.transaction(["facts", "blocks"], "readwrite");
    const [facts, blocks] = [transaction.objectStore("facts"), transaction.objectStore("blocks")];
    if ((await result(facts.get("writer"))) !== this.#writer) throw new ReplacedError();
    const names = files.readdir(FOLDER).filter((name) => !name.startsWith("."));
    const sizes = Object.fromEntries(names.map((name) => [name, files.stat(`${FOLDER}/${name}`).size]));
    for (const [file, numbers] of this.#unsaved) {
      const end = Math.ceil((sizes[file] ?? 0) / BLOCK);
      blocks.delete(IDBKeyRange.bound([file, end], [file, Infinity]));
      for (const number of numbers)
        if (number < end) blocks.put({ file, number, data: readBlock(files, file, number) });
    }
    facts.put(sizes, "sizes");
    await completion(transaction);
    this.#unsaved.clear();
  }

  /** @returns {Promise<Json>} */
  async #open() {
    const opening = indexedDB.open("passado", 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("facts");
      opening.result.createObjectStore("blocks", { keyPath: ["file", "number"] });
    };
    const database = await result(opening);
    const claim = database.transaction("facts", "readwrite");
    claim.objectStore("facts").put(this.#writer, "writer");
    // Storage that is too full even for this can still be read.
    const claimed = await completion(claim).catch(() => false);
    const reading = database.transaction(["facts", "blocks"]);
    const sizes = result(reading.objectStore("facts").get("sizes"));
    const stored = { blocks: await result(reading.objectStore("blocks").getAll()), sizes: await sizes };
    if (claimed) this.#database = database;
    return stored;
  }

  /** @param {Files} files */
  #watch(files) {
    const { write } = files;
    files.write = (stream, buffer, offset, length, position, ...rest) => {
      const path = /** @type {string} */ (/** @type {Json} */ (stream).path);
      if (path?.startsWith(`${FOLDER}/`))
        this.#note(path.slice(FOLDER.length + 1), position ?? stream.position, length);
      return write(stream, buffer, offset, length, position, ...rest);
    };
  }

  /** @param {string} file @param {number} start @param {number} length */
  #note(file, start, length) {
    const numbers = this.#unsaved.get(file) ?? new Set();
    for (let number = Math.floor(start / BLOCK); number * BLOCK < start + length; number++)
      numbers.add(number);
    this.#unsaved.set(file, numbers);
  }
}

/** @param {Files} files @param {string} file @param {number} number */
function readBlock(files, file, number) {
  const [stream, data] = [files.open(`${FOLDER}/${file}`, "r"), new Uint8Array(BLOCK)];
  files.read(stream, data, 0, BLOCK, number * BLOCK);
  files.close(stream);
  return data;
}
