import { useContext, useEffect, useRef } from "preact/hooks";
import { withValue } from "../../base/events";
import type { Draft } from "../../base/types";
import type { FormulaField, WrittenFormula } from "../../base/wire";
import { t } from "../../base/words";
import { Cause, FaultContext } from "../form/option-fields";
import { Owner } from "../form/owner";
import { type Edit, givenTo, isUnder, without, worded } from "../form/settings";

/** What a phone's keyboard hides, by the message that says what each does. */
const SIGNS = {
  is: " == ",
  more: " > ",
  less: " < ",
  and: " && ",
  or: " || ",
  when: " ? ",
  otherwise: " : ",
  plus: " + ",
  minus: " - ",
  times: " * ",
  open: "(",
  close: ")",
  size: "size(",
  sum: "sum(",
};

type FormulaEditorProps = {
  question: FormulaField;
  written: WrittenFormula;
  seats: number;
  /** A new object each time that it is picked, which brings it into sight. */
  picked: object | false;
  draft: Draft;
  edit: Edit;
};

export function FormulaEditor({ question, written, seats, picked, draft, edit }: FormulaEditorProps) {
  const { key, sentenceKey } = written;
  const formula = draft.settings[key] ?? written.formula;
  const sentence = draft.settings[sentenceKey] ?? written.sentence;
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (picked) field.current?.closest("section")?.scrollIntoView({ block: "start" });
  }, [picked]);

  const write = (text: string) => {
    // An example's sentence would no longer be true.
    const borrowed = question.examples.some((example) => example.sentence === sentence);
    edit((settings) => ({ ...(borrowed ? worded(settings, sentenceKey, "") : settings), [key]: text }), key);
  };
  const inserting = (text: string) => () => {
    const area = field.current;
    area?.setRangeText(text, area.selectionStart, area.selectionEnd, "end");
    write(area?.value ?? formula);
  };
  /** The keyboard stays up, and the caret where it was. */
  const keepFocus = (event: Event) => event.preventDefault();
  const remove = () => edit((settings) => without(settings, (other) => other === key || isUnder(other, sentenceKey)));

  return (
    <section class="paper formula">
      <h2>{question.meaning}</h2>
      <label class="stacked">
        <span>{t("formulas.formula", question.answer)}</span>
        <textarea
          ref={field}
          rows={2}
          maxlength={500}
          autocapitalize="off"
          autocomplete="off"
          autoCorrect="off"
          spellcheck={false}
          aria-invalid={useContext(FaultContext)?.key === key}
          value={formula}
          onInput={withValue(write)}
        />
      </label>
      <Cause of={key} />
      <div class="signs" onMouseDown={keepFocus}>
        {Object.entries(SIGNS).map(([name, sign]) => (
          <button type="button" onClick={inserting(sign)}>
            <code>{sign.trim()}</code>
            {t(`formulas.sign.${name}`)}
          </button>
        ))}
      </div>
      <details>
        <summary>{t("formulas.facts")}</summary>
        <div class="examples" onMouseDown={keepFocus}>
          {question.facts.map(({ name, kind, meaning }) => (
            <button type="button" onClick={inserting(name)}>
              <code>{name}</code>
              <span class="aside">
                {meaning} ({kind})
              </span>
            </button>
          ))}
        </div>
      </details>
      <label class="stacked">
        <span>{t("formulas.sentence")}</span>
        <input
          type="text"
          maxlength={300}
          value={sentence}
          onInput={withValue((words) => edit((settings) => worded(settings, sentenceKey, words), sentenceKey))}
        />
      </label>
      {question.ofEachSeat && (
        <Owner
          of={key}
          taken={question.written.map((each) => each.key)}
          seats={seats}
          onChoose={(seat: number) => edit((settings) => givenTo(settings, [key, sentenceKey], seat))}
        />
      )}
      <button type="button" class="quiet" onClick={remove}>
        {t("workshop.remove")}
      </button>
    </section>
  );
}
