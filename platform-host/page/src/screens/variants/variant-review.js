import { post } from "../../base/api.js";
import { html } from "../../base/html.js";
import { Problem, RulesInWords } from "../../base/parts.js";
import { useAction } from "../../base/requests.js";
import { t } from "../../base/words.js";

/** @import { Inspection, Session } from "../../base/types.js" */
/** @typedef {{file: File, inspection: Inspection}} Opened */

/**
 * @param {File} file
 * @returns {Promise<Opened>}
 */
export async function inspect(file) {
  return { file, inspection: await post(`variant-inspections?name=${encodeURIComponent(file.name)}`, file) };
}

/**
 * @param {File} file
 * @param {boolean} replace
 * @returns {Promise<string>} the id that it was saved under
 */
export async function save(file, replace) {
  return (await post(`variants?replace=${replace}&name=${encodeURIComponent(file.name)}`, file)).id;
}

/**
 * Shows a variant before it is saved, with how it differs from one that has the same id.
 * @param {{opened: Opened, session: Session, onSaved: (id: string) => void, children?: import("preact").ComponentChildren}} props
 */
export function VariantReview({ opened: { file, inspection }, session, onSaved, children }) {
  const { busy, failure, run } = useAction();
  const { taken, changes } = inspection;
  /** @type {(label: string, replace: boolean, look?: string) => unknown} */
  const button = (label, replace, look) =>
    html`<button type="button" class=${look} disabled=${busy} onClick=${() => run(async () => onSaved(await save(file, replace)))}>${t(label)}</button>`;

  return html`
    <h3>${inspection.name}</h3>
    <p>${inspection.description}</p>
    ${
      taken === "no"
        ? html`<${RulesInWords} lines=${inspection.explanation} />`
        : html`<p>${t(`variant.taken.${taken}`)}</p>`
    }
    ${
      changes.length > 0 &&
      html`<table>
        <thead><tr><th>${t("variant.subject")}</th><th>${t("variant.before")}</th><th>${t("variant.after")}</th></tr></thead>
        <tbody>${changes.map(({ subject, before, after }) => html`<tr><th scope="row">${subject}</th><td>${before}</td><td>${after}</td></tr>`)}</tbody>
      </table>`
    }
    <div class="buttons">
      ${session.operator && taken === "own" && button("variant.replace", true, "primary")}
      ${session.operator && button(taken === "no" ? "variant.save" : "variant.keep-both", false, taken === "own" ? "" : "primary")}
      ${children}
    </div>
    <${Problem} text=${failure} />`;
}
