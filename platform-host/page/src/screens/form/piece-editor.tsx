import { useEffect, useRef } from "preact/hooks";
import { withValue } from "../../base/events";
import type { Draft, Settings } from "../../base/types";
import type { OptionField, OwnPiece, PieceTable } from "../../base/wire";
import { t } from "../../base/words";
import { DrawingPad } from "../../inputs/drawing-pad";
import { Cause, OptionFields } from "./option-fields";
import { Owner } from "./owner";
import { type Edit, givenTo, isUnder, keyFor, seatOf, setterFor, without, worded } from "./settings";
import { ShapeEditor } from "./shape-editor";

type PieceEditorProps = {
  piece: OwnPiece;
  /** Whether it scrolls into view as it opens. */
  revealed: boolean;
  table: PieceTable;
  seats: number;
  draft: Draft;
  edit: Edit;
  onMoved: (key: string) => void;
};

/** Edits one piece: its look, its numbers, its name and its owner. */
export function PieceEditor({ piece, revealed, table, seats, draft, edit, onMoved }: PieceEditorProps) {
  const [name, ...fields] = piece.fields;
  const pictured = fields.filter(({ type }) => type === "cells" || type === "drawn");
  const textOf = ({ key, value }: OptionField) => draft.settings[key] ?? value;
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (revealed) top.current?.parentElement?.scrollIntoView({ block: "start" });
  }, []);

  /** What single players have of their own of a piece that all share. */
  const withoutExceptions = (settings: Settings) =>
    without(settings, (key) => seatOf(key) > 0 && isUnder(keyFor(key, 0), piece.key));
  const give = (seat: number) => {
    edit((settings) => givenTo(withoutExceptions(settings), [piece.key], seat));
    onMoved(keyFor(piece.key, seat));
  };
  const remove = () => edit((settings) => without(withoutExceptions(settings), (key) => isUnder(key, piece.key)));

  const pictureEditor = (field: OptionField, index: number) => {
    const onChange = (text: string) => edit((settings) => ({ ...settings, [field.key]: text }));
    const beneath = pictured
      .slice(0, index)
      .filter(({ type }) => type === "drawn")
      .map(textOf);
    const editor = (
      <>
        {field.type === "cells" ? (
          <ShapeEditor label={field.name} shape={textOf(field)} onChange={onChange} />
        ) : (
          <DrawingPad
            {...piece.canvases[field.key]}
            label={field.name}
            path={textOf(field)}
            beneath={beneath}
            onChange={onChange}
          />
        )}
        <Cause of={field.key} />
      </>
    );
    // Any further one is folded away, since a finger that means to scroll would draw on it.
    return index === 0 ? (
      <>
        <h4>{field.name}</h4>
        {editor}
      </>
    ) : (
      <details key={field.key}>
        <summary>{field.name}</summary>
        {editor}
      </details>
    );
  };
  return (
    <div ref={top}>
      {pictured.map(pictureEditor)}
      <OptionFields
        fields={fields.filter((field) => !pictured.includes(field))}
        typed={draft.settings}
        onSet={setterFor(edit)}
      />
      <label class="stacked">
        <span>{name.name}</span>
        <input
          type="text"
          maxlength={40}
          autocomplete="off"
          value={textOf(name)}
          onInput={withValue((words) => edit((settings) => worded(settings, name.key, words), name.key))}
        />
      </label>
      {table.ofEachSeat && (
        <Owner of={piece.key} taken={table.pieces.map(({ key }) => key)} seats={seats} onChoose={give} />
      )}
      <button type="button" class="quiet" onClick={remove}>
        {t("workshop.remove")}
      </button>
    </div>
  );
}
