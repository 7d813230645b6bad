// Figures in words. A rounded figure never claims certainty.

/** A share that was counted: only none at all is 0%, and only all of them 100%. @param {number} share */
export function percent(share, digits = 0) {
  return share === 0 || share === 1 ? `${(100 * share).toFixed(digits)}%` : estimate(share, digits);
}

/** A chance that was judged, and so is never certain. @param {number} chance */
export function estimate(chance, digits = 0) {
  const [text, least] = [(100 * chance).toFixed(digits), 10 ** -digits];
  if (Number(text) <= 0) return `<${least.toFixed(digits)}%`;
  return Number(text) >= 100 ? `>${(100 - least).toFixed(digits)}%` : `${text}%`;
}

/** @param {{is_share: boolean}} measure @param {number} value */
export function spell({ is_share }, value, digits = 1) {
  return is_share ? percent(value, digits) : value.toFixed(1);
}

/** The reach of its 95% interval, where that shows in so many digits.
 * @param {{is_share: boolean}} measure @param {Figure} figure */
export function margin({ is_share }, { low, high }, digits = 1) {
  const reach = (((is_share ? 100 : 1) * (high - low)) / 2).toFixed(digits);
  return Number(reach) ? ` ±${reach}` : "";
}
