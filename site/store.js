// The browser's store of files: the records, and a ruleset. It is an IndexedDB database.
// Releases of the site share it, so its name and its shape must stay as they are.

/** @typedef {{name: string, text: string | null, saved: number}} StoredFile */

// Sites at different paths of one host keep apart.
const NAME = `calcio-zona ${new URL("..", import.meta.url).pathname}`;

/** @type {IDBDatabase | null} */
let database = null;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function connect() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("files", { keyPath: "name" });
    request.result.createObjectStore("state");
  };
  return resultOf(request);
}

/**
 * Begin a transaction. While one that `writes` is open, every other tab waits for it.
 * It stays open only for as long as nothing but its own methods is awaited.
 * @param {boolean} writes
 */
export async function begin(writes) {
  /** @param {IDBDatabase} open */
  const beginOn = async (open) => {
    const mode = writes ? "readwrite" : "readonly";
    const transaction = open.transaction(["files", "state"], mode, { durability: "strict" });
    const revision = await resultOf(transaction.objectStore("state").get("revision"));
    return new Transaction(transaction, revision);
  };
  try {
    if (database) return await beginOn(database);
  } catch {
    database?.close(); // the connection is lost, as when the site's data is cleared
  }
  const fresh = await connect();
  fresh.onversionchange = () => fresh.close();
  database = fresh;
  return beginOn(fresh);
}

class Transaction {
  /**
   * @param {IDBTransaction} transaction
   * @param {number | undefined} revision A number that changes whenever any file does.
   */
  constructor(transaction, revision) {
    this.transaction = transaction;
    this.revision = revision;
    /** @type {Promise<DOMException | null>} Why it failed, or null once it is on the disk. */
    this.outcome = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(null);
      transaction.onabort = () => resolve(transaction.error ?? new DOMException("", "AbortError"));
    });
  }

  /** @returns {Promise<StoredFile[]>} */
  files() {
    return resultOf(this.transaction.objectStore("files").getAll());
  }

  /**
   * Store all of the changes or none, and give the new revision once they are on the disk.
   * @param {StoredFile[]} changes
   */
  async commit(changes) {
    const revision = Math.random(); // a count could come round again after the store is cleared
    const files = this.transaction.objectStore("files");
    try {
      for (const file of changes) {
        if (file.text === null) files.delete(file.name);
        else files.put(file);
      }
      this.transaction.objectStore("state").put(revision, "revision");
    } catch (error) {
      this.transaction.abort();
      throw error;
    }
    const failure = await this.outcome;
    if (failure) throw failure;
    return revision;
  }
}
