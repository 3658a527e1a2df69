// Ways to take a text out of the page.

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
 * Says whether it worked: on plain HTTP there is no clipboard, and elsewhere the browser may refuse it.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * For copying by hand.
 * @param {Event} event
 */
export function selectAll(event) {
  /** @type {HTMLTextAreaElement} */ (event.currentTarget).select();
}
