// The page's own additions to the types of the wire.
import type * as Wire from "./wire";

export type Settings = Record<string, string>;

/** A set-up that is being chosen. The page always gives its settings. */
export type Draft = Wire.Draft & { settings: Settings };

/** How the acting seat reaches the referee. */
export type Pen = {
  /** Whether a move is on its way. */
  busy: boolean;
  /** Why the last move was refused, if it was. */
  failure: string;
  /** The place on the sheet that this refusal is about, if it names one. */
  failedAt?: Wire.Point;
  /** Plays the moves in turn, and says whether all were accepted. */
  play: (...moves: string[]) => Promise<boolean>;
  /** Gives the details of a legal move. */
  suggest: (verb: string) => Promise<string | null>;
};
