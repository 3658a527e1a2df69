import type { Draft } from "../../base/types";
import type { RuleField } from "../../base/wire";
import { t } from "../../base/words";
import { OptionFields } from "./option-fields";
import { keyFor, without } from "./settings";

type HouseRulesProps = {
  rules: RuleField[];
  draft: Draft;
  onChange: (draft: Draft) => void;
  onSet: (key: string, text: string) => void;
};

export function HouseRules({ rules, draft, onChange, onSet }: HouseRulesProps) {
  const ticked = draft.rules ?? rules.filter((rule) => rule.on).map((rule) => rule.id);

  const toggle = (id: string) =>
    onChange({
      ...draft,
      rules: ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id],
      settings: without(draft.settings, (key) => keyFor(key, 0).startsWith(`${id}.`)),
    });

  return (
    <section class="paper">
      <h2>{t("setup.house-rules")}</h2>
      {rules.map((rule) => (
        <div class="house-rule" key={rule.id}>
          <label class="tick">
            <input
              type="checkbox"
              checked={ticked.includes(rule.id)}
              aria-describedby={`about-${rule.id}`}
              onChange={() => toggle(rule.id)}
            />
            <strong>{rule.name}</strong>
          </label>
          <p id={`about-${rule.id}`}>
            {rule.description} {rule.obstacle && <em class="obstacle">{rule.obstacle}</em>}
          </p>
          {ticked.includes(rule.id) && <OptionFields fields={rule.options} typed={draft.settings} onSet={onSet} />}
        </div>
      ))}
    </section>
  );
}
