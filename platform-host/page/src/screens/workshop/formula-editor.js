import { useContext, useEffect, useRef } from "preact/hooks";
import { withValue } from "../../base/events.js";
import { html } from "../../base/html.js";
import { t } from "../../base/words.js";
import { Blamed, Cause } from "../setup/option-fields.js";
import { givenTo, isUnder, without, worded } from "../setup/settings.js";
import { Owner } from "./owner.js";

/** @import { Draft } from "../../base/types.js" */
/** @import { Edit } from "../setup/settings.js" */
/** @import { FormulaField, WrittenFormula } from "./types.js" */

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

/**
 * @param {object} props
 * @param {FormulaField} props.question
 * @param {WrittenFormula} props.written
 * @param {number} props.seats
 * @param {object | false} props.picked a new object each time that it is picked, which brings it into sight
 * @param {Draft} props.draft
 * @param {Edit} props.edit
 */
export function FormulaEditor({ question, written, seats, picked, draft, edit }) {
  const { key, sentenceKey } = written;
  const formula = draft.settings[key] ?? written.formula;
  const sentence = draft.settings[sentenceKey] ?? written.sentence;
  const field = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  useEffect(() => {
    if (picked) field.current?.closest("section")?.scrollIntoView({ block: "start" });
  }, [picked]);

  /** @param {string} text */
  const write = (text) => {
    // An example's sentence would no longer be true.
    const borrowed = question.examples.some((example) => example.sentence === sentence);
    edit((settings) => ({ ...(borrowed ? worded(settings, sentenceKey, "") : settings), [key]: text }), key);
  };
  /** @type {(text: string) => () => void} */
  const inserting = (text) => () => {
    const area = field.current;
    area?.setRangeText(text, area.selectionStart, area.selectionEnd, "end");
    write(area?.value ?? formula);
  };
  /**
   * The keyboard stays up, and the caret where it was.
   * @param {Event} event
   */
  const keepFocus = (event) => event.preventDefault();
  const remove = () => edit((settings) => without(settings, (other) => other === key || isUnder(other, sentenceKey)));

  return html`
    <section class="paper formula">
      <h2>${question.meaning}</h2>
      <label class="stacked">
        <span>${t("formulas.formula", question.answer)}</span>
        <textarea ref=${field} rows="2" maxlength="500" autocapitalize="off" autocomplete="off" autocorrect=${false} spellcheck=${false}
          aria-invalid=${useContext(Blamed)?.key === key} value=${formula} onInput=${withValue(write)} />
      </label>
      <${Cause} of=${key} />
      <div class="signs" onMouseDown=${keepFocus}>
        ${Object.entries(SIGNS).map(
          ([name, sign]) =>
            html`<button type="button" onClick=${inserting(sign)}><code>${sign.trim()}</code>${t(`formulas.sign.${name}`)}</button>`,
        )}
      </div>
      <details>
        <summary>${t("formulas.facts")}</summary>
        <div class="examples" onMouseDown=${keepFocus}>
          ${question.facts.map(
            ({ name, kind, meaning }) =>
              html`<button type="button" onClick=${inserting(name)}><code>${name}</code><span class="aside">${meaning} (${kind})</span></button>`,
          )}
        </div>
      </details>
      <label class="stacked">
        <span>${t("formulas.sentence")}</span>
        <input type="text" maxlength="300" value=${sentence}
          onInput=${withValue((words) => edit((settings) => worded(settings, sentenceKey, words), sentenceKey))} />
      </label>
      ${
        question.ofEachSeat &&
        html`<${Owner} of=${key} taken=${question.written.map((each) => each.key)} seats=${seats}
          onChoose=${(/** @type {number} */ seat) => edit((settings) => givenTo(settings, [key, sentenceKey], seat))} />`
      }
      <button type="button" class="quiet" onClick=${remove}>${t("workshop.remove")}</button>
    </section>`;
}
