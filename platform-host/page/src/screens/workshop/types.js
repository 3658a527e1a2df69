// What the server sends to the workshop. openapi.yaml explains each field.

/** @import { Box, Card, Form, OptionField, Shape } from "../../base/types.js" */

/** @typedef {{box: Box, under: Shape[]}} Canvas */
/** @typedef {{key: string, fields: OptionField[], canvases: Record<string, Canvas>}} OwnPiece */
/** @typedef {{key: string, name: string, add: string, ofEachSeat: boolean, fresh: Record<string, string>, pieces: OwnPiece[]}} PieceTable */
/** @typedef {{key: string, sentenceKey: string, formula: string, sentence: string}} WrittenFormula */
/**
 * @typedef {object} FormulaField
 * @property {string} key
 * @property {string} sentenceKey
 * @property {string} meaning
 * @property {string} answer
 * @property {boolean} ofEachSeat
 * @property {{name: string, kind: string, meaning: string}[]} facts
 * @property {{sentence: string, formula: string}[]} examples
 * @property {WrittenFormula[]} written
 */
/** @typedef {{base: Card, form: Form, tables: PieceTable[], formulas: FormulaField[]}} Workshop */
/** @typedef {{lines: string[], bars: {label: string, share: number, low: number, high: number, fair: number}[]}} Findings */

export {};
