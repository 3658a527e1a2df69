import { html } from "../../base/html.js";
import { t } from "../../base/words.js";
import { hasPins } from "./grid-paper.js";
import { MarkView } from "./mark.js";

/** These explain themselves, and do not fit one cell. */
const LONG = ["link", "path", "patch"];

/** @param {{panels: import("../../base/types.js").GridPanel[]}} props */
export function Legend({ panels }) {
  const marks = panels.flatMap((panel) => panel.marks).filter(({ figure }) => !LONG.includes(figure.type));
  const samples = new Map(marks.map((mark) => [mark.label, mark]));
  if (samples.size === 0 || panels.every(hasPins)) return null;
  return html`
    <ul class="legend" aria-label=${t("match.legend")}>
      ${[...samples.values()].map(
        (mark) => html`
          <li key=${mark.label}>
            <svg viewBox="-1 -1 12 12" aria-hidden="true"><${MarkView} mark=${{ ...mark, cells: [[0, 0]] }} /></svg>
            ${mark.label}
          </li>`,
      )}
    </ul>`;
}
