// Starts Python inside a worker.

import type { PyodideAPI } from "pyodide";

export type Python = PyodideAPI;

const PACKAGES = "/lib/python3.14/site-packages";
const WASM = "application/wasm";
const NO_SUCH_FILE = 44; // Emscripten's ENOENT

/** `path` is from the site's folder, which is the one above this script's. */
const located = (path: string) => new URL(`../${path}`, location.href).href;

/** `progress` hears of the download, and takes a second copy of it to count. */
export async function startPython(progress?: (share: number) => void): Promise<Python> {
  const failure = watchDownloads(progress);
  const libraries = fetch(located(BUILD.libraries)).then((response) => response.arrayBuffer());
  const [python, archive] = await Promise.race([Promise.all([loadPyodide(), libraries]), failure]);
  unpack(new Uint8Array(archive), python.FS);
  fetchWhenOpened(python.FS);
  return python;
}

/** Its scripts are renamed, since many hosts send an .mjs file as something that a browser will not run. */
async function loadPyodide(): Promise<Python> {
  const indexURL = located(`${BUILD.pyodide}/`);
  const [loader, core] = await Promise.all([
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}pyodide.asm.js`),
  ]);
  return loader.loadPyodide({
    indexURL,
    stdLibURL: located(BUILD.standardLibrary),
    createPyodideModule: core.default,
  });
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

/** Each deferred file is empty until it is opened. Python cannot wait, so the request blocks this worker. */
function fetchWhenOpened(files: Python["FS"]) {
  const due = new Map(Object.entries(BUILD.deferred).map(([name, path]) => [`${PACKAGES}/${name}`, path]));
  const { open } = files;
  files.open = (path, ...rest) => {
    const source = due.get(path);
    if (source) {
      const data = downloadNow(located(source));
      if (!data) throw new files.ErrnoError(NO_SUCH_FILE);
      due.delete(path);
      files.writeFile(path, data);
    }
    return open(path, ...rest);
  };
}

function downloadNow(url: string) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
    return request.status === 200 && new Uint8Array(request.response);
  } catch {
    return false;
  }
}

/** Pyodide fetches its own files. It reports no progress, and waits for ever if one of them fails. */
function watchDownloads(progress?: (share: number) => void): Promise<never> {
  const plainFetch = fetch;
  let bytes = 0;

  async function count(response: Response) {
    if (!response.ok) throw new Error(`${response.url} answered with error ${response.status}`);
    const reader = progress && response.clone().body?.getReader();
    if (!reader) return;
    for (let part = await reader.read(); part.value; part = await reader.read()) {
      bytes += part.value.length;
      progress(Math.min(bytes / BUILD.pythonBytes, 1));
    }
  }

  return new Promise((_, fail) => {
    self.fetch = (...request) => {
      const answer = plainFetch(...request);
      answer.then(count).catch(fail);
      return answer.then(usable);
    };
  });
}

function usable(response: Response) {
  const { url, body, headers } = response;
  // The archives are gzipped, under a name that no host takes for its own compression.
  if (url.endsWith(".pack")) return new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  const mislabelled = url.endsWith(".wasm") && headers.get("Content-Type") !== WASM;
  return mislabelled ? new Response(body, { headers: { "Content-Type": WASM } }) : response;
}
