import { GridPaper } from "../grid/grid-paper.js";
import { html } from "../html.js";
import { SheetPaper } from "../sheet/sheet-paper.js";

/**
 * A panel as a decoration, with nothing to press or to read out.
 * @param {{panel: import("../types.js").Panel}} props
 */
export function Picture({ panel }) {
  if (panel.type === "list")
    return html`<ul class="written-lines" aria-hidden="true">${panel.lines.slice(0, 6).map((line) => html`<li>${line}</li>`)}</ul>`;
  return html`<div aria-hidden="true"><${panel.type === "grid" ? GridPaper : SheetPaper} panel=${panel} turn=${null} /></div>`;
}
