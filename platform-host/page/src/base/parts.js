// Small things that several screens use.
import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "./html.js";
import { t } from "./words.js";

/** @param {{text?: string | null}} props */
export function Problem({ text }) {
  return text ? html`<p class="problem" role="alert">${text}</p>` : null;
}

/**
 * Stays in sight wherever its cause has been scrolled to.
 * @param {{text?: string | null}} props
 */
export function PinnedProblem({ text }) {
  return html`<div class="pinned"><${Problem} text=${text} /></div>`;
}

/** @param {{lines: string[]}} props */
export function RulesInWords({ lines }) {
  return html`<ul class="rules-in-words">${lines.map((line) => html`<li>${line}</li>`)}</ul>`;
}

/**
 * It names no endings, since Safari greys out every file whose ending it does not know.
 * @param {{onFile: (file: File) => unknown}} props
 */
export function FileButton({ onFile }) {
  /** @param {Event} event */
  const choose = async (event) => {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    if (input.files?.[0]) await onFile(input.files[0]);
    // So that the same file, once mended, can be chosen again.
    input.value = "";
  };
  return html`<label class="button">${t("variant.choose-file")}<input class="unseen" type="file" onChange=${choose} /></label>`;
}

/** @param {{title: string, onClose: () => void, children: import("preact").ComponentChildren}} props */
export function Dialog({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return html`
    <dialog class="paper" ref=${dialog} onClose=${onClose} aria-label=${title}>
      <header>
        <h2>${title}</h2>
        <button type="button" class="quiet" onClick=${() => dialog.current?.close()}>${t("close")}</button>
      </header>
      ${children}
    </dialog>`;
}
