// Starts the page, unless the browser is too old for Pyodide: that is said before any large download.
// Old browsers must be able to read this file, so it is no module, and keeps to old syntax.

const main = new URL("main.js", document.currentScript.src);

function startPage() {
  const script = Object.assign(document.createElement("script"), { type: "module", src: main });
  document.head.append(script);
}

/** FormData has checked its second argument since Chrome 112 and Safari 16.4, Pyodide's oldest. */
function isRecent() {
  try {
    return !new FormData(document.createElement("form"), document.createElement("p"));
  } catch (_) {
    return true;
  }
}

function sayTooOld() {
  const { notices } = JSON.parse(document.querySelector("meta[name=calcio-zona-build]").content);
  const said = notices[navigator.language.slice(0, 2)] || notices.en;
  const box = Object.assign(document.createElement("div"), { className: "loading" });
  box.append(
    Object.assign(document.createElement("p"), { className: "problem", textContent: said.old }),
    Object.assign(document.createElement("button"), { textContent: said.try, onclick: startPage }),
  );
  document.querySelector("main").append(box);
}

// A browser that has kept the site has nothing to download, and may hold matches.
const { controller } = navigator.serviceWorker || {};
if (isRecent() || controller) startPage();
else sayTooOld();
