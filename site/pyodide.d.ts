// The build puts Pyodide beside worker.js. This is the part of it that the worker uses.

interface Pyodide {
  FS: { writeFile(path: string, data: Uint8Array): void };
  unpackArchive(data: Uint8Array, format: "zip", options: { extractDir: string }): void;
  runPython(code: string): unknown;
}

export function loadPyodide(options: {
  createPyodideModule: unknown;
  indexURL: string;
  stdLibURL: string;
}): Promise<Pyodide>;
