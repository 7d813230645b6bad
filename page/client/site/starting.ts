// Starts a worker, and turns every way in which that can go wrong into a message from it.

const NO_SCRIPT = "Its script could not be loaded. Check your connection.";
const SILENT = "It never finished starting, as happens when memory is short. Close other tabs and apps.";
/** They are counted and not timed, since a phone freezes a tab in the background. */
const SILENT_SECONDS = 120;

/** Gives the function that sends to it. It runs until `closed` fires. */
export function startWorker(name: "table" | "lab", closed: AbortSignal, hear: (message: FromWorker) => void) {
  const stop = (why: string) => hear({ event: "stopped", why });
  let worker: Worker;
  try {
    worker = new Worker(BUILD.worker, { type: "module", name });
  } catch (error) {
    setTimeout(stop, 0, `This browser would not start it: ${error}`);
    return () => {};
  }
  let silence = 0;
  // A browser may end a worker without a word.
  const watching = setInterval(() => document.hidden || ++silence < SILENT_SECONDS || stop(SILENT), 1000);
  worker.onerror = ({ message }) => stop(message ? `The browser says: ${message}` : NO_SCRIPT);
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    silence = 0;
    if (data.event === "ready") clearInterval(watching);
    hear(data);
  };
  closed.addEventListener("abort", () => {
    clearInterval(watching);
    worker.terminate();
  });
  worker.postMessage(navigator.maxTouchPoints);
  return (message: ToWorker) => worker.postMessage(message);
}
