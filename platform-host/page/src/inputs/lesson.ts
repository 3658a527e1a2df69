import { createContext } from "preact";
import { recall, remember } from "../base/storage";
import type { Pen } from "../base/types";
import type { Prompt } from "../base/wire";
import { useLook } from "../look/look";

/** The first-timer's lesson that is showing, or nothing. */
export const Lesson = createContext("");

/**
 * Finds the game's lesson for a kind of move that nobody has made in this browser yet.
 * @returns the lesson, and a pen whose next accepted move puts it away for good
 */
export function useLesson(prompts: Prompt[], pen: Pen): [string, Pen] {
  const { game, hints: lessons } = useLook();
  const noteOn = (verb: string) => `learnt ${game} ${verb}`;
  const verb = prompts
    .map((prompt) => prompt.verb)
    .find((each) => Object.hasOwn(lessons, each) && !recall(noteOn(each)));
  if (!verb) return ["", pen];

  const play: Pen["play"] = async (...moves) => {
    // Noted beforehand, since the next screen may come before the answer does.
    remember(noteOn(verb), "yes");
    const accepted = await pen.play(...moves);
    if (!accepted) remember(noteOn(verb), "");
    return accepted;
  };
  return [lessons[verb], { ...pen, play }];
}
