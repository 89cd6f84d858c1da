// On a site with no server: records and a ruleset, to and from the reader's own files.

import { complaint, listMatches } from "./api.js";
import { build, worksOffline } from "./built-site.js";
import { companionLink } from "./companion.js";
import { button, el, fill, problemLine, prose } from "./dom.js";
import { storage } from "./in-worker.js";
import { matchLink } from "./links.js";
import { call, Failure, greet, site, words } from "./server.js";
import { closingButton, sheet } from "./sheet.js";

const MAX_UPLOAD_BYTES = 8_000_001; // enough for the referee to see that a file is too large

/** Whether a server serves the page. Only then can two phones share a match. */
export const hasServer = !build;

/** @param {string} name */
const filePath = (name) => `files/${encodeURIComponent(name)}`;

/**
 * Give the reader a record as a file.
 * @param {string} name
 */
export async function saveToFile(name) {
  /** @type {Wire.RecordFile} */
  const { text } = await call(filePath(name));
  // With the type of a text, some browsers would add `.txt` to the name.
  const file = new File([text], name, { type: "application/octet-stream" });
  // On an iPhone's Home Screen a download saves nothing, but the share sheet has Save to Files.
  if ("standalone" in navigator && navigator.standalone) return share(file);
  const href = URL.createObjectURL(file);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File} file */
async function share(file) {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return; // he closed the sheet
    // The tap's permission lapses if the referee was slow. A new tap shares the file at once.
    sheet(
      file.name,
      problemLine(build?.notices[site.lang].unshared),
      closingButton(words["save-file"], () => share(file), ".primary"),
    );
  }
}

/** For the top of the first page: a warning, if no match could be recorded. */
export function storageWarning() {
  return storage.blocked && el("p.box.problem", { role: "alert" }, words["storage-blocked"]);
}

/** The first page's box about this device. */
export function deviceBox() {
  const [keeping, rules] = [el("p.how"), el("div.part")];
  const [recordProblem, rulesProblem] = [problemLine(), problemLine()];
  /** @param {Wire.RulesInUse} inUse */
  const showRules = ({ text, loaded, broken }) => {
    const remove = () => reporting(rulesProblem, () => changeRules("usual-ruleset", {}));
    const load = filePicker(words["load-ruleset"], rulesProblem, (file) =>
      changeRules("ruleset", file),
    );
    fill(
      rules,
      el(broken ? "p.problem" : "p.how", {}, prose(text)),
      el("div.items", {}, load, loaded && button(words["remove-ruleset"], remove)),
    );
  };
  /** @type {(path: string, body: object) => Promise<void>} */
  const changeRules = async (path, body) => {
    const inUse = await call(path, { body });
    await greet(); // what the forms offer follows the ruleset
    showRules(inUse);
  };
  reporting(rulesProblem, async () => showRules(await call("ruleset")));
  howMatchesAreKept().then((text) => fill(keeping, text));
  const open = filePicker(words["open-file"], recordProblem, async (body) => {
    /** @type {Wire.UploadedRecord} */
    const { name, companion } = await call("files", { body });
    location.assign((companion ? companionLink : matchLink)(name));
  });
  const manage = button(words["manage-files"], () => reporting(recordProblem, manageRecords));
  const records = [keeping, el("div.items", {}, open, manage), recordProblem];
  return el("section.box.device", {}, el("h2", {}, words.device), records, rules, rulesProblem);
}

async function howMatchesAreKept() {
  const persists = await navigator.storage?.persisted?.().catch(() => false);
  const matches = storage.blocked ? "" : words[persists ? "storage-kept" : "storage-at-risk"];
  return `${matches} ${words[worksOffline() ? "works-offline" : "needs-network"]}`;
}

async function manageRecords() {
  const problem = problemLine();
  const { matches, note } = await listMatches();
  const rows = matches.map(({ name }) => {
    const save = button(words["save-file"], () => reporting(problem, () => saveToFile(name)));
    const row = el("li.part");
    /** @param {Node[]} more */
    const show = (...more) => fill(row, el("strong", {}, name), more);
    const remove = async () => {
      await call(`${filePath(name)}/remove`, { body: {} });
      row.remove();
    };
    // Cancel takes the side of the button just tapped, so a double tap removes nothing.
    const confirm = () => {
      const cancel = button(words.cancel, offer);
      const sure = button(words["remove-match"], () => reporting(problem, remove), ".problem");
      show(
        el("div.items", {}, sure, cancel),
        el("p", { role: "alert" }, words["remove-match-about"]),
      );
      cancel.focus();
    };
    const offer = () => show(el("div.items", {}, save, button(words["remove-match"], confirm)));
    return offer();
  });
  const list = el("ul.records", {}, rows);
  sheet(words["manage-files"], problem, list, note && el("p.how", {}, prose(note)));
}

/**
 * Do something, and if the referee refuses, say why in that line.
 * @param {HTMLElement} problem
 * @param {() => Promise<unknown>} action
 */
async function reporting(problem, action) {
  fill(problem);
  try {
    await action();
  } catch (error) {
    fill(problem, complaint(error)).scrollIntoView({ block: "nearest" });
  }
}

/**
 * A button that asks for a file. It names no type, since phones do not know `.toml`.
 * @param {string} label
 * @param {HTMLElement} problem
 * @param {(file: Sent.Upload) => Promise<unknown>} take
 */
function filePicker(label, problem, take) {
  const input = el("input", { type: "file", hidden: true });
  input.onchange = () =>
    reporting(problem, async () => {
      const file = input.files?.[0];
      if (file) await take(await upload(file).finally(() => (input.value = "")));
    });
  return [button(label, () => input.click()), input];
}

/**
 * @param {File} file
 * @returns {Promise<Sent.Upload>}
 */
function upload(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve({ name: file.name, data: `${reader.result}`.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Failure(400, { message: words["unreadable-file"] }));
    reader.readAsDataURL(file.slice(0, MAX_UPLOAD_BYTES));
  });
}
