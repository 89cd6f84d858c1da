// A match's menu, and the sheets that it opens.

import { asFailure, linksTo } from "./api.js";
import { askForm } from "./ask.js";
import { hasServer, saveToFile } from "./device.js";
import { button, el, icon, prose } from "./dom.js";
import { showLesson } from "./lesson.js";
import { matchLink } from "./links.js";
import { deviceNotes } from "./notes.js";
import { site, switchLanguage, words } from "./server.js";
import { closingButton, sheet } from "./sheet.js";
import { showKeys } from "./shortcuts.js";
import { renaming, settingClock } from "./starting-form.js";

/** @typedef {import("./match.js").MatchPage} MatchPage */

/** @type {(title: string, items: Node[]) => import("./dom.js").Child} */
const group = (title, items) =>
  items.length > 0 && [el("h3", {}, title), el("div.items", {}, items)];

/** @type {(page: MatchPage, seat: string) => void} */
const sit = (page, seat) => location.assign(matchLink(page.name, { seat }));

/** @param {MatchPage} page */
export function showMenu(page) {
  const { stage, clock, name } = page;
  const { can, seats, menu, names } = page.screen;

  /** @type {(picture: import("./dom.js").Icon, label: string, action: () => unknown) => Node} */
  const item = (picture, label, action) => closingButton([icon(picture), label], action, ".item");
  /** @param {Wire.Button} each */
  const choice = (each) =>
    closingButton(each.label, () => stage.choose(each), ".item", { "data-words": each.words });
  /** @param {Wire.SeatOption} option */
  const seat = ({ value, label, peeks }) => {
    const take = () => sit(page, value);
    const confirm = () => sheet(label, el("p", {}, words.peek), button(label, take, ".primary"));
    return closingButton(label, peeks ? confirm : take, ".item");
  };
  const running = clock.watch?.running;
  const pace = deviceNotes.pace === "quick" ? "steady" : "quick";
  sheet(
    `${names.home} – ${names.away}`,
    el(
      "div.items",
      {},
      item("home", words["all-matches"], () => location.assign("#/")),
      item("flip", words.flip, () => page.flip()),
      item("help", words["how-to-play"], () => showLesson(name)),
      item("ask", words.ask, () => sheet(words.ask, askForm(name))),
      item("story", words["look-back"], () => page.story.step(-1)),
      can.type && item("type", words["type-entry"], () => stage.typing.input.focus()),
      clock.watch &&
        page.screen.seat !== "onlooker" &&
        item("clock", words[running ? "stop-clock" : "start-clock"], () => clock.set(!running)),
      clock.watch &&
        page.screen.seat === "referee" &&
        item("clock", words["set-clock"], () => settingClock(clock)),
      page.screen.seat === "referee" &&
        item("type", words.rename, () =>
          renaming(names, (request) => page.send(request), hasServer && words["rename-links"]),
        ),
      !hasServer && item("story", words["save-file"], () => saveToFile(name)),
      hasServer && site.role === "referee" && item("people", words.invite, () => showLinks(page)),
      "hint" in can &&
        item("bot", words[`pace-${pace}`], () => Object.assign(deviceNotes, { pace })),
      matchMedia("(hover: hover)").matches && item("type", words.keys, showKeys),
      item("globe", site.other_language.label, switchLanguage),
    ),
    menu.map(({ title, choices }) => group(title, choices.map(choice))),
    group(words["sit-as"], seats.map(seat)),
    el("p.how", {}, name),
  );
}

/** @param {MatchPage} page */
export async function showLinks(page) {
  const { note, links } = await linksTo(page.name).catch((error) => ({
    note: asFailure(error).message,
    links: [],
  }));
  const folds = links.map(({ label, url, code }) => {
    const onfocus = () => address.select();
    /** @type {HTMLInputElement} */
    const address = el("input", { value: url, readonly: true, "aria-label": label, onfocus });
    const picture = code && el("img", { src: code, alt: words["qr-code"] });
    return el("details.link", {}, el("summary", {}, label), picture, address);
  });
  // One link is open at a time, so that nobody scans a code that is not theirs.
  for (const fold of folds) {
    fold.addEventListener("toggle", () => {
      for (const other of folds) other.open &&= other === fold || !fold.open;
    });
  }
  const { seats, unseated } = page.feed.live;
  const places = [
    ...seats.filter(({ peeks }) => peeks),
    { value: "referee", label: words["stay-referee"] },
  ];
  const choices = places.map(({ value, label }) => button(label, () => sit(page, value), ".item"));
  sheet(
    words.invite,
    el("p", {}, prose(note)),
    folds,
    unseated && group(words["which-seat"], choices),
  );
}
