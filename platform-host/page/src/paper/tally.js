import { html } from "../base/html.js";

/** @import { Tally } from "../base/types.js" */

/** @param {{tally: Tally}} props */
export function TallyView({ tally }) {
  return html`
    <p class="tally">
      <span>${tally.label}</span>
      <span class="bars" aria-hidden="true">${tally.bars.map((bar) => html`<${Bar} ...${bar} />`)}</span>
    </p>`;
}

/** @param {Tally["bars"][number]} props */
export function Bar({ length, crossedOut, shape }) {
  const boxes = shape
    ?.split("/")
    .flatMap((signs, row) =>
      [...signs].map(
        (sign, column) =>
          sign !== "." &&
          html`<i class=${sign === "H" ? "marked" : ""} style=${{ gridArea: `${row + 1} / ${column + 1}` }} />`,
      ),
    );
  return html`<span class="bar ${shape ? "shaped" : ""} ${crossedOut ? "crossed-out" : ""}">${boxes ?? Array.from({ length }, () => html`<i />`)}</span>`;
}
