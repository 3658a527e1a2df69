import { useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { Dialog } from "../../base/parts.js";
import { t } from "../../base/words.js";
import { worded } from "../setup/settings.js";
import { FormulaEditor } from "./formula-editor.js";

/** @import { Draft, Form } from "../../base/types.js" */
/** @import { Edit } from "../setup/settings.js" */
/** @import { FormulaField } from "./types.js" */
/** @typedef {{formula: string, sentence: string}} Wording */

const STANDARD = { formula: "standard", sentence: "" };

/**
 * The formulas in force, and the examples and questions that another can begin from.
 * @param {{questions: FormulaField[], form: Form, draft: Draft, edit: Edit}} props
 */
export function Formulas({ questions, form, draft, edit }) {
  const [picked, setPicked] = useState({ key: "" });
  const [clash, setClash] = useState(
    /** @type {{question: FormulaField, own: Wording, example: Wording} | null} */ (null),
  );
  /** @type {(question: FormulaField, wording: Wording) => void} */
  const write = ({ key, sentenceKey }, { formula, sentence }) => {
    edit((settings) => ({ ...worded(settings, sentenceKey, sentence), [key]: formula }));
    setClash(null);
    setPicked({ key });
  };
  /** @type {(question: FormulaField, example: Wording) => () => void} */
  const pick = (question, example) => () => {
    const own = ownWording(question, draft);
    if (own) setClash({ question, own, example });
    else write(question, example);
  };
  const free = questions.filter(({ key, written }) => !written.some((each) => each.key === key));
  return html`
    ${questions.flatMap((question) =>
      question.written.map(
        (
          written,
        ) => html`<${FormulaEditor} key=${written.key} question=${question} written=${written} seats=${form.seats}
          picked=${picked.key === written.key && picked} draft=${draft} edit=${edit} />`,
      ),
    )}
    <section class="paper">
      <h2>${t("formulas.add")}</h2>
      <p class="aside">${t("formulas.what")}</p>
      <div class="examples">
        ${questions.flatMap((question) =>
          question.examples.map(
            (example) =>
              html`<button type="button" onClick=${pick(question, example)}>${example.sentence}<code>${example.formula}</code></button>`,
          ),
        )}
      </div>
      ${
        free.length > 0 &&
        html`<details open=${questions.every(({ examples }) => examples.length === 0)}>
          <summary>${t("formulas.own")}</summary>
          <div class="examples">
            ${free.map((question) => html`<button type="button" onClick=${pick(question, STANDARD)}><span><${Icon} name="plus" /> ${question.meaning}</span></button>`)}
          </div>
        </details>`
      }
    </section>
    ${
      clash &&
      html`<${Dialog} title=${t("formulas.replace-title")} onClose=${() => setClash(null)}>
        <p>${t("formulas.only-one")}</p>
        <div class="examples">
          ${choice("formulas.keep-own", clash.own, () => setClash(null))}
          ${choice("formulas.take-example", clash.example, () => write(clash.question, clash.example))}
        </div>
      <//>`
    }`;
}

/** @type {(label: string, wording: Wording, onChoose: () => void) => unknown} */
const choice = (label, { formula, sentence }, onChoose) =>
  html`<button type="button" onClick=${onChoose}><strong>${t(label)}</strong>${sentence}<code>${formula}</code></button>`;

/**
 * The question's formula for all seats, if somebody has written any of it or of its sentence.
 * @type {(question: FormulaField, draft: Draft) => Wording | undefined}
 */
export function ownWording({ key, sentenceKey, written, examples }, draft) {
  const stored = written.find((each) => each.key === key);
  const formula = draft.settings[key] ?? stored?.formula ?? "";
  const sentence = draft.settings[sentenceKey] ?? stored?.sentence ?? "";
  const ready = [{ formula: "", sentence: "" }, STANDARD, ...examples];
  const borrowed = ready.some((each) => each.formula === formula) && ready.some((each) => each.sentence === sentence);
  return borrowed ? undefined : { formula, sentence };
}
