import { useEffect, useRef } from "preact/hooks";
import { post } from "../../base/api.js";
import { useLoaded, useSettled } from "../../base/requests.js";
import { refitted } from "../../paper/sheet/strokes.js";

/** @import { Draft, Session, Settings } from "../../base/types.js" */
/** @import { Work } from "../variants/work.js" */
/** @import { PieceTable, Workshop } from "./types.js" */
/** @typedef {Workshop & {asked: Draft}} Answered with the rules that it is the answer for */

const TYPING_PAUSE = 250;

/**
 * What the server makes of the work. When a piece's box changes, its drawings are stretched with it.
 * @param {Work} work
 * @param {Session} session
 * @param {(drawings: Settings) => void} onRefit
 * @returns {{value?: Answered, failure?: string}}
 */
export function useWorkshop({ draft: { base, rules, settings, complete }, typedInto }, session, onRefit) {
  // With no name, which changes nothing that is shown.
  const question = JSON.stringify({ base, rules, settings, complete });
  const settled = useSettled(question, typedInto ? TYPING_PAUSE : 0);
  /** @type {{value?: Answered, failure?: string}} */
  const { value, failure } = useLoaded(async () => {
    const asked = JSON.parse(settled);
    return { ...(await post("workshops", asked)), asked };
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

/**
 * The drawings that have stayed the same while their boxes have not, each made to fit again.
 * @type {(before: PieceTable[], after: PieceTable[]) => Settings}
 */
export function stretched(before, after) {
  /** @param {PieceTable[]} tables */
  const drawingsIn = (tables) =>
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
