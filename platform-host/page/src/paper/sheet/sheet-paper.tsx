import type { ComponentChildren } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import type { Point, Shape, SheetMark, SheetPanel } from "../../base/wire";
import { type CaptionedMark, placeCaptions } from "./captions";
import { boxOfSheet } from "./geometry";
import { marksOnOwnInk } from "./own-ink";
import { SheetRotation, viewBoxOf } from "./rotation";

const PEN = 0.6;
const HAIRLINE = 0.45;

const listed = (points: Point[]) => points.map(({ x, y }) => `${x},${y}`).join(" ");

export const identityOf = (mark: SheetMark) => JSON.stringify([mark.ink, mark.shapes, mark.captions]);

/** Shapes to their exact extent, with no wobble: what is drawn is what the referee judges by. */
export function Shapes({ shapes, at }: { shapes: Shape[]; at?: Point }) {
  return <g transform={at && `translate(${at.x} ${at.y})`}>{shapes.map(shapeView)}</g>;
}

function shapeView(shape: Shape) {
  switch (shape.type) {
    case "line":
      return (
        <polyline
          pathLength="1"
          class="ruled"
          points={listed([shape.points[0], ...shape.points])}
          stroke-width={shape.width || HAIRLINE}
        />
      );
    case "area":
      return <polygon pathLength="1" class="ruled tinted" points={listed(shape.corners)} stroke-width={PEN} />;
    case "disc":
      return (
        <circle
          pathLength="1"
          class={`ruled ${shape.solid ? "inked" : "tinted"}`}
          cx={shape.centre.x}
          cy={shape.centre.y}
          r={Math.max(0.01, (shape.diameter - PEN) / 2)}
          stroke-width={PEN}
        />
      );
  }
}

/** The captions of some marks. They stay upright however the sheet lies. */
export function Captions({ marks, panel }: { marks: CaptionedMark[]; panel: SheetPanel }) {
  const rotation = useContext(SheetRotation);
  return (
    <g transform={`rotate(${-rotation})`} aria-hidden="true">
      {placeCaptions(marks, panel, rotation).map(({ centre, text, size, ink }) => (
        <text class={`lettered ink-${ink}`} transform={`translate(${centre.x} ${centre.y}) scale(${size / 8})`}>
          {text}
        </text>
      ))}
    </g>
  );
}

type SheetPaperProps = {
  panel: SheetPanel;
  fresh?: SheetMark[];
  crop?: string;
  children?: ComponentChildren;
};

/** The blank sheet with its crease and marks. Its children lie on top, in the sheet's own millimetres. */
export function SheetPaper({ panel, fresh = [], crop, children }: SheetPaperProps) {
  const rotation = useContext(SheetRotation);
  const byKey = useMemo(() => new Map(panel.marks.map((mark) => [identityOf(mark), mark])), [panel]);
  // What was there to begin with is not drawn again, since the sheet is laid out anew after every fold.
  const [initial] = useState(byKey);
  const drawn = useMemo(() => {
    const onOwnInk = marksOnOwnInk(panel);
    const markView = ([key, mark]: [string, SheetMark]) => (
      <g key={key} class={`ink-${mark.ink} ${initial.has(key) ? "" : "wet"} ${onOwnInk.has(mark) ? "on-own-ink" : ""}`}>
        <Shapes shapes={mark.shapes} />
      </g>
    );
    return (
      <g class="drawn" aria-hidden="true">
        {[...byKey].map(markView)}
        <Captions marks={panel.marks} panel={panel} />
      </g>
    );
  }, [panel]);
  return (
    <svg class="sheet" viewBox={crop ?? viewBoxOf(boxOfSheet(panel), rotation)}>
      <g transform={`rotate(${rotation})`}>
        {panel.creased && <path class="crease" d={`M${panel.width / 2} 0V${panel.height}`} />}
        {drawn}
        {fresh.map((mark) => (
          <g class={`ink-${mark.ink}`}>
            <Shapes shapes={mark.shapes} />
          </g>
        ))}
        {children}
      </g>
    </svg>
  );
}
