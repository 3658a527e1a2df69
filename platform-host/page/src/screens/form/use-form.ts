import { useEffect, useRef } from "preact/hooks";
import { post } from "../../base/api";
import { useLoaded, useSettled } from "../../base/requests";
import type { Draft, Settings } from "../../base/types";
import type { PieceTable, Session, Workshop } from "../../base/wire";
import { refitted } from "../../paper/sheet/strokes";

/** The form, together with the draft that it was made for. */
type Answered = Workshop & { asked: Draft };

const TYPING_PAUSE = 250;

/** Loads the form for a draft. When a piece's box changes size, `onRefit` gets its drawings, stretched to fit. */
export function useForm(
  { base, rules, settings, complete }: Draft,
  isTyping: boolean,
  session: Session,
  onRefit: (drawings: Settings) => void,
): { value?: Answered; failure?: string } {
  // The name is left out, since it changes nothing in the form.
  const question = JSON.stringify({ base, rules, settings, complete });
  const settled = useSettled(question, isTyping ? TYPING_PAUSE : 0);
  const { value, failure } = useLoaded(async () => {
    const asked: Draft = JSON.parse(settled);
    return { ...(await post("/api/workshops", { body: asked })), asked };
  }, [settled, session]);

  const shown = useRef(value);
  const drawings = shown.current && value ? stretched(shown.current.tables, value.tables) : {};
  const outgrown = Object.keys(drawings).length > 0;
  if (!outgrown) shown.current = value;
  useEffect(() => {
    if (outgrown) onRefit(drawings);
  }, [value]);
  // An answer that only says that a drawing has outgrown its box is never shown.
  return { value: shown.current, failure };
}

/** The drawings that have stayed the same while their boxes have not, each made to fit again. */
export function stretched(before: PieceTable[], after: PieceTable[]): Settings {
  const drawingsIn = (tables: PieceTable[]) =>
    tables
      .flatMap((table) => table.pieces)
      .flatMap(({ fields, canvases }) =>
        fields.flatMap(({ key, value }) => (value && canvases[key] ? [{ key, value, box: canvases[key].box }] : [])),
      );
  return Object.fromEntries(
    drawingsIn(after).flatMap(({ key, value, box }) => {
      const was = drawingsIn(before).find((each) => each.key === key && each.value === value);
      const fitted = was && JSON.stringify(was.box) !== JSON.stringify(box) ? refitted(value, was.box, box) : value;
      return fitted === value ? [] : [[key, fitted]];
    }),
  );
}
