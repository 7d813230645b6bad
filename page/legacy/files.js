// Files from the user, and for the user.

import { button, h } from "./dom.js";

/** @param {string} name @param {Blob} blob */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} title @param {string} extension */
export function fileName(title, extension) {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return `${words?.join("-") ?? "passado"}.${extension}`;
}

/** Hand the user a TOML file, named after a title. @param {string} title @param {string} text */
export function saveAs(title, text) {
  download(fileName(title, "toml"), new Blob([text], { type: "application/toml" }));
}

/** A file as a call takes it. @param {File} file @returns {Promise<{name: string, data: string}>} */
export function upload(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: `${reader.result}`.split("base64,")[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** The picker takes any file: given `accept`, iOS greys out kinds that it does not know, such as TOML.
 * @param {string} label @param {{multiple?: boolean}} wanted @param {(files: File[]) => unknown} open */
export function fileButton(label, { multiple }, open, id = "upload") {
  const onchange = () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    return files.length && open(files);
  };
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "file", hidden: true, multiple, onchange });
  return [button(label, () => input.click(), { id }), input];
}
