import { useState } from "preact/hooks";
import { post } from "../../base/api";
import { submitting, withValue } from "../../base/events";
import { Icon } from "../../base/icon";
import { Problem } from "../../base/parts";
import { useAction } from "../../base/requests";
import type { Draft, Settings } from "../../base/types";
import type { PieceTable, SetupForm } from "../../base/wire";
import { t } from "../../base/words";
import { type Edit, edited, seatOf } from "../setup/settings";
import { freshPiece, keysFor } from "./new-piece";
import { PieceEditor } from "./piece-editor";

type PiecesProps = {
  tables: PieceTable[];
  form: SetupForm;
  draft: Draft;
  edit: Edit;
};

/** The players' own pieces, of which one is open at a time. */
export function Pieces({ tables, form, draft, edit }: PiecesProps) {
  const [chosen, setOpen] = useState<string | null>(null);
  const open = chosen ?? tables[0].pieces[0]?.key;
  const add = async (name: string, table: PieceTable): Promise<void> => {
    const [plain, other] = keysFor(name, table);
    const adding =
      (key: string) =>
      (settings: Settings): Settings => ({ ...settings, ...freshPiece(key, name, table) });
    const tried = await post("/api/setups", { body: edited(draft, form, adding(plain)) });
    const key = tried.form.refusal === null ? plain : other;
    edit(adding(key));
    setOpen(key);
  };
  return tables.map((table) => (
    <section key={table.key} class="paper">
      <h2>{table.name}</h2>
      {table.pieces.map((piece) => {
        const name = piece.fields[0].value || piece.key.split(".").at(-1);
        const seat = seatOf(piece.key);
        return (
          <article key={piece.key} class="made">
            <h3>
              <button
                type="button"
                class="quiet flat"
                aria-expanded={piece.key === open}
                onClick={() => setOpen(piece.key === open ? "" : piece.key)}
              >
                <bdi>{name}</bdi>
                {seat > 0 && <span class="aside">{t("workshop.only", seat)}</span>}
              </button>
            </h3>
            {piece.key === open && (
              <PieceEditor
                piece={piece}
                sought={chosen !== null}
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
      <p class="aside">{t("workshop.usual-pieces")}</p>
    </section>
  ));
}

function NewPiece({ table, onAdd }: { table: PieceTable; onAdd: (name: string, table: PieceTable) => Promise<void> }) {
  const [name, setName] = useState("");
  const { busy, failure, run } = useAction();
  const add = async () => {
    await onAdd(name.trim() || t("workshop.nameless"), table);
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
