// Files from the user, and for the user.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { reporting } from "./actions.ts";
import { Button } from "./buttons.tsx";
import { fileName } from "./text.ts";

export function download(name: string, blob: Blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Hands the user a TOML file, named after a title. */
export function saveAs(title: string, text: string) {
  download(fileName(title, "toml"), new Blob([text], { type: "application/toml" }));
}

/** A file's name, and its bytes in base 64. */
export function upload(file: File) {
  return new Promise<{ name: string; data: string }>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: `${reader.result}`.split("base64,")[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

type Props = {
  id: string;
  multiple?: boolean;
  onOpen: (files: File[]) => unknown;
  children: ComponentChildren;
};

/** The picker takes any file: given `accept`, iOS greys out kinds that it does not know, such as TOML. */
export function FileButton({ id, multiple, onOpen, children }: Props) {
  const input = useRef<HTMLInputElement>(null);
  // Each opening gets a new input, since an old one reports no change if the same file is picked again.
  const [openings, setOpenings] = useState(0);
  function picked() {
    const files = [...(input.current?.files ?? [])];
    setOpenings(openings + 1);
    if (files.length) reporting(() => onOpen(files));
  }
  return (
    <>
      <Button id={id} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input key={openings} ref={input} type="file" hidden multiple={multiple} onChange={picked} />
    </>
  );
}
