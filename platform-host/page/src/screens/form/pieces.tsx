import { useState } from "preact/hooks";
import { post } from "../../base/api";
import { submitting, withValue } from "../../base/events";
import { Icon } from "../../base/icon";
import { Problem } from "../../base/parts";
import { useAction } from "../../base/requests";
import type { Draft, Settings } from "../../base/types";
import type { OwnPiece, PieceTable, SetupForm } from "../../base/wire";
import { t } from "../../base/words";
import { freshPiece, keysFor } from "./new-piece";
import { PieceEditor } from "./piece-editor";
import { type Edit, edited, seatOf } from "./settings";

type PiecesProps = {
  table: PieceTable;
  form: SetupForm;
  draft: Draft;
  edit: Edit;
};

export const nameOf = (piece: OwnPiece) => piece.fields[0].value || piece.key.split(".").at(-1);

/** The players' own pieces, of which one is open at a time. */
export function Pieces({ table, form, draft, edit }: PiecesProps) {
  const [chosen, setOpen] = useState<string | null>(null);
  const open = chosen ?? table.pieces[0]?.key;
  const add = async (name: string) => {
    const [plain, other] = keysFor(name, table);
    const adding =
      (key: string) =>
      (settings: Settings): Settings => ({ ...settings, ...freshPiece(key, name, table) });
    const tried = await post("/api/setups", { body: edited(draft, form, adding(plain)) });
    const key = tried.form.refusal === null ? plain : other;
    edit(adding(key));
    setOpen(key);
  };
  return (
    <>
      {table.pieces.map((piece) => {
        const seat = seatOf(piece.key);
        return (
          <article key={piece.key} class="own-piece">
            <h3>
              <button
                type="button"
                class="quiet flat"
                aria-expanded={piece.key === open}
                onClick={() => setOpen(piece.key === open ? "" : piece.key)}
              >
                <bdi>{nameOf(piece)}</bdi>
                {seat > 0 && <span class="aside">{t("workshop.only", seat)}</span>}
              </button>
            </h3>
            {piece.key === open && (
              <PieceEditor
                piece={piece}
                revealed={chosen !== null}
                table={table}
                seats={form.seats}
                draft={draft}
                edit={edit}
                onMoved={setOpen}
              />
            )}
          </article>
        );
      })}
      <NewPiece table={table} onAdd={add} />
    </>
  );
}

function NewPiece({ table, onAdd }: { table: PieceTable; onAdd: (name: string) => Promise<void> }) {
  const [name, setName] = useState("");
  const { busy, failure, run } = useAction();
  const add = async () => {
    await onAdd(name.trim() || t("workshop.nameless"));
    setName("");
  };
  return (
    <>
      <form class="new-piece" onSubmit={submitting(() => run(add))}>
        <label class="stacked">
          <span>{t("workshop.name-it")}</span>
          <input
            type="text"
            maxlength={40}
            autocomplete="off"
            enterkeyhint="done"
            value={name}
            onInput={withValue(setName)}
          />
        </label>
        <button type="submit" class={table.pieces.length === 0 ? "primary" : ""} disabled={busy}>
          <Icon name="plus" />
          {table.add}
        </button>
      </form>
      <Problem text={failure} />
    </>
  );
}
