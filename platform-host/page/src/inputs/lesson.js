import { createContext } from "preact";
import { recall, remember } from "../base/storage.js";
import { useLook } from "../look/look.js";

/** @import { Pen, Prompt } from "../base/types.js" */

/** The first-timer's lesson that is showing, or nothing. */
export const Lesson = createContext("");

/**
 * Finds the game's lesson for a kind of move that nobody has made in this browser yet.
 * @param {Prompt[]} prompts
 * @param {Pen} pen
 * @returns {[string, Pen]} the lesson, and a pen whose next accepted move puts it away for good
 */
export function useLesson(prompts, pen) {
  const { game, hints: lessons } = useLook();
  /** @param {string} verb */
  const noteOn = (verb) => `learnt ${game} ${verb}`;
  const verb = prompts
    .map((prompt) => prompt.verb)
    .find((each) => Object.hasOwn(lessons, each) && !recall(noteOn(each)));
  if (!verb) return ["", pen];

  /** @type {Pen["play"]} */
  const play = async (...moves) => {
    // Noted beforehand, since the next screen may come before the answer does.
    remember(noteOn(verb), "yes");
    const accepted = await pen.play(...moves);
    if (!accepted) remember(noteOn(verb), "");
    return accepted;
  };
  return [lessons[verb], { ...pen, play }];
}
