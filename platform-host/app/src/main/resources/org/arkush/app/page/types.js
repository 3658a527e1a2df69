// The shapes of what the server sends and takes.

/** @typedef {[column: number, row: number]} Cell */
/** @typedef {{letters: string, height: number}} Grid */
/** @typedef {"own" | "enemy" | "neutral" | "hit" | "hint"} Ink */
/** @typedef {"none" | "corners" | "any"} Touching */

/**
 * @typedef {{type: "doodle", path: string, filled: boolean}
 *   | {type: "outline", hatched: boolean}
 *   | {type: "frame", caption: string}
 *   | {type: "writing", symbol: string}
 *   | {type: "highlight"}} Figure
 */
/** @typedef {{cells: Cell[], figure: Figure, ink: Ink, label: string}} GridMark */
/** @typedef {{label: string, bars: {length: number, crossedOut: boolean}[]}} Tally */
/** @typedef {{type: "grid", id: string, title: string, tallies: Tally[], grid: Grid, marks: GridMark[]}} GridPanel */
/** @typedef {GridPanel} Panel */

/** @typedef {{type: "cells", panel: string, among: Cell[], count: number}} CellsInput */
/** @typedef {{type: "pieces", panel: string, touching: Touching, pieces: Cell[][][]}} PiecesInput */
/** @typedef {{type: "choice", items: {details: string, label: string}[]}} ChoiceInput */
/** @typedef {{type: "none"} | ChoiceInput | CellsInput | PiecesInput} Input */
/** @typedef {{verb: string, label: string, instruction: string, secret: boolean, input: Input}} Prompt */

/**
 * How the acting seat reaches the referee.
 * @typedef {object} Pen
 * @property {boolean} busy whether a move is on its way
 * @property {(move: string) => void} play
 * @property {(verb: string) => Promise<string | null>} suggest the details of a legal move
 * @property {(move: string) => Promise<string | null>} tryOut the reason why the move would be refused, if any
 */

/**
 * @typedef {object} Seat
 * @property {number} number
 * @property {string} name
 * @property {string} player
 * @property {boolean} awaited
 * @property {boolean} playing
 * @property {boolean} winner
 * @property {number | null} movesMade
 */

/**
 * @typedef {object} Screen
 * @property {string} id
 * @property {string} name
 * @property {string} headline
 * @property {boolean} over
 * @property {Seat[]} seats
 * @property {number | null} actor the seat that the prompts are for
 * @property {number | null} handOver the seat that needs the screen to itself
 * @property {number | null} alone the seat whose secrets a shared screen is showing
 * @property {Panel[]} panels
 * @property {string[]} status
 * @property {Prompt[]} prompts
 * @property {string[]} history
 * @property {string[]} rules
 * @property {string | null} notice
 */

/** @typedef {{language: string, operator: boolean, messages: Record<string, string>}} Session */
/** @typedef {{id: string, kind: string, game: string, name: string, description: string, own: boolean}} Listing */
/** @typedef {{id: string, name: string, players: string[], headline: string, over: boolean, changedAt: string}} SavedMatch */

/**
 * @typedef {object} OptionField
 * @property {string} key
 * @property {string} name
 * @property {string} type
 * @property {string} value
 * @property {number} [least]
 * @property {number} [most]
 * @property {{value: string, name: string}[]} choices
 */

/**
 * @typedef {object} RuleField
 * @property {string} id
 * @property {string} name
 * @property {string} description
 * @property {boolean} on
 * @property {OptionField[]} options
 * @property {string | null} obstacle
 */

/** @typedef {{options: OptionField[], rules: RuleField[], seats: number, explanation: string[], refusal: string | null}} Form */
/** @typedef {{base: string, rules?: string[], settings: Record<string, string>, name?: string, description?: string}} Draft */
/** @typedef {{fileName: string, text: string, line: string}} WrittenVariant */

/**
 * @typedef {object} Inspection
 * @property {string} id
 * @property {string} name
 * @property {string} description
 * @property {string[]} explanation
 * @property {"no" | "own" | "installed"} taken
 * @property {{subject: string, before: string, after: string}[]} changes
 * @property {Draft} draft
 */

export {};
