import { useContext, useState } from "preact/hooks";
import { html } from "../base/html.js";
import { Icon } from "../base/icon.js";
import { Dialog, Problem } from "../base/parts.js";
import { recall, remember } from "../base/storage.js";
import { Whose } from "../base/unsent.js";
import { t } from "../base/words.js";
import { useLook } from "../look/look.js";
import { DrawingPad } from "./drawing-pad.js";

/** @import { Pen, Prompt, StrokesInput } from "../base/types.js" */
/** @typedef {Prompt & {input: StrokesInput}} DrawingPrompt */

const LIST = "list";

/** @type {(prompt: DrawingPrompt, path: string) => string} */
const moveOf = ({ verb, input }, path) => `${verb} ${input.subject} ${path}`;

/**
 * One button for all that can be drawn. This browser keeps the last drawing of each, by seat, for the next match.
 * @param {{prompts: DrawingPrompt[], pen: Pen}} props
 */
export function DrawingPrompts({ prompts, pen }) {
  const { game } = useLook();
  const [open, setOpen] = useState("");
  const [drawn, setDrawn] = useState(false);
  // On a shared screen, one seat's drawing is a secret from the next.
  const seat = useContext(Whose).split(" ")[1];
  /** @param {DrawingPrompt} prompt */
  const noteOn = ({ verb, input }) => `drawing ${game} ${seat} ${verb} ${input.subject}`;
  const kept = prompts.filter((prompt) => recall(noteOn(prompt)));
  const playKept = async () =>
    setDrawn(await pen.play(...kept.map((prompt) => moveOf(prompt, recall(noteOn(prompt)) ?? ""))));
  const chosen = prompts.find((prompt) => noteOn(prompt) === open);
  /** @param {DrawingPrompt} prompt */
  const opener = (prompt) =>
    html`<button type="button" key=${noteOn(prompt)} onClick=${() => setOpen(noteOn(prompt))}><${Icon} name="pencil" />${prompt.label}</button>`;
  const done = () => {
    setDrawn(true);
    setOpen("");
  };
  return html`
    ${prompts.length === 1 ? opener(prompts[0]) : html`<button type="button" onClick=${() => setOpen(LIST)}><${Icon} name="pencil" />${t("draw.open")}</button>`}
    ${open === LIST && html`<${Dialog} title=${t("draw.which")} onClose=${() => setOpen("")}><div class="buttons">${prompts.map(opener)}</div><//>`}
    ${kept.length > 0 && !drawn && html`<button type="button" disabled=${pen.busy} onClick=${playKept}>${t("pad.use-kept")}</button>`}
    ${
      chosen &&
      html`<${Dialog} title=${chosen.label} onClose=${() => setOpen("")}>
        <${Drawing} prompt=${chosen} note=${open} pen=${pen} onDone=${done} />
      <//>`
    }`;
}

/** @param {{prompt: DrawingPrompt, note: string, pen: Pen, onDone: () => void}} props */
function Drawing({ prompt, note, pen, onDone }) {
  // What is not finished is kept apart, so that closing the pad loses nothing and a refused drawing is not offered again.
  const unfinished = `${note} unfinished`;
  const [path, setPath] = useState(recall(unfinished) ?? recall(note) ?? "");
  const [refused, setRefused] = useState("");
  const play = async () => {
    if (await pen.play(moveOf(prompt, path))) {
      remember(note, path);
      onDone();
    } else setRefused(path);
  };
  return html`
    <p class="aside">${prompt.instruction} ${prompt.input.outlined && t("pad.outlined")}</p>
    <${DrawingPad} ...${prompt.input} label=${prompt.label} path=${path} onChange=${(/** @type {string} */ next) => setPath(remember(unfinished, next))} />
    <footer>
      <button type="button" class="primary" disabled=${pen.busy || !path} onClick=${play}><${Icon} name="tick" />${t("pad.done")}</button>
      <${Problem} text=${refused === path && path && pen.failure} />
    </footer>`;
}
