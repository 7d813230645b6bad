// Starts Python inside a worker.

import type { PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import { DownloadError, download, downloadScript, located } from "./downloads.ts";

export type Python = PyodideAPI;

export const PACKAGES = "/lib/python3.14/site-packages";

const NO_WEBASSEMBLY =
  "WebAssembly is switched off in this browser. On an iPhone, Lockdown Mode does that: exempt this site from it.";
const TOO_OLD = "This browser's WebAssembly is too old. Update the browser, or try another one.";
const NO_MEMORY = "This device is short of memory. Close other tabs and apps.";

/** In words for the user. */
export function causeOf(error: unknown) {
  if (error instanceof DownloadError) return error.message;
  if (!self.WebAssembly) return NO_WEBASSEMBLY;
  const gist = `${error}`.trim().split("\n").at(-1); // It may be a traceback.
  if (/out of .*memory|allocat|MemoryError|\bOOM\b/i.test(`${gist}`)) return NO_MEMORY;
  return error instanceof WebAssembly.CompileError ? TOO_OLD : `The browser says: ${gist}`;
}

export function taken(proxy: PyProxy) {
  const value = proxy.toJs();
  proxy.destroy();
  return value;
}

export async function startPython(touchPoints: number, progress: (share: number) => void): Promise<Python> {
  if (!self.WebAssembly) throw new Error(NO_WEBASSEMBLY);
  // Pyodide keeps WebAssembly's GC off iOS, where it crashes. It knows an iPad by this, which a worker lacks.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  let bytes = 0;
  const counted = (path: string) =>
    download(path, (more) => {
      bytes += more;
      progress(Math.min(bytes / BUILD.pythonBytes, 1));
    });
  const [python, archive] = await Promise.all([loadPyodide(counted), counted(BUILD.libraries)]);
  unpack(new Uint8Array(archive), python.FS);
  return python;
}

/**
 * Pyodide fetches its own files, and waits for ever if that fails or if its WebAssembly cannot be instantiated.
 * So while it starts, the two functions that it uses for those are ours.
 */
async function loadPyodide(get: typeof download): Promise<Python> {
  const [wasm, standardLibrary, loader, core] = await Promise.all([
    get(BUILD.wasm),
    get(BUILD.standardLibrary),
    downloadScript("pyodide"),
    downloadScript("pyodide.asm"),
  ]);
  const usual = [fetch, WebAssembly.instantiateStreaming] as const;
  const failure = new Promise<never>((_, fail) => {
    self.fetch = async (url) => new Response(`${url}`.endsWith(".zip") ? standardLibrary : null);
    WebAssembly.instantiateStreaming = (_, imports) => {
      const instance = WebAssembly.instantiate(wasm, imports);
      instance.catch(fail);
      return instance;
    };
    self.onunhandledrejection = ({ reason }) => fail(reason);
  });
  const settings = { indexURL: located(`${BUILD.pyodide}/`), lockFileContents: BUILD.lockFile };
  try {
    return await Promise.race([
      loader.loadPyodide({ ...settings, createPyodideModule: core.default }),
      failure,
    ]);
  } finally {
    [self.fetch, WebAssembly.instantiateStreaming] = usual;
    self.onunhandledrejection = null;
  }
}

/**
 * The archive is a line of JSON with the files' sizes, and then their bytes. Nothing is copied, where Python's
 * own unzipping would take a good part of the start.
 */
function unpack(archive: Uint8Array, files: Python["FS"]) {
  let at = archive.indexOf("\n".charCodeAt(0)) + 1;
  for (const [name, size] of Object.entries<number>(
    JSON.parse(new TextDecoder().decode(archive.subarray(0, at))),
  )) {
    const path = `${PACKAGES}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, archive.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}
