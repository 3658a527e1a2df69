import { useState } from "preact/hooks";
import { Icon } from "../../base/icon";
import { Dialog } from "../../base/parts";
import type { Draft } from "../../base/types";
import type { FormulaField, SetupForm } from "../../base/wire";
import { t } from "../../base/words";
import { type Edit, worded } from "../form/settings";
import { FormulaEditor } from "./formula-editor";

type Wording = { formula: string; sentence: string };

const STANDARD = { formula: "standard", sentence: "" };

type FormulasProps = {
  questions: FormulaField[];
  form: SetupForm;
  draft: Draft;
  edit: Edit;
};

/** The formulas in force, and the examples and questions that another can begin from. */
export function Formulas({ questions, form, draft, edit }: FormulasProps) {
  const [picked, setPicked] = useState({ key: "" });
  const [clash, setClash] = useState<{ question: FormulaField; own: Wording; example: Wording } | null>(null);
  const write = ({ key, sentenceKey }: FormulaField, { formula, sentence }: Wording) => {
    edit((settings) => ({ ...worded(settings, sentenceKey, sentence), [key]: formula }));
    setClash(null);
    setPicked({ key });
  };
  const pick = (question: FormulaField, example: Wording) => () => {
    const own = ownWording(question, draft);
    if (own) setClash({ question, own, example });
    else write(question, example);
  };
  const free = questions.filter(({ key, written }) => !written.some((each) => each.key === key));
  return (
    <>
      {questions.flatMap((question) =>
        question.written.map((written) => (
          <FormulaEditor
            key={written.key}
            question={question}
            written={written}
            seats={form.seats}
            picked={picked.key === written.key && picked}
            draft={draft}
            edit={edit}
          />
        )),
      )}
      <section class="paper">
        <h2>{t("formulas.add")}</h2>
        <p class="aside">{t("formulas.what")}</p>
        <div class="examples">
          {questions.flatMap((question) =>
            question.examples.map((example) => (
              <button type="button" onClick={pick(question, example)}>
                {example.sentence}
                <code>{example.formula}</code>
              </button>
            )),
          )}
        </div>
        {free.length > 0 && (
          <details open={questions.every(({ examples }) => examples.length === 0)}>
            <summary>{t("formulas.own")}</summary>
            <div class="examples">
              {free.map((question) => (
                <button type="button" onClick={pick(question, STANDARD)}>
                  <span>
                    <Icon name="plus" /> {question.meaning}
                  </span>
                </button>
              ))}
            </div>
          </details>
        )}
      </section>
      {clash && (
        <Dialog title={t("formulas.replace-title")} onClose={() => setClash(null)}>
          <p>{t("formulas.only-one")}</p>
          <div class="examples">
            {choice("formulas.keep-own", clash.own, () => setClash(null))}
            {choice("formulas.take-example", clash.example, () => write(clash.question, clash.example))}
          </div>
        </Dialog>
      )}
    </>
  );
}

const choice = (label: string, { formula, sentence }: Wording, onChoose: () => void) => (
  <button type="button" onClick={onChoose}>
    <strong>{t(label)}</strong>
    {sentence}
    <code>{formula}</code>
  </button>
);

/** The question's formula for all seats, if somebody has written any of it or of its sentence. */
export function ownWording({ key, sentenceKey, written, examples }: FormulaField, draft: Draft): Wording | undefined {
  const stored = written.find((each) => each.key === key);
  const formula = draft.settings[key] ?? stored?.formula ?? "";
  const sentence = draft.settings[sentenceKey] ?? stored?.sentence ?? "";
  const ready = [{ formula: "", sentence: "" }, STANDARD, ...examples];
  const borrowed = ready.some((each) => each.formula === formula) && ready.some((each) => each.sentence === sentence);
  return borrowed ? undefined : { formula, sentence };
}
