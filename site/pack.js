// The part of the build that needs Node.js. `build.py` runs it in a scratch folder.

import { readFileSync, writeFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { loadPyodide } from "pyodide";

// Bytecode is particular to a version of Python, so Pyodide's own has to compile it.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/work", process.cwd());
pyodide.runPython(readFileSync("pack.py", "utf-8"));

// A phone crops a home screen's icon to its own shape, so the ball stands in a wide margin.
await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const ball = readFileSync("icon.svg", "utf-8").replace(
  "<svg",
  '<svg x="20" y="20" width="60" height="60"',
);
const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${ball}</svg>`;
for (const size of [192, 512]) {
  const picture = new Resvg(icon, { background: "#3f8a47", fitTo: { mode: "width", value: size } });
  writeFileSync(`runtime/icon-${size}.png`, picture.render().asPng());
}
