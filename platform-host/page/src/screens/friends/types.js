// What the server sends about links. openapi.yaml explains each field.

/** @typedef {"invite" | "watch" | "seat" | "return"} LinkKind */
/** @typedef {{size: number, path: string}} Qr */
/** @typedef {{url: string, reach: "machine" | "network" | "public", qr: Qr}} Link */
/** @typedef {{kind: LinkKind, id: string, name: string, rules: string[], players: string[], freeSeats: number, over: boolean, seated: boolean}} Preview */

/**
 * What a link's reach depends on.
 * @typedef {object} Host
 * @property {boolean} operator whether this visitor may open the server to the network
 * @property {number} arrivals changes whenever the server may have restarted, which closes it again
 */

export {};
