// Small things that several screens use.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "./words";

export function Problem({ text }: { text?: string | null }) {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}

/** Stays in sight wherever its cause has been scrolled to. */
export function PinnedProblem({ text }: { text?: string | null }) {
  return (
    <div class="pinned">
      <Problem text={text} />
    </div>
  );
}

export function RulesInWords({ lines }: { lines: string[] }) {
  return (
    <ul class="rules-in-words">
      {lines.map((line) => (
        <li>{line}</li>
      ))}
    </ul>
  );
}

/** It accepts any file extension, since Safari greys out every file whose extension it does not know. */
export function FileButton({ onFile }: { onFile: (file: File) => unknown }) {
  const choose = async (event: Event) => {
    const input = event.currentTarget as HTMLInputElement;
    if (input.files?.[0]) await onFile(input.files[0]);
    // So that the same file, once mended, can be chosen again.
    input.value = "";
  };
  return (
    <label class="button">
      {t("variant.choose-file")}
      <input class="unseen" type="file" onChange={choose} />
    </label>
  );
}

type DialogProps = {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
};

export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog class="paper" ref={dialog} onClose={onClose} aria-label={title}>
      <header>
        <h2>{title}</h2>
        <button type="button" class="quiet" onClick={() => dialog.current?.close()}>
          {t("close")}
        </button>
      </header>
      {children}
    </dialog>
  );
}
