import { useState } from "preact/hooks";
import { post } from "../../base/api.js";
import { submitting, withValue } from "../../base/events.js";
import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { Problem } from "../../base/parts.js";
import { useAction } from "../../base/requests.js";
import { t } from "../../base/words.js";
import { edited, seatOf } from "../setup/settings.js";
import { freshPiece, keysFor } from "./new-piece.js";
import { PieceEditor } from "./piece-editor.js";

/** @import { Draft, Form, Settings } from "../../base/types.js" */
/** @import { Edit } from "../setup/settings.js" */
/** @import { PieceTable } from "./types.js" */

/**
 * The players' own pieces, of which one is open at a time.
 * @param {{tables: PieceTable[], form: Form, draft: Draft, edit: Edit}} props
 */
export function Pieces({ tables, form, draft, edit }) {
  const [chosen, setOpen] = useState(/** @type {string | null} */ (null));
  const open = chosen ?? tables[0].pieces[0]?.key;
  /** @type {(name: string, table: PieceTable) => Promise<void>} */
  const add = async (name, table) => {
    const [plain, other] = keysFor(name, table);
    /** @type {(key: string) => (settings: Settings) => Settings} */
    const adding = (key) => (settings) => ({ ...settings, ...freshPiece(key, name, table) });
    const tried = await post("setups", edited(draft, form, adding(plain)));
    const key = tried.form.refusal === null ? plain : other;
    edit(adding(key));
    setOpen(key);
  };
  return tables.map(
    (table) => html`
      <section key=${table.key} class="paper">
        <h2>${table.name}</h2>
        ${table.pieces.map((piece) => {
          const name = piece.fields[0].value || piece.key.split(".").at(-1);
          const seat = seatOf(piece.key);
          return html`
            <article key=${piece.key} class="made">
              <h3>
                <button type="button" class="quiet flat" aria-expanded=${piece.key === open} onClick=${() => setOpen(piece.key === open ? "" : piece.key)}>
                  <bdi>${name}</bdi>${seat > 0 && html`<span class="aside">${t("workshop.only", seat)}</span>`}
                </button>
              </h3>
              ${piece.key === open && html`<${PieceEditor} piece=${piece} sought=${chosen !== null} table=${table} seats=${form.seats} draft=${draft} edit=${edit} onMoved=${setOpen} />`}
            </article>`;
        })}
        <${NewPiece} table=${table} onAdd=${add} />
        <p class="aside">${t("workshop.usual-pieces")}</p>
      </section>`,
  );
}

/** @param {{table: PieceTable, onAdd: (name: string, table: PieceTable) => Promise<void>}} props */
function NewPiece({ table, onAdd }) {
  const [name, setName] = useState("");
  const { busy, failure, run } = useAction();
  const add = async () => {
    await onAdd(name.trim() || t("workshop.nameless"), table);
    setName("");
  };
  return html`
    <form class="new-piece" onSubmit=${submitting(() => run(add))}>
      <label class="stacked">
        <span>${t("workshop.name-it")}</span>
        <input type="text" maxlength="40" autocomplete="off" enterkeyhint="done" value=${name} onInput=${withValue(setName)} />
      </label>
      <button type="submit" class=${table.pieces.length === 0 ? "primary" : ""} disabled=${busy}><${Icon} name="plus" />${table.add}</button>
    </form>
    <${Problem} text=${failure} />`;
}
