import { useEffect, useRef } from "preact/hooks";
import { withValue } from "../../base/events.js";
import { html } from "../../base/html.js";
import { t } from "../../base/words.js";
import { DrawingPad } from "../../inputs/drawing-pad.js";
import { Cause, OptionFields } from "../setup/option-fields.js";
import { givenTo, isUnder, keyFor, seatOf, setterFor, without, worded } from "../setup/settings.js";
import { Owner } from "./owner.js";
import { ShapeEditor } from "./shape-editor.js";

/** @import { Draft, OptionField, Settings } from "../../base/types.js" */
/** @import { Edit } from "../setup/settings.js" */
/** @import { OwnPiece, PieceTable } from "./types.js" */

/**
 * One piece's look, its numbers and its owner.
 * @param {{piece: OwnPiece, sought: boolean, table: PieceTable, seats: number, draft: Draft, edit: Edit, onMoved: (key: string) => void}} props one that is `sought` comes into sight
 */
export function PieceEditor({ piece, sought, table, seats, draft, edit, onMoved }) {
  const [name, ...fields] = piece.fields;
  const pictured = fields.filter(({ type }) => type === "cells" || type === "drawn");
  /** @param {OptionField} field */
  const textOf = ({ key, value }) => draft.settings[key] ?? value;
  const top = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (sought) top.current?.parentElement?.scrollIntoView({ block: "start" });
  }, []);

  /**
   * What single players have of their own of a piece that all share.
   * @param {Settings} settings
   */
  const withoutExceptions = (settings) =>
    without(settings, (key) => seatOf(key) > 0 && isUnder(keyFor(key, 0), piece.key));
  /** @param {number} seat */
  const give = (seat) => {
    edit((settings) => givenTo(withoutExceptions(settings), [piece.key], seat));
    onMoved(keyFor(piece.key, seat));
  };
  const remove = () => edit((settings) => without(withoutExceptions(settings), (key) => isUnder(key, piece.key)));

  /** @type {(field: OptionField, index: number) => unknown} */
  const pictureEditor = (field, index) => {
    /** @param {string} text */
    const onChange = (text) => edit((settings) => ({ ...settings, [field.key]: text }));
    const beneath = pictured
      .slice(0, index)
      .filter(({ type }) => type === "drawn")
      .map(textOf);
    const editor = html`
      ${
        field.type === "cells"
          ? html`<${ShapeEditor} label=${field.name} shape=${textOf(field)} onChange=${onChange} />`
          : html`<${DrawingPad} ...${piece.canvases[field.key]} label=${field.name} path=${textOf(field)} beneath=${beneath} onChange=${onChange} />`
      }
      <${Cause} of=${field.key} />`;
    // Any further one is folded away, since a finger that means to scroll would draw on it.
    return index === 0
      ? html`<h4>${field.name}</h4>${editor}`
      : html`<details key=${field.key}><summary>${field.name}</summary>${editor}</details>`;
  };
  return html`
    <div ref=${top}>
      ${pictured.map(pictureEditor)}
      <${OptionFields} fields=${fields.filter((field) => !pictured.includes(field))} typed=${draft.settings} onSet=${setterFor(edit)} />
      <label class="stacked">
        <span>${name.name}</span>
        <input type="text" maxlength="40" autocomplete="off" value=${textOf(name)}
          onInput=${withValue((words) => edit((settings) => worded(settings, name.key, words), name.key))} />
      </label>
      ${table.ofEachSeat && html`<${Owner} of=${piece.key} taken=${table.pieces.map(({ key }) => key)} seats=${seats} onChoose=${give} />`}
      <button type="button" class="quiet" onClick=${remove}>${t("workshop.remove")}</button>
    </div>`;
}
