import { useMemo, useState } from "preact/hooks";
import { html } from "../../base/html.js";

/** @import { Point, Shape, SheetMark, SheetPanel } from "../../base/types.js" */

const PEN = 0.6;
const HAIRLINE = 0.45;

/** @param {Point[]} points */
const listed = (points) => points.map(({ x, y }) => `${x},${y}`).join(" ");

/** @param {SheetMark} mark */
export const identityOf = (mark) => JSON.stringify([mark.ink, mark.shapes, mark.captions]);

/**
 * Shapes to their exact extent, with no wobble: what is drawn is what the referee judges by.
 * @param {{shapes: Shape[], at?: Point}} props
 */
export function Shapes({ shapes, at }) {
  return html`<g transform=${at && `translate(${at.x} ${at.y})`}>${shapes.map(shapeView)}</g>`;
}

/** @param {Shape} shape */
function shapeView(shape) {
  switch (shape.type) {
    case "line":
      return html`<polyline pathLength="1" class="ruled" points=${listed([shape.points[0], ...shape.points])} stroke-width=${shape.width || HAIRLINE} />`;
    case "area":
      return html`<polygon pathLength="1" class="ruled tinted" points=${listed(shape.corners)} stroke-width=${PEN} />`;
    case "disc":
      return html`<circle pathLength="1" class="ruled ${shape.solid ? "inked" : "tinted"}" cx=${shape.centre.x} cy=${shape.centre.y}
        r=${Math.max(0.01, (shape.diameter - PEN) / 2)} stroke-width=${PEN} />`;
  }
}

/** @param {SheetMark["captions"][number]} props */
export function Caption({ centre, text, size }) {
  return html`<text class="lettered" transform="translate(${centre.x} ${centre.y}) scale(${size / 8})">${text}</text>`;
}

/**
 * The blank sheet with its crease and marks. Its children lie on top, in the sheet's own millimetres. It is never
 * turned, so that figures stand upright however a phone is held.
 * @param {{panel: SheetPanel, fresh?: SheetMark[], crop?: string, children?: import("preact").ComponentChildren}} props
 */
export function SheetPaper({ panel, fresh = [], crop, children }) {
  const byKey = useMemo(() => new Map(panel.marks.map((mark) => [identityOf(mark), mark])), [panel]);
  // What was there to begin with is not drawn again, since the sheet is laid out anew after every fold.
  const [dry] = useState(byKey);
  const drawn = useMemo(
    () => html`
      <g class="drawn" aria-hidden="true">
        ${[...byKey].map(([key, mark]) => html`<g key=${key} class="ink-${mark.ink} ${dry.has(key) ? "" : "wet"}"><${Shapes} shapes=${mark.shapes} /></g>`)}
        ${panel.marks.map((mark) => mark.captions.map((caption) => html`<g class="ink-${mark.ink}"><${Caption} ...${caption} /></g>`))}
      </g>`,
    [panel],
  );
  return html`
    <svg class="sheet" viewBox=${crop ?? `0 0 ${panel.width} ${panel.height}`}>
      <g>
        ${panel.creased && html`<path class="crease" d="M${panel.width / 2} 0V${panel.height}" />`}
        ${drawn}
        ${fresh.map((mark) => html`<g class="ink-${mark.ink}"><${Shapes} shapes=${mark.shapes} /></g>`)}
        ${children}
      </g>
    </svg>`;
}
