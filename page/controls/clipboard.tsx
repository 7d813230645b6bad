import { useRef } from "preact/hooks";
import { Button } from "./buttons.tsx";
import { toast } from "./layers.tsx";
import { openSheet } from "./sheet.tsx";

/** Call it in the tap itself, with a promise if the text is still on its way: WebKit allows no copying later. */
export async function copy(text: string | Promise<string>) {
  const written = write(text).then(
    () => true,
    () => false,
  );
  const whole = await text;
  if ((await written) || copyByCommand(whole)) toast("Copied.");
  else openSheet("Copy", () => <CopyByHand text={whole} />);
}

/** It fails on plain HTTP, which is how a phone reaches a laptop. */
async function write(text: string | Promise<string>) {
  if (typeof text === "string" || !window.ClipboardItem) return navigator.clipboard.writeText(await text);
  const blob = text.then((whole) => new Blob([whole], { type: "text/plain" }));
  blob.catch(() => {}); // the caller hears of it from the text
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/** The older way, which needs no HTTPS. WebKit allows it only while something is selected. */
function copyByCommand(text: string) {
  let given = false;
  function give(event: ClipboardEvent) {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    given = true;
  }
  addEventListener("copy", give);
  getSelection()?.selectAllChildren(document.activeElement ?? document.body);
  document.execCommand("copy");
  getSelection()?.removeAllRanges();
  removeEventListener("copy", give);
  return given;
}

function CopyByHand({ text }: { text: string }) {
  const area = useRef<HTMLTextAreaElement>(null);
  function again() {
    area.current?.select();
    toast(document.execCommand("copy") ? "Copied." : "Your browser would not. Copy the selection.");
  }
  return (
    <>
      <textarea ref={area} readOnly rows={8} aria-label="The text" value={text} />
      <Button class="primary" onClick={again}>
        Copy
      </Button>
    </>
  );
}
