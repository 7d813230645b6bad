// Files from the user, and for the user.

import { button, h } from "./dom.js";

/** Hand the user a TOML file, named after a title. @param {string} title @param {string} text */
export function saveAs(title, text) {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  const href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
  h("a", { href, download: `${words?.join("-") ?? "passado"}.toml` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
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

/** @param {string} label @param {{accept: string, multiple?: boolean}} wanted @param {(files: File[]) => unknown} open */
export function fileButton(label, wanted, open, id = "upload") {
  const onchange = () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    return files.length && open(files);
  };
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "file", hidden: true, onchange, ...wanted });
  return [button(label, () => input.click(), { id }), input];
}
