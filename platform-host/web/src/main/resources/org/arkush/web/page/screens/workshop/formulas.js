import { useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { t } from "../../base/words.js";
import { worded } from "../setup/settings.js";
import { FormulaEditor } from "./formula-editor.js";

/** @import { Draft, Form } from "../../base/types.js" */
/** @import { Edit } from "../setup/settings.js" */
/** @import { FormulaField } from "./types.js" */

/**
 * The formulas in force, and the examples and questions that another can begin from.
 * @param {{questions: FormulaField[], form: Form, draft: Draft, edit: Edit}} props
 */
export function Formulas({ questions, form, draft, edit }) {
  const [picked, setPicked] = useState({ key: "" });
  /** @type {(question: FormulaField, formula: string, sentence: string) => () => void} */
  const pick =
    ({ key, sentenceKey }, formula, sentence) =>
    () => {
      edit((settings) => ({ ...worded(settings, sentenceKey, sentence), [key]: formula }));
      setPicked({ key });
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
            ({ sentence, formula }) =>
              html`<button type="button" onClick=${pick(question, formula, sentence)}>${sentence}<code>${formula}</code></button>`,
          ),
        )}
      </div>
      ${
        free.length > 0 &&
        html`<details open=${questions.every(({ examples }) => examples.length === 0)}>
          <summary>${t("formulas.own")}</summary>
          <div class="examples">
            ${free.map((question) => html`<button type="button" onClick=${pick(question, "standard", "")}><span><${Icon} name="plus" /> ${question.meaning}</span></button>`)}
          </div>
        </details>`
      }
    </section>`;
}
