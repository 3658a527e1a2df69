// Small things that several screens use.
import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "./html.js";
import { t } from "./words.js";

/** @param {{text?: string | null}} props */
export function Problem({ text }) {
  return text ? html`<p class="problem" role="alert">${text}</p>` : null;
}

/** @param {{lines: string[]}} props */
export function RulesInWords({ lines }) {
  return html`<ul class="rules-in-words">${lines.map((line) => html`<li>${line}</li>`)}</ul>`;
}

/** @param {{accept: string, onFile: (file: File) => unknown}} props */
export function FileButton({ accept, onFile }) {
  /** @param {Event} event */
  const choose = async (event) => {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    if (input.files?.[0]) await onFile(input.files[0]);
    // So that the same file, once mended, can be chosen again.
    input.value = "";
  };
  return html`<label class="button">${t("variant.choose-file")}<input class="unseen" type="file" accept=${accept} onChange=${choose} /></label>`;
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

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * For a drag that the page handles itself. Chromium would take a quick one for a fling, and swallow the next tap.
 * @param {TouchEvent} event
 */
export function keepDrag(event) {
  if (event.touches.length === 1 && event.cancelable) event.preventDefault();
}

/** @param {Event} event */
export function valueFrom(event) {
  return /** @type {HTMLInputElement} */ (event.currentTarget).value;
}
