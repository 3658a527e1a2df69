// The one place under the paper where a turn's buttons lie, whichever input they belong to.
import { createContext, Fragment } from "preact";
import { useContext, useId, useLayoutEffect, useState } from "preact/hooks";
import { html } from "../base/html.js";

/** @import { ComponentChildren } from "preact" */
/** @typedef {{contents: Map<string, ComponentChildren>, repaint?: (anew: object) => void}} Shelf */

const TrayOfTheScene = createContext(/** @type {Shelf} */ ({ contents: new Map() }));

/**
 * Puts the tray after its children.
 * @param {{children: ComponentChildren}} props
 */
export function WithTray({ children }) {
  const [shelf] = useState(() => ({ contents: new Map() }));
  return html`<${TrayOfTheScene.Provider} value=${shelf}>${children}<${Tray} shelf=${shelf} /><//>`;
}

/**
 * Its children are shown in the tray. A primary button goes last there, so that it is always in the same corner.
 * @param {{children: ComponentChildren}} props
 */
export function InTray({ children }) {
  const shelf = useContext(TrayOfTheScene);
  const id = useId();
  useLayoutEffect(() => {
    shelf.contents.set(id, children);
    shelf.repaint?.({});
  });
  useLayoutEffect(
    () => () => {
      shelf.contents.delete(id);
      shelf.repaint?.({});
    },
    [],
  );
  return null;
}

/** @param {{shelf: Shelf}} props */
function Tray({ shelf }) {
  shelf.repaint = useState({})[1];
  return html`<div class="tray">${[...shelf.contents].map(([id, content]) => html`<${Fragment} key=${id}>${content}<//>`)}</div>`;
}
