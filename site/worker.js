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

/** @param {string} name */
async function download(name) {
  const response = await fetch(beside(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function start() {
  const hasRuleset = self.name === "with a ruleset";
  const [pyodide, native, referee, ruleset] = await Promise.all([
    loadPyodide({
      createPyodideModule,
      indexURL: beside("."),
      stdLibURL: beside("python.zip"),
    }),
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

const started = start();
started.catch(() => {}); // a failure to start is reported with the first request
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
