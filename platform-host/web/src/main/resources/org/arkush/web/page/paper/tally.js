import { html } from "../base/html.js";

/** @param {{tally: import("../base/types.js").Tally}} props */
export function TallyView({ tally }) {
  return html`
    <p class="tally">
      <span>${tally.label}</span>
      <span class="bars" aria-hidden="true">
        ${tally.bars.map(
          (bar) =>
            html`<span class="bar ${bar.crossedOut ? "crossed-out" : ""}">${Array.from({ length: bar.length }, () => html`<i />`)}</span>`,
        )}
      </span>
    </p>`;
}
