// How a worker fetches Python and its data.

/** Its message is for the user. */
export class DownloadError extends Error {}

const BROKEN_OFF = "A download failed. Check your connection.";
const DAMAGED = "A download was cut short or damaged. Check your connection.";
const STALLED = "A download has stalled. Check your connection.";
const STALL_MS = 30_000;

/** Of any download, since on a slow line one may wait while another arrives. */
let lastActivity = 0;

/** `path` is from the site's folder, which is the one above this script's. */
export const located = (path: string) => new URL(`../${path}`, location.href).href;

/**
 * A packed file, unpacked, so that its size does not depend on whether the host compresses. It is zlib and not gzip,
 * which some hosts recognise and have the browser unpack. `count` hears of each part that arrives.
 */
export async function download(path: string, count?: (bytes: number) => void) {
  const stalled = new AbortController();
  const fail = (why: string) => {
    throw new DownloadError(stalled.signal.aborted ? STALLED : why);
  };
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(part, onwards) {
      lastActivity = performance.now();
      count?.(part.length);
      onwards.enqueue(part);
    },
  });
  lastActivity = performance.now();
  const watching = setInterval(() => performance.now() - lastActivity > STALL_MS && stalled.abort(), 1000);
  try {
    const response = await fetch(located(path), { signal: stalled.signal }).catch(() => fail(BROKEN_OFF));
    if (!response.ok) fail(`This site did not send ${path} (error ${response.status}).`);
    const unpacked = response.body?.pipeThrough(counter).pipeThrough(new DecompressionStream("deflate"));
    return await new Response(unpacked).arrayBuffer().catch(() => fail(DAMAGED));
  } finally {
    clearInterval(watching);
  }
}

/** One of Pyodide's scripts. They are renamed, since many hosts send an .mjs file as something that will not run. */
export function downloadScript(name: string) {
  return import(located(`${BUILD.pyodide}/${name}.js`)).catch((error) => {
    throw error instanceof TypeError ? new DownloadError(BROKEN_OFF) : error;
  });
}
