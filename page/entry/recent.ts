/** Whether this browser has all that the page needs. */
export const isRecent =
  "DecompressionStream" in self &&
  "toSorted" in [] &&
  CSS.supports("selector(:has(a))") &&
  CSS.supports("color", "color-mix(in srgb, red, red)");
