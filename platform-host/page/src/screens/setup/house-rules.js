import { html } from "../../base/html.js";
import { t } from "../../base/words.js";
import { OptionFields } from "./option-fields.js";
import { keyFor, without } from "./settings.js";

/** @import { Draft, RuleField } from "../../base/types.js" */

/** @param {{rules: RuleField[], draft: Draft, onChange: (draft: Draft) => void, onSet: (key: string, text: string) => void}} props */
export function HouseRules({ rules, draft, onChange, onSet }) {
  const ticked = draft.rules ?? rules.filter((rule) => rule.on).map((rule) => rule.id);

  /** @param {string} id */
  const toggle = (id) =>
    onChange({
      ...draft,
      rules: ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id],
      settings: without(draft.settings, (key) => keyFor(key, 0).startsWith(`${id}.`)),
    });

  return html`
    <section class="paper">
      <h2>${t("setup.house-rules")}</h2>
      ${rules.map(
        (rule) => html`
          <div class="house-rule" key=${rule.id}>
            <label class="tick">
              <input type="checkbox" checked=${ticked.includes(rule.id)} aria-describedby="about-${rule.id}" onChange=${() => toggle(rule.id)} />
              <strong>${rule.name}</strong>
            </label>
            <p id="about-${rule.id}">${rule.description} ${rule.obstacle && html`<em class="obstacle">${rule.obstacle}</em>`}</p>
            ${ticked.includes(rule.id) && html`<${OptionFields} fields=${rule.options} typed=${draft.settings} onSet=${onSet} />`}
          </div>`,
      )}
    </section>`;
}
