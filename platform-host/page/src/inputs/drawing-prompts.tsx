import { useContext, useState } from "preact/hooks";
import { Icon } from "../base/icon";
import { Dialog, Problem } from "../base/parts";
import { recall, remember } from "../base/storage";
import type { Pen } from "../base/types";
import { Whose } from "../base/unsent";
import type { Prompt, StrokesInput } from "../base/wire";
import { t } from "../base/words";
import { useLook } from "../look/look";
import { DrawingPad } from "./drawing-pad";

export type DrawingPrompt = Prompt & { input: StrokesInput };

const LIST = "list";

const moveOf = ({ verb, input }: DrawingPrompt, path: string): string => `${verb} ${input.subject} ${path}`;

/** One button for all that can be drawn. This browser keeps the last drawing of each, by seat, for the next match. */
export function DrawingPrompts({ prompts, pen }: { prompts: DrawingPrompt[]; pen: Pen }) {
  const { game } = useLook();
  const [open, setOpen] = useState("");
  const [drawn, setDrawn] = useState(false);
  // On a shared screen, one seat's drawing is a secret from the next.
  const seat = useContext(Whose).split(" ")[1];
  const noteOn = ({ verb, input }: DrawingPrompt) => `drawing ${game} ${seat} ${verb} ${input.subject}`;
  const kept = prompts.filter((prompt) => recall(noteOn(prompt)));
  const playKept = async () =>
    setDrawn(await pen.play(...kept.map((prompt) => moveOf(prompt, recall(noteOn(prompt)) ?? ""))));
  const chosen = prompts.find((prompt) => noteOn(prompt) === open);
  const opener = (prompt: DrawingPrompt) => (
    <button type="button" key={noteOn(prompt)} onClick={() => setOpen(noteOn(prompt))}>
      <Icon name="pencil" />
      {prompt.label}
    </button>
  );
  const done = () => {
    setDrawn(true);
    setOpen("");
  };
  return (
    <>
      {prompts.length === 1 ? (
        opener(prompts[0])
      ) : (
        <button type="button" onClick={() => setOpen(LIST)}>
          <Icon name="pencil" />
          {t("draw.open")}
        </button>
      )}
      {open === LIST && (
        <Dialog title={t("draw.which")} onClose={() => setOpen("")}>
          <div class="buttons">{prompts.map(opener)}</div>
        </Dialog>
      )}
      {kept.length > 0 && !drawn && (
        <button type="button" disabled={pen.busy} onClick={playKept}>
          {t("pad.use-kept")}
        </button>
      )}
      {chosen && (
        <Dialog title={chosen.label} onClose={() => setOpen("")}>
          <Drawing prompt={chosen} note={open} pen={pen} onDone={done} />
        </Dialog>
      )}
    </>
  );
}

function Drawing({ prompt, note, pen, onDone }: { prompt: DrawingPrompt; note: string; pen: Pen; onDone: () => void }) {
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
  return (
    <>
      <p class="aside">
        {prompt.instruction} {prompt.input.outlined && t("pad.outlined")}
      </p>
      <DrawingPad
        {...prompt.input}
        label={prompt.label}
        path={path}
        onChange={(next: string) => setPath(remember(unfinished, next))}
      />
      <footer>
        <button type="button" class="primary" disabled={pen.busy || !path} onClick={play}>
          <Icon name="tick" />
          {t("pad.done")}
        </button>
        <Problem text={path && refused === path ? pen.failure : ""} />
      </footer>
    </>
  );
}
