// Changes to a draft's settings, which are a flat table of texts.

/** @import { Draft, Form, Settings } from "../../base/types.js" */
/** @typedef {(change: (settings: Settings) => Settings, typedInto?: string) => void} Edit changes in a row to one key are one step to undo */

const OF_A_SEAT = /^seat(\d+)\./;

/**
 * The draft takes over its base's settings, so that those can be dropped too.
 * @type {(draft: Draft, form: Form, change: (settings: Settings) => Settings) => Draft}
 */
export function edited(draft, form, change) {
  return {
    ...draft,
    complete: true,
    settings: change({ ...(draft.complete ? {} : form.settings), ...draft.settings }),
  };
}

/**
 * The same draft, leaning on its base for no setting and no rule.
 * @type {(draft: Draft, form: Form) => Draft}
 */
export const spelledOut = (draft, form) => ({
  ...edited(draft, form, (settings) => settings),
  rules: draft.rules ?? form.rules.filter((rule) => rule.on).map((rule) => rule.id),
});

/**
 * Makes in a draft the changes that lead from one spelled-out draft to another, and keeps the rest of it.
 * @param {Draft} draft
 * @param {Draft} before
 * @param {Draft} after
 * @param {string[]} oneChoice keys that one control sets, and so change together
 * @returns {Draft}
 */
export function withChanges(draft, before, after, oneChoice) {
  /** @param {string} key */
  const differs = (key) => before.settings[key] !== after.settings[key];
  /** @param {string} key */
  const changed = (key) => (oneChoice.includes(key) ? oneChoice.some(differs) : differs(key));
  const settings = draft.complete ? draft.settings : { ...before.settings, ...draft.settings };
  const added = (after.rules ?? []).filter((rule) => !before.rules?.includes(rule));
  const dropped = (before.rules ?? []).filter((rule) => !after.rules?.includes(rule));
  /** @param {string} key */
  const goes = (key) => changed(key) || dropped.some((rule) => isUnder(keyFor(key, 0), rule));
  return {
    ...draft,
    complete: true,
    rules: [...new Set([...(draft.rules ?? before.rules ?? []), ...added])].filter((rule) => !dropped.includes(rule)),
    settings: { ...without(settings, goes), ...without(after.settings, (key) => !changed(key)) },
  };
}

/** @type {(edit: Edit) => (key: string, text: string) => void} */
export const setterFor = (edit) => (key, text) => edit((settings) => ({ ...settings, [key]: text }), key);

/**
 * Whose own a key is, or 0 for everybody's.
 * @param {string} key
 */
export const seatOf = (key) => Number(OF_A_SEAT.exec(key)?.[1] ?? 0);

/** @type {(key: string, seat: number) => string} */
export const keyFor = (key, seat) => `${seat ? `seat${seat}.` : ""}${key.replace(OF_A_SEAT, "")}`;

/** @type {(key: string, stem: string) => boolean} */
export const isUnder = (key, stem) => `${key}.`.startsWith(`${stem}.`);

/** @type {(settings: Settings, unwanted: (key: string) => boolean) => Settings} */
export const without = (settings, unwanted) =>
  Object.fromEntries(Object.entries(settings).filter(([key]) => !unwanted(key)));

/**
 * Words that are typed anew stand for every language.
 * @type {(settings: Settings, key: string, words: string) => Settings}
 */
export function worded(settings, key, words) {
  return { ...without(settings, (other) => isUnder(other, key)), [key]: words };
}

/**
 * Gives all that is under these keys to one seat, or with 0 to everybody.
 * @type {(settings: Settings, stems: string[], seat: number) => Settings}
 */
export function givenTo(settings, stems, seat) {
  return Object.fromEntries(
    Object.entries(settings).map(([key, text]) => [
      stems.some((stem) => isUnder(key, stem)) ? keyFor(key, seat) : key,
      text,
    ]),
  );
}
