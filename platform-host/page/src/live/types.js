// What the server sends about a match. openapi.yaml explains each field.

/** @import { Panel, Prompt } from "../base/types.js" */

/**
 * @typedef {object} Seat
 * @property {number} number
 * @property {string} name
 * @property {boolean} named
 * @property {"own" | "enemy" | "third" | "fourth"} [ink] what its marks are drawn in on this screen
 * @property {string | null} [colour]
 * @property {string} player
 * @property {boolean} here whether it is played at this screen
 * @property {boolean} free whether it waits for a friend to join
 * @property {boolean} present
 * @property {boolean} awaited
 * @property {boolean} playing
 * @property {boolean} winner
 * @property {number} wins
 * @property {number | null} movesMade
 */

/**
 * @typedef {object} Screen
 * @property {string} id
 * @property {string} game
 * @property {string} name
 * @property {number} round
 * @property {string | null} rematch
 * @property {number} withdrawals changes whenever a link is withdrawn
 * @property {string} headline
 * @property {boolean} over
 * @property {"watcher" | "player" | "host"} role
 * @property {Seat[]} seats
 * @property {number | null} actor the seat that the prompts are for
 * @property {number | null} handOver the seat that needs the screen to itself
 * @property {number | null} alone the seat whose secrets a shared screen is showing
 * @property {string | null} privacyKey changes when that seat hands on, and its secrets must be hidden
 * @property {number[]} secretNews the seats at a shared screen that were told something which it does not show
 * @property {boolean} mayPeek whether one of the people at a shared screen would see anything else alone
 * @property {Panel[]} panels
 * @property {string[]} status
 * @property {Prompt[]} prompts
 * @property {string[]} history
 * @property {number} recent how many of the history's last lines tell of the last move made here, and of all since
 * @property {number[]} inPassing where those of them are that are too small to be news
 * @property {number | null} mayTakeBack the seat played here that may ask to
 * @property {number | null} mayAbandon
 * @property {number | null} askedBy the seat whose request waits for an answer
 * @property {Record<string, string>} drafts by verb, the details of the actor's secret moves that were taken back
 * @property {boolean} mayHint
 * @property {boolean} abandoned
 * @property {string[]} rules
 * @property {string | null} notice
 */

/** @typedef {{id: string, seat: number, move: string, movesMade: number, warn?: boolean}} Move */
/** @typedef {{id?: string, status: number, reason?: string}} Answer */
/** @typedef {{op: "add" | "remove" | "replace", path: string, value?: unknown}} Operation */
/** @typedef {{screen?: Screen, patch?: Operation[], answers?: Answer[], refusal?: Answer}} News */
/** @typedef {{step: number, steps: number, told: string[], panels: Panel[]}} Step */

export {};
