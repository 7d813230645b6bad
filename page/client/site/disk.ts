// Keeps the database's files in IndexedDB, block by block. What Python has written since the last save is stored
// whole or not at all, so what is there is always a database as SQLite left it between two calls.

import type { Python } from "./python.ts";
export const FOLDER = "/table";
const BLOCK = 16_384;
/** Otherwise a browser may call it stored before it is on the disk, and a power cut would lose it. */
const FLUSHED = { durability: "strict" } as const;

export class ReplacedError extends Error {}

type Files = Python["FS"];

interface Stored {
  sizes?: Record<string, number>;
  blocks?: { file: string; number: number; data: Uint8Array }[];
}

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function completion(transaction: IDBTransaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

function openDatabase() {
  const opening = indexedDB.open("passado", 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("facts");
    opening.result.createObjectStore("blocks", { keyPath: ["file", "number"] });
  };
  return result(opening);
}

export class Disk {
  /** Only the worker that opened it last may write, so one that slept while another took over does no harm. */
  #writer = crypto.getRandomValues(new Uint32Array(3)).join("-");
  /** It stays unset where storage is blocked, since what could not be read must not be written over. */
  #database: IDBDatabase | undefined;
  /** The numbers of the blocks to save, by file. */
  #unsaved = new Map<string, Set<number>>();
  #files?: Files;

  /** Write what is stored into Python's files, and from then on note what changes there. */
  async attach(files: Files) {
    this.#files = files;
    files.mkdir(FOLDER);
    const { sizes = {}, blocks = [] } = await this.#open().catch((): Stored => ({}));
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
    const files = this.#files;
    if (!(this.#database && files)) throw new Error("Storage is blocked.");
    try {
      await this.#store(this.#database, files);
    } catch (error) {
      if (error instanceof ReplacedError) throw error;
      // iOS closes the connections of a tab in the background, and does not always say so.
      this.#database.close();
      this.#database = await openDatabase();
      await this.#store(this.#database, files);
    }
  }

  async #store(database: IDBDatabase, files: Files) {
    const transaction = database.transaction(["facts", "blocks"], "readwrite", FLUSHED);
    const [facts, blocks] = [transaction.objectStore("facts"), transaction.objectStore("blocks")];
    const writer = await result(facts.get("writer"));
    if (writer && writer !== this.#writer) throw new ReplacedError();
    const names = files.readdir(FOLDER).filter((name) => !name.startsWith("."));
    const sizes = Object.fromEntries(names.map((name) => [name, files.stat(`${FOLDER}/${name}`).size]));
    if (!writer) {
      // The browser has emptied the storage, so every block is missing.
      facts.put(this.#writer, "writer");
      for (const name of names) this.#note(name, 0, sizes[name]);
    }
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

  async #open(): Promise<Stored> {
    const database = await openDatabase();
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

  #watch(files: Files) {
    const { write } = files;
    files.write = (stream, buffer, offset, length, position, ...rest) => {
      const { path } = stream as { path?: string };
      if (path?.startsWith(`${FOLDER}/`))
        this.#note(path.slice(FOLDER.length + 1), position ?? stream.position, length);
      return write(stream, buffer, offset, length, position, ...rest);
    };
  }

  #note(file: string, start: number, length: number) {
    const numbers = this.#unsaved.get(file) ?? new Set();
    for (let number = Math.floor(start / BLOCK); number * BLOCK < start + length; number++)
      numbers.add(number);
    this.#unsaved.set(file, numbers);
  }
}

function readBlock(files: Files, file: string, number: number) {
  const [stream, data] = [files.open(`${FOLDER}/${file}`, "r"), new Uint8Array(BLOCK)];
  files.read(stream, data, 0, BLOCK, number * BLOCK);
  files.close(stream);
  return data;
}
