// The shapes of what the server sends and takes.

/** @typedef {[column: number, row: number]} Cell */
/** @typedef {{letters: string, width: number, height: number}} Grid */
/** @typedef {"own" | "enemy" | "third" | "fourth" | "neutral" | "hit" | "hint"} Ink */
/** @typedef {"none" | "corners" | "any"} Touching */

/**
 * @typedef {{type: "doodle", path: string, filled: boolean}
 *   | {type: "outline", hatched: boolean}
 *   | {type: "frame", caption: string}
 *   | {type: "writing", symbol: string}
 *   | {type: "patch", caption: string}
 *   | {type: "path", points: Point[], pen: "usual" | "bold" | "filling" | "exact"}
 *   | {type: "pin" | "link" | "highlight"}} Figure
 */
/** @typedef {{cells: Cell[], figure: Figure, ink: Ink, label: string, fresh?: boolean}} GridMark the page itself says which are `fresh` */
/** @typedef {{label: string, bars: {length: number, crossedOut: boolean, shape?: string}[]}} Tally */
/** @typedef {{type: "grid", id: string, title: string, tallies: Tally[], grid: Grid, lattice: boolean, marks: GridMark[]}} GridPanel */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */
/** @typedef {"left" | "right"} Half */
/**
 * @typedef {{type: "line", points: Point[], width: number}
 *   | {type: "disc", centre: Point, diameter: number, solid: boolean}
 *   | {type: "area", corners: Point[]}} Shape
 */
/** @typedef {{shapes: Shape[], captions: {centre: Point, text: string, size: number}[], ink: Ink, label: string}} SheetMark */
/** @typedef {{number: number, flap: Half, againstTheLight: boolean, ink: SheetMark[]}} Fold */

/**
 * @typedef {object} SheetPanel
 * @property {"sheet"} type
 * @property {string} id
 * @property {string} title
 * @property {number} width
 * @property {number} height
 * @property {boolean} creased
 * @property {Half} near
 * @property {SheetMark[]} marks
 * @property {{title: string, ink: Ink, tallies: Tally[]}[]} rosters
 * @property {Fold} [lastFold]
 */
/** @typedef {{type: "list", id: string, title: string, lines: string[]}} ListPanel */
/** @typedef {GridPanel | SheetPanel | ListPanel} Panel */

/** @typedef {{from: Point, start: number, dash: number, gap: number, longest: number}} Dashes */
/** @typedef {{id: string, name: string, box: Box}} Subject */
/** @typedef {{id: string, name: string, box: Box, shapes: Shape[], solid: boolean}} Token */

/**
 * @typedef {object} SpotInput
 * @property {"spot"} type
 * @property {string} panel
 * @property {Box} within
 * @property {Shape[]} pen
 * @property {{centre: Point, diameter: number}} [reach]
 * @property {Dashes} [dashes]
 * @property {Subject} [subject]
 * @property {boolean} carries whether the subject itself goes from the reach's centre to the point
 */

/**
 * @typedef {object} TokensInput
 * @property {"tokens"} type
 * @property {string} panel
 * @property {Box} within
 * @property {Token[]} kinds
 * @property {boolean} interchangeable
 * @property {Box[]} taken
 * @property {string} [confirmedBy]
 */

/** @typedef {{type: "cells", panel: string, among: Cell[], count: number, origin?: Cell, words?: string[], byColumn?: boolean}} CellsInput */
/** @typedef {{id: string, name: string, touching?: Touching}} PieceKind */
/** @typedef {{type: "pieces", panel: string, touchings: Touching[], kinds: PieceKind[], pieces: Cell[][][]}} PiecesInput */
/** @typedef {{type: "strokes", subject: string, box: Box, mostStrokes: number, under: Shape[], outlined: boolean}} StrokesInput */
/** @typedef {{type: "choice", items: {details: string, label: string}[]}} ChoiceInput */
/** @typedef {{type: "edges", panel: string, among: Cell[][]}} EdgesInput */
/** @typedef {{type: "line", longest: number, numeric: boolean, keys: string}} LineInput */
/** @typedef {{type: "trail", panel: string, alphabet: string, empty: Cell[]}} TrailInput */
/** @typedef {{centre: Point, diameter: number}} Disc */
/** @typedef {{type: "freehand", panel: string, within: Box, from: Disc, to: Disc, width: number}} FreehandInput */
/** @typedef {{type: "none"} | ChoiceInput | LineInput | EdgesInput | CellsInput | PiecesInput | SpotInput | TokensInput | StrokesInput | TrailInput | FreehandInput} Input */
/** @typedef {{subject: Subject, carries: boolean, reason: string}} Barred why a subject cannot be carried, or cannot aim */
/** @typedef {{verb: string, label: string, instruction: string, secret: boolean, input: Input, barred?: Barred[]}} Prompt */

/**
 * How the acting seat reaches the referee.
 * @typedef {object} Pen
 * @property {boolean} busy whether a move is on its way
 * @property {string} failure why the last one was refused, if it was
 * @property {(...moves: string[]) => Promise<boolean>} play plays them in turn, and says whether all were accepted
 * @property {(verb: string) => Promise<string | null>} suggest the details of a legal move
 */

/** @typedef {{language: string, operator: boolean, workbench: boolean, messages: Record<string, string>}} Session */
/** @typedef {{id: string, kind: string, game: string, name: string, description: string, own: boolean, forChildren: boolean, fewestSeats: number, mostSeats: number, age?: number, minutes?: number, featured: boolean}} Listing */
/** @typedef {Listing & {pictures: Record<string, string>, hints: Record<string, string>}} Card */
/** @typedef {{text: string, panels: Panel[], changed: boolean}} GuideStep */
/** @typedef {{name: string, rules: string[], panels: Panel[], opening: Prompt[], copies: number}} Blank */
/** @typedef {{id: string, name: string, players: string[], headline: string, yourTurn: boolean, over: boolean, own: boolean, shared: boolean, keptElsewhere: boolean, changedAt: string}} SavedMatch */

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

/** @typedef {Record<string, string>} Settings */
/** @typedef {{key: string, cause: string}} Fault */
/** @typedef {{key: string, options: OptionField[], differing: string[]}} SeatOptions */
/**
 * @typedef {object} Form
 * @property {OptionField[]} options
 * @property {RuleField[]} rules
 * @property {number} seats
 * @property {string[]} explanation
 * @property {string | null} refusal
 * @property {Fault | null} fault
 * @property {{sizes: {value: string, name: string}[], seats: SeatOptions[]}} handicaps
 * @property {Settings} settings
 */
/** @typedef {{base: string, rules?: string[], settings: Settings, complete?: boolean, name?: string, description?: string, forChildren?: boolean, pictures?: Record<string, string>}} Draft */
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

/**
 * @typedef {object} PluginListing
 * @property {string} id
 * @property {"plugin" | "variant"} kind
 * @property {string} version
 * @property {"started" | "disabled" | "failed"} state
 * @property {string | null} reason
 * @property {string} name
 * @property {string} author
 * @property {string} description
 * @property {boolean} bundled
 * @property {"bundled" | "contained" | "full"} trust
 * @property {boolean} lacksRights
 * @property {string[]} adds
 * @property {string[]} needs
 */
/** @typedef {{entry: {id: string, version: string, name: string, description: string}, installed: boolean, update: boolean}} Offer */

export {};
