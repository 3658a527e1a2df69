import { useContext, useState } from "preact/hooks";
import type { Half } from "../../base/wire";
import { t } from "../../base/words";
import { SheetRotation, viewBoxOf } from "./rotation";

const FRAME = { left: -61, top: -1, right: 61, bottom: 61 };
const FIGURE = "M0 7v15M-9 16l9-4 9 4M-6 32l6-10 6 10";

/**
 * A little sheet on which a dot is drawn, and folded onto a figure. It is no part of the real one, so it helps nobody
 * to aim. A tap plays it again.
 */
export function Mirror({ own }: { own: Half }) {
  const [showing, setShowing] = useState(0);
  const rotation = useContext(SheetRotation);
  return (
    <button type="button" class="mirror" aria-label={t("aim.mirror")} onClick={() => setShowing(showing + 1)}>
      <svg key={showing} viewBox={viewBoxOf(FRAME, rotation)} aria-hidden="true">
        <g transform={`rotate(${rotation}) scale(${own === "left" ? 1 : -1} 1)`}>
          <rect class="leaf" width="60" height="60" />
          <g class="ink-enemy" transform="translate(36 22)">
            <circle class="ruled tinted" r="7" />
            <path class="ruled" d={FIGURE} />
          </g>
          <g class="print ink-hit">
            <circle class="inked" cx="36" cy="22" r="3" />
          </g>
          <g class="turning">
            <rect class="leaf" x="-60" width="60" height="60" />
            <circle class="dot inked ink-own" cx="-36" cy="22" r="3" />
          </g>
          <path class="print ruled ink-hit" d="M-31 18Q0-2 27 15M21 7l6 8-10 0" />
        </g>
      </svg>
    </button>
  );
}
