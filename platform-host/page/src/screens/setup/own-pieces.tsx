import { useState } from "preact/hooks";
import { Icon } from "../../base/icon";
import { Dialog, Problem } from "../../base/parts";
import type { Draft } from "../../base/types";
import type { PieceTable, SetupForm } from "../../base/wire";
import { t } from "../../base/words";
import { nameOf, Pieces } from "../form/pieces";
import { type Edit, edited } from "../form/settings";
import { undone, type Work, withStep } from "../variants/work";

type OwnPiecesProps = { table: PieceTable; form: SetupForm; draft: Draft; onChange: (draft: Draft) => void };

/** Lists the pieces that the players have made up, and opens their editor without leaving the set-up screen. */
export function OwnPieces({ table, form, draft, onChange }: OwnPiecesProps) {
  const [isOpen, setOpen] = useState(false);
  const names = table.pieces.map(nameOf).join(", ");
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Icon name={names ? "pencil" : "plus"} />
        {names ? `${table.name}: ${names}` : table.name}
      </button>
      {isOpen && <Editor table={table} form={form} draft={draft} onChange={onChange} onClose={() => setOpen(false)} />}
    </>
  );
}

function Editor({ table, form, draft, onChange, onClose }: OwnPiecesProps & { onClose: () => void }) {
  const [steps, setSteps] = useState<Work>({ draft, earlier: [] });
  const moveTo = (next: Work) => {
    setSteps(next);
    onChange(next.draft);
  };
  const edit: Edit = (alter, typedInto) => moveTo(withStep({ ...steps, draft }, edited(draft, form, alter), typedInto));
  return (
    <Dialog title={table.name} onClose={onClose}>
      <Pieces table={table} form={form} draft={draft} edit={edit} />
      <footer class="pieces-footer">
        {/* A fault of one field is shown under that field. */}
        <Problem text={form.fault ? null : form.refusal} />
        <button type="button" disabled={steps.earlier.length === 0} onClick={() => moveTo(undone(steps))}>
          <Icon name="undo" />
          {t("workshop.undo")}
        </button>
        <button type="button" class={table.pieces.length > 0 ? "primary" : ""} onClick={onClose}>
          <Icon name="tick" />
          {t("pad.done")}
        </button>
      </footer>
    </Dialog>
  );
}
