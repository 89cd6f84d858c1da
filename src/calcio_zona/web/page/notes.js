// Small things that the page remembers. A browser may block its storage, or have it full. A note
// then lasts until the page is closed, and the page works on.

/** @param {() => Storage} storage */
function notesIn(storage) {
  /** @type {Record<string, string>} */
  const unstored = {};
  return new Proxy(unstored, {
    get(_, /** @type {string} */ name) {
      try {
        return unstored[name] ?? storage().getItem(name) ?? undefined;
      } catch {
        return undefined;
      }
    },
    set(_, /** @type {string} */ name, value) {
      try {
        storage().setItem(name, value);
        delete unstored[name];
      } catch {
        unstored[name] = String(value);
      }
      return true;
    },
  });
}

/** As `localStorage`, by its properties. */
export const deviceNotes = notesIn(() => window.localStorage);

/** As `sessionStorage`, by its properties. */
export const tabNotes = notesIn(() => window.sessionStorage);
