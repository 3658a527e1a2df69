// What is being made in the workshop. This browser keeps it for each game and variant, with the steps that led to it.
import { go, workshopOf } from "../../base/routes.js";
import { recall, remember } from "../../base/storage.js";

/** @import { Draft } from "../../base/types.js" */
/** @typedef {{draft: Draft, earlier: Draft[], typedInto?: string, tab?: string}} Work */

const MOST_STEPS = 20;

/** @param {string} base */
const noteOn = (base) => `workshop ${base}`;

/** @type {(base: string) => Draft} */
export const untouched = (base) => ({ base, settings: {} });

/** @type {(one: Draft, other: Draft) => boolean} */
export const alike = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {(base: string) => Work} */
export const workOn = (base) => JSON.parse(recall(noteOn(base)) || "null") ?? { draft: untouched(base), earlier: [] };

/** @param {Work} work */
export function keepWork(work) {
  remember(noteOn(work.draft.base), JSON.stringify(work));
  return work;
}

/** @param {string} base */
export function forgetWork(base) {
  remember(noteOn(base), "");
}

/**
 * Typing on in one field is one step.
 * @type {(work: Work, draft: Draft, typedInto?: string) => Work}
 */
export function withStep(work, draft, typedInto) {
  if (alike(draft, work.draft)) return work;
  const goesOn = typedInto !== undefined && typedInto === work.typedInto;
  return {
    ...work,
    draft,
    typedInto,
    earlier: goesOn ? work.earlier : [...work.earlier, work.draft].slice(-MOST_STEPS),
  };
}

/** @type {(work: Work) => Work} */
export const undone = ({ draft, earlier, tab }) => ({
  draft: earlier.at(-1) ?? draft,
  earlier: earlier.slice(0, -1),
  tab,
});

/**
 * A draft with changes of its own becomes the next step, so whatever was there is one Undo away.
 * @type {(draft: Draft, tab?: string) => void}
 */
export function openWorkshop(draft, tab) {
  const work = workOn(draft.base);
  if (!alike(draft, untouched(draft.base))) keepWork({ ...withStep(work, draft), tab: tab ?? work.tab });
  go(workshopOf(draft.base));
}

/**
 * Notes a match that tries the work out, so that it can lead back.
 * @type {(matchId: string, draft: Draft) => void}
 */
export function noteTrial(matchId, draft) {
  if (!alike(draft, untouched(draft.base)) && alike(draft, workOn(draft.base).draft))
    remember("trial", `${matchId} ${draft.base}`);
}

/**
 * The game or variant whose workshop a match came from, or nothing.
 * @param {string} matchId
 */
export function triedIn(matchId) {
  const [match, base] = (recall("trial") ?? "").split(" ");
  return match === matchId ? base : "";
}

/** @type {(matchId: string, rematchId: string) => void} */
export function passTrialOn(matchId, rematchId) {
  if (triedIn(matchId)) remember("trial", `${rematchId} ${triedIn(matchId)}`);
}
