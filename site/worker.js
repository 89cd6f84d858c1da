// The referee, in a worker of the page. `calcio_zona.web.worker` answers each request, inside a
// transaction on the store. So the request sees every tab's entries, no other tab gets in between,
// and its reply leaves only when what it changed has been stored.

import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";
import { begin } from "./store.js";

/**
 * @typedef {object} Referee The Python class `Worker`.
 * @property {(files: string) => void} mirror
 * @property {(message: string) => string} answer
 * @property {() => void} confirm
 * @property {() => void} prepare
 * @property {(message: string, why: "full" | "blocked" | "failed") => string} take_back
 */

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url).href;

class HostError extends Error {}

/**
 * @param {Response} response
 * @param {string} [needed] The type that the browser insists on, if any.
 */
function checked(response, needed) {
  const type = response.headers.get("Content-Type");
  if (response.ok && (!needed || type === needed)) return response;
  throw new HostError(`${response.url.split("/").at(-1)}: ${response.ok ? type : response.status}`);
}

/** @param {string} name */
async function download(name) {
  return new Uint8Array(await checked(await fetch(beside(name))).arrayBuffer());
}

/** If its WebAssembly does not load, Pyodide only warns, and waits for ever. This rejects then. */
function wasmFailure() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (response, imports) => {
      try {
        return await instantiate(checked(await response, "application/wasm"), imports);
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

async function start() {
  const hasRuleset = self.name === "with a ruleset";
  // Pyodide would not say why its library is missing, so it is handed one that has arrived.
  const loading = download("python.zip").then((library) =>
    loadPyodide({
      createPyodideModule,
      indexURL: beside("."),
      stdLibURL: URL.createObjectURL(new Blob([library])),
    }),
  );
  const [pyodide, native, referee, ruleset] = await Promise.all([
    loading,
    download("native.zip"),
    download("referee.zip"),
    hasRuleset ? download("ruleset.toml") : null,
  ]);
  pyodide.unpackArchive(native, "zip", { extractDir: "/native" });
  pyodide.FS.writeFile("/referee.zip", referee);
  if (ruleset) pyodide.FS.writeFile("/ruleset.toml", ruleset);
  // The folder is the working directory, so that a message names a record with no path.
  const worker = pyodide.runPython(`
    import os, sys
    sys.path = ["/referee.zip", "/native", *filter(None, sys.path)]
    os.mkdir("/matches")
    os.chdir("/matches")
    from calcio_zona.web.worker import Worker
    Worker(".", ${ruleset ? '"/ruleset.toml"' : "None"})
  `);
  return /** @type {Referee} */ (worker);
}

/**
 * Tell the page why the referee cannot start. It then ends this worker.
 * @param {Error} error
 * @returns {Promise<never>}
 */
function giveUp(error) {
  // A `TypeError` is how `fetch` tells of a broken network.
  const other = error instanceof TypeError ? "network" : "failed";
  postMessage({ cause: error instanceof HostError ? "host" : other, detail: error.message });
  return new Promise(() => {});
}

/** @type {Promise<Referee>} */
const started = Promise.race([wasmFailure(), start()]).catch(giveUp);
/** @type {number | undefined} The store's revision of which the referee has a copy. */
let mirrored;

/**
 * Begin a transaction, and bring the referee's copy up to date. Null if the store is blocked.
 * @param {Referee} referee
 * @param {boolean} writes
 */
async function inStep(referee, writes) {
  let transaction, files;
  try {
    transaction = await begin(writes);
    if (transaction.revision !== mirrored) files = await transaction.files();
  } catch {
    return null;
  }
  if (files) referee.mirror(JSON.stringify(files));
  mirrored = transaction.revision;
  return transaction;
}

/** @param {{path: string, query: Record<string, string>, body: string | null}} request */
async function answer(request) {
  const referee = await started;
  const message = JSON.stringify(request);
  const transaction = await inStep(referee, request.body !== null);
  const { status, reply, changes } = JSON.parse(referee.answer(message));
  if (changes.length === 0) return { status, reply, blocked: !transaction };
  try {
    if (!transaction) throw new DOMException("", "SecurityError");
    mirrored = await transaction.commit(changes);
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    const why = full ? "full" : transaction ? "failed" : "blocked";
    return { ...JSON.parse(referee.take_back(message, why)), blocked: !transaction };
  }
  referee.confirm();
  return { status, reply, stored: true };
}

let queue = Promise.resolve();
self.onmessage = ({ data: request }) => {
  queue = queue
    .then(() => answer(request))
    .then((answered) => postMessage(answered))
    .then(async () => (await started).prepare())
    .catch((error) => reportError(error)); // the page hears of it, and stops using this worker
};
