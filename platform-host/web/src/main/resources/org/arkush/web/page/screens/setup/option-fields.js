import { withValue } from "../../base/events.js";
import { html } from "../../base/html.js";
import { t } from "../../base/words.js";

/** @import { OptionField } from "../../base/types.js" */

/**
 * A control for each option, made from its type.
 * @param {{fields: OptionField[], typed: Record<string, string>, onSet: (key: string, text: string) => void}} props
 */
export function OptionFields({ fields, typed, onSet }) {
  if (fields.length === 0) return null;
  return html`
    <div class="fields">
      ${fields.map(
        (field) => html`<${Field} key=${field.key} field=${field} value=${typed[field.key] ?? field.value}
          onSet=${(/** @type {string} */ text) => onSet(field.key, text)} />`,
      )}
    </div>`;
}

/** @param {{field: OptionField, value: string, onSet: (text: string) => void}} props */
function Field({ field, value, onSet }) {
  const take = withValue(onSet);
  if (field.type === "flag") {
    return html`
      <label class="tick">
        <input type="checkbox" checked=${value === "true"} onChange=${() => onSet(String(value !== "true"))} />
        ${field.name}
      </label>`;
  }
  if (field.choices.length === 0) {
    const control =
      field.type === "range"
        ? html`<input type="number" min=${field.least} max=${field.most} value=${value} onInput=${take} />`
        : html`<input type="text" inputmode=${field.type === "length" ? "decimal" : "text"} value=${value} onInput=${take} />`;
    return html`<label><span>${field.name}</span>${control}</label>`;
  }
  const named = field.choices.some((choice) => choice.value === value);
  return html`
    <label>
      <span>${field.name}</span>
      <select value=${named ? value : ""} onChange=${take}>
        ${field.choices.map((choice) => html`<option value=${choice.value}>${choice.name}</option>`)}
        ${field.type === "word" && html`<option value="">${t("setup.own-word")}</option>`}
      </select>
    </label>
    ${!named && html`<label><span>${t("setup.own-word")}</span><input type="text" value=${value} onInput=${take} /></label>`}`;
}
