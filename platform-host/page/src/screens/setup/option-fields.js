import { createContext } from "preact";
import { useContext, useId } from "preact/hooks";
import { withValue } from "../../base/events.js";
import { html } from "../../base/html.js";
import { t } from "../../base/words.js";

/** @import { Fault, OptionField, Settings } from "../../base/types.js" */

/** The field that the set-up is refused for, if one is. */
export const Blamed = createContext(/** @type {Fault | null} */ (null));

/**
 * Why the value under this key will not do, if that is so.
 * @param {{of: string}} props
 */
export function Cause({ of }) {
  const fault = useContext(Blamed);
  return fault?.key === of ? html`<p class="cause">${fault.cause}</p>` : null;
}

/**
 * A control for each option, made from its type.
 * @param {{fields: OptionField[], typed: Settings, onSet: (key: string, text: string) => void}} props
 */
export function OptionFields({ fields, typed, onSet }) {
  if (fields.length === 0) return null;
  return html`
    <div class="fields">
      ${fields.map(
        (field) => html`
          <div key=${field.key} class="field of-${field.type}">
            <${Field} field=${field} value=${typed[field.key] ?? field.value} onSet=${(/** @type {string} */ text) => onSet(field.key, text)} />
            <${Cause} of=${field.key} />
          </div>`,
      )}
    </div>`;
}

/** @typedef {{field: OptionField, value: string, onSet: (text: string) => void}} FieldProps */

/** @param {FieldProps} props */
function Field({ field, value, onSet }) {
  const take = withValue(onSet);
  const invalid = useContext(Blamed)?.key === field.key;
  if (field.type === "flag") {
    return html`
      <label class="tick">
        <input type="checkbox" checked=${value === "true"} onChange=${() => onSet(String(value !== "true"))} />
        ${field.name}
      </label>`;
  }
  if (field.type === "range" || field.type === "length")
    return html`<${Stepper} field=${field} value=${value} onSet=${onSet} />`;
  /** @param {string} name */
  const text = (name) =>
    html`<label><span>${name}</span><input type="text" aria-invalid=${invalid} value=${value} onInput=${take} /></label>`;
  if (field.choices.length === 0) return text(field.name);
  const named = field.choices.some((choice) => choice.value === value);
  return html`
    <label>
      <span>${field.name}</span>
      <select value=${named ? value : ""} onChange=${take}>
        ${field.choices.map((choice) => html`<option value=${choice.value}>${choice.name}</option>`)}
        ${field.type === "word" && html`<option value="">${t("setup.own-word")}</option>`}
      </select>
    </label>
    ${!named && text(t("setup.own-word"))}`;
}

/**
 * A number that can be set with no keyboard. Whoever has one types it, so the buttons are for fingers alone.
 * @param {FieldProps} props
 */
function Stepper({ field: { key, name, type, least = 0, most = Infinity }, value, onSet }) {
  const id = useId();
  const number = Number(value.replace(",", ".")) || 0;
  /** @type {(step: number, sign: string) => unknown} */
  const button = (step, sign) => {
    const next = Math.max(least, Math.min(most, Math.round((number + step) * 100) / 100));
    return html`<button type="button" tabindex="-1" aria-hidden="true" disabled=${String(next) === value} onClick=${() => onSet(String(next))}>${sign}</button>`;
  };
  const kind = type === "range" ? { type: "number", min: least, max: most } : { type: "text", inputmode: "decimal" };
  return html`
    <label for=${id}>${name}</label>
    <div class="stepper">
      ${button(-1, "−")}
      <input id=${id} ...${kind} aria-invalid=${useContext(Blamed)?.key === key} value=${value} onInput=${withValue(onSet)} />
      ${button(1, "+")}
    </div>`;
}
