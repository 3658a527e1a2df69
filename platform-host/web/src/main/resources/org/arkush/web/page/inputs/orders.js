import { useEffect, useRef, useState } from "preact/hooks";
import { html } from "../base/html.js";
import { t } from "../base/words.js";
import { FoldingSheet } from "../paper/sheet/folding-sheet.js";
import { asRect } from "../paper/sheet/geometry.js";
import { SheetPaper } from "../paper/sheet/sheet-paper.js";
import { SpokenPen } from "../paper/sheet/spoken.js";
import { ZoomableSheet } from "../paper/sheet/zoomable-sheet.js";
import { useAim } from "./aim.js";
import { Instruction } from "./instruction.js";
import { PlainPrompts } from "./plain-prompts.js";
import { InTray } from "./tray.js";

/** @import { Pen, Prompt, SheetPanel, Subject } from "../base/types.js" */
/** @import { Turn } from "../paper/sheet/geometry.js" */

/**
 * Where prompts have subjects, the player picks one and then one of its prompts.
 * @param {{panel: SheetPanel, folded?: SheetPanel, prompts: Prompt[], pen: Pen, turn: Turn}} props
 */
export function Orders({ panel, folded, prompts, pen, turn }) {
  const [wish, setWish] = useState({ subject: "", verb: "", fold: 0 });
  const fold = panel.lastFold?.number ?? 0;
  const spots = prompts.filter((prompt) => prompt.input.type === "spot");
  const subjects = [...new Map(spots.flatMap(subjectOf).map((subject) => [subject.id, subject])).values()];
  const chosen = subjects.find((subject) => subject.id === wish.subject && wish.fold === fold);
  const offered = spots.filter((prompt) => subjectOf(prompt)[0]?.id === chosen?.id);
  const active = offered.find((prompt) => prompt.verb === wish.verb) ?? offered[0];
  const aim = useAim(panel, active, pen, turn);

  // Whoever chose by a key gets the pen at once.
  const byKey = useRef(false);
  useEffect(() => {
    if (byKey.current) aim.focus();
    byKey.current = false;
  }, [wish]);
  /** @type {(subject: string, verb?: string) => (event: MouseEvent) => void} */
  const choose =
    (subject, verb = "") =>
    (event) => {
      byKey.current = event.detail === 0;
      setWish({ subject, verb, fold });
    };

  /** @param {Subject} subject */
  const handle = (subject) => html`
    <rect key=${subject.id} class="handle ${subject === chosen ? "chosen" : ""} ${chosen ? "" : "open"}" rx="4" ...${asRect(subject.box)} onClick=${choose(subject.id)} />`;
  /** @param {Subject} subject */
  const subjectButton = (subject) => html`
    <button type="button" key=${subject.id} aria-label=${subject.name} aria-pressed=${subject === chosen}
      onClick=${choose(subject === chosen ? "" : subject.id)}>${subject.id}</button>`;
  return html`
    <${Instruction} text=${active?.instruction ?? (subjects.length > 0 ? t("aim.choose") : prompts[0]?.instruction)} />
    <${ZoomableSheet} panel=${panel} turn=${turn}>
      ${
        folded?.lastFold
          ? html`<${FoldingSheet} key=${folded.lastFold.number} before=${panel} after=${folded} fold=${folded.lastFold} turn=${turn} />`
          : html`<${SheetPaper} panel=${panel} turn=${turn}>${aim.layer}${subjects.map(handle)}<//>`
      }
    <//>
    <${SpokenPen} sentences=${aim.whereabouts} />
    <${InTray}><div class="orders">
      ${aim.buttons}
      <div class="buttons">
        ${subjects.map(subjectButton)}
      </div>
      <div class="buttons">
        ${
          (chosen || offered.length > 1) &&
          offered.map(
            (prompt) =>
              html`<button type="button" key=${prompt.verb} aria-pressed=${prompt === active} onClick=${choose(chosen?.id ?? "", prompt.verb)}>${prompt.label}</button>`,
          )
        }
        <${PlainPrompts} prompts=${prompts} pen=${pen} />
      </div>
    </div><//>`;
}

/** @type {(prompt: Prompt) => Subject[]} */
const subjectOf = ({ input }) => (input.type === "spot" && input.subject ? [input.subject] : []);
