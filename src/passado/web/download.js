import { h } from "./dom.js";

/** Hand the user a TOML file, named after a title. @param {string} title @param {Blob} file */
export function saveAs(title, file) {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  const href = URL.createObjectURL(file);
  h("a", { href, download: `${words?.join("-") ?? "passado"}.toml` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
