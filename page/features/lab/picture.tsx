// A drawing on the page, as a file that looks the same anywhere.

import { type ComponentChild, h, render } from "preact";

const LOOKS = "fill stroke stroke-width stroke-dasharray opacity font-family font-size font-weight".split(
  " ",
);
const MARGIN = 16;

/** A copy that carries as attributes what the page's styles give it. */
function standingAlone(part: Node): ComponentChild {
  if (!(part instanceof Element)) return part.textContent;
  const style = getComputedStyle(part);
  const own = [...part.attributes].map(({ name, value }) => [name, value]);
  const looks = LOOKS.map((look) => [look, style.getPropertyValue(look)]);
  return h(part.localName, Object.fromEntries([...own, ...looks]), [...part.childNodes].map(standingAlone));
}

export function pictureOf(drawing: Element, caption: string) {
  const [wide, tall] = ["width", "height"].map((side) => Number(drawing.getAttribute(side)));
  const [width, height] = [Math.max(wide, 5.5 * caption.length) + 2 * MARGIN, tall + 3.5 * MARGIN];
  const { fill, fontFamily, backgroundColor } = getComputedStyle(drawing);
  const holder = document.createElement("div");
  render(
    // biome-ignore lint/a11y/noSvgWithoutTitle: the drawing in it has a label
    <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
      <rect width={width} height={height} fill={backgroundColor} />
      <g transform={`translate(${MARGIN} ${MARGIN})`}>{standingAlone(drawing)}</g>
      <text x={MARGIN} y={height - MARGIN} fill={fill} font-family={fontFamily} font-size={11}>
        {caption}
      </text>
    </svg>,
    holder,
  );
  return new Blob([new XMLSerializer().serializeToString(holder.children[0])], { type: "image/svg+xml" });
}
