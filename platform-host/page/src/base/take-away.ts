// Ways to take a text out of the page.

export function download(name: string, content: string | Blob) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Says whether it worked: on plain HTTP there is no clipboard, and elsewhere the browser may refuse it. */
export async function copy(text: string) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** For copying by hand. */
export function selectAll(event: Event) {
  (event.currentTarget as HTMLTextAreaElement).select();
}
