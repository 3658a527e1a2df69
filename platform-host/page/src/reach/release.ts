// Keeps the page for when the server cannot be reached, and notices when the server has a newer one.
import { currentRoute } from "../base/routes";

const releaseOf = (page: Document) => page.querySelector<HTMLMetaElement>("meta[name=release]")?.content;

let outdated = false;

/** Whether the page should be loaded again, at a moment when that loses nothing. */
export const isOutdated = () => outdated;

/** Browsers offer service workers only on HTTPS and localhost, and the page works without one. */
export async function registerWorker() {
  return navigator.serviceWorker?.register("/page/service-worker.js", { scope: "/" });
}

/**
 * An app on the home screen may stay open for weeks, so it asks whenever it comes into sight. The front page is
 * replaced at once, and any other screen when it is left.
 */
export function followReleases() {
  registerWorker().catch(() => {});
  document.addEventListener("visibilitychange", async () => {
    if (document.hidden) return;
    await checkRelease();
    if (outdated && !currentRoute().screen && !document.querySelector("dialog[open]")) location.reload();
  });
}

/** Returns whether the server answered. */
export async function checkRelease() {
  const html = await fetch("/")
    .then((answer) => answer.text())
    .catch(() => "");
  const latest = releaseOf(new DOMParser().parseFromString(html, "text/html"));
  if (latest) outdated = latest !== releaseOf(document);
  return Boolean(latest);
}
