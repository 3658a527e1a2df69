import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { html } from "../base/html.js";
import { recall, remember } from "../base/storage.js";
import { useLook } from "../look/look.js";

/** @import { Pen, Prompt } from "../base/types.js" */

/** The hint that is showing, or nothing. */
export const Hint = createContext("");

/**
 * Finds the game's hint for a kind of move that nobody has made in this browser yet.
 * @param {Prompt[]} prompts
 * @param {Pen} pen
 * @returns {[string, Pen]} the hint, and a pen whose next accepted move puts it away for good
 */
export function useHint(prompts, pen) {
  const { game, hints } = useLook();
  /** @param {string} verb */
  const lesson = (verb) => `learnt ${game} ${verb}`;
  const verb = prompts.map((prompt) => prompt.verb).find((each) => Object.hasOwn(hints, each) && !recall(lesson(each)));
  if (!verb) return ["", pen];
  /** @type {Pen["play"]} */
  const play = async (...moves) => {
    // Noted beforehand, since the next screen may come before the answer does.
    remember(lesson(verb), "yes");
    const accepted = await pen.play(...moves);
    if (!accepted) remember(lesson(verb), "");
    return accepted;
  };
  return [hints[verb], { ...pen, play }];
}

/**
 * What to do now, with the hint on a note over it.
 * @param {{text?: string}} props
 */
export function Instruction({ text }) {
  const hint = useContext(Hint);
  return html`<p class="instruction">${text}</p>${hint && html`<p class="hint" role="note">${hint}</p>`}`;
}
