import { createContext } from "preact";
import { useContext, useId, useState } from "preact/hooks";
import { withValue } from "../../base/events";
import type { Settings } from "../../base/types";
import type { Fault, OptionField } from "../../base/wire";
import { t } from "../../base/words";

/** The field that makes the set-up unplayable, if a single one does. */
export const FaultContext = createContext<Fault | null>(null);

/** Says what is wrong with the value under this key, if anything is. */
export function Cause({ of }: { of: string }) {
  const fault = useContext(FaultContext);
  return fault?.key === of ? <p class="cause">{fault.cause}</p> : null;
}

type OptionFieldsProps = {
  fields: OptionField[];
  typed: Settings;
  onSet: (key: string, text: string) => void;
};

/** A control for each option, made from its type. */
export function OptionFields({ fields, typed, onSet }: OptionFieldsProps) {
  if (fields.length === 0) return null;
  return (
    <div class="fields">
      {fields.map((field) => (
        <div key={field.key} class={`field of-${field.type}`}>
          <Field
            field={field}
            value={typed[field.key] ?? field.value}
            onSet={(text: string) => onSet(field.key, text)}
          />
          <Cause of={field.key} />
        </div>
      ))}
    </div>
  );
}

type FieldProps = { field: OptionField; value: string; onSet: (text: string) => void };

function Field({ field, value, onSet }: FieldProps) {
  const id = useId();
  const take = withValue(onSet);
  // The box must stay while what is typed passes through a named value, as 5+30 does through 5+3.
  const [typing, setTyping] = useState(false);
  const choose = withValue((chosen) => {
    setTyping(chosen === "" && field.type === "word");
    onSet(chosen);
  });
  const invalid = useContext(FaultContext)?.key === field.key;
  if (field.unused) {
    return (
      <p class="unused-option">
        {field.name}
        <span class="aside">{field.unused}</span>
      </p>
    );
  }
  if (field.type === "flag") {
    return (
      <label class="tick">
        <input type="checkbox" checked={value === "true"} onChange={() => onSet(String(value !== "true"))} />
        {field.name}
      </label>
    );
  }
  if (field.type === "range" || field.type === "length") return <Stepper field={field} value={value} onSet={onSet} />;
  const text = (name: string) => (
    <label>
      <span>{name}</span>
      <input type="text" aria-invalid={invalid} value={value} onInput={take} />
    </label>
  );
  if (field.choices.length === 0) return text(field.name);
  const own = field.own ?? t("setup.own-word");
  const named = !typing && field.choices.some((choice) => choice.value === value);
  return (
    <>
      <label for={id}>{field.name}</label>
      <select id={id} value={named ? value : ""} onChange={choose}>
        {field.choices.map((choice) => (
          <option value={choice.value}>{choice.name}</option>
        ))}
        {field.type === "word" && <option value="">{own}</option>}
      </select>
      {!named && text(own)}
    </>
  );
}

/** A number that can be set with no keyboard. Whoever has one types it, so the buttons are for fingers alone. */
function Stepper({ field: { key, name, type, least = 0, most = Infinity }, value, onSet }: FieldProps) {
  const id = useId();
  const number = Number(value.replace(",", ".")) || 0;
  const button = (step: number, sign: string) => {
    const next = Math.max(least, Math.min(most, Math.round((number + step) * 100) / 100));
    return (
      <button
        type="button"
        tabIndex={-1}
        aria-hidden="true"
        disabled={String(next) === value}
        onClick={() => onSet(String(next))}
      >
        {sign}
      </button>
    );
  };
  const kind = type === "range" ? { type: "number", min: least, max: most } : { type: "text", inputmode: "decimal" };
  return (
    <>
      <label for={id}>{name}</label>
      <div class="stepper">
        {button(-1, "−")}
        <input
          id={id}
          {...kind}
          aria-invalid={useContext(FaultContext)?.key === key}
          value={value}
          onInput={withValue(onSet)}
        />
        {button(1, "+")}
      </div>
    </>
  );
}
