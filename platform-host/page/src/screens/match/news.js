import { useFitted } from "../../base/fitted.js";
import { html } from "../../base/html.js";
import { t } from "../../base/words.js";
import { condensed } from "./condensed.js";

/**
 * What has happened, and how things stand.
 * @param {{lines: string[], status: string[], title?: string}} props `title` stands there while there is nothing to tell
 */
export function News({ lines, status, title }) {
  return html`
    <div class="paper news" ref=${useFitted()} role="status" aria-label=${t("match.news")} tabindex="0">
      ${condensed(lines).map((line) => html`<p class="latest">${line} </p>`)}
      ${lines.length + status.length === 0 && html`<p class="title">${title}</p>`}
      ${status.length > 0 && html`<p class="standing">${status.join(" ")}</p>`}
    </div>`;
}
