/// <reference lib="webworker" />
// Opens the page when the server cannot be reached, and shows its notices. It keeps nothing but the page's own files.
import { matchOf } from "./base/routes";

declare const self: ServiceWorkerGlobalScope;

/** Both come from build.js. They make each release's worker a different file, which a browser installs by itself. */
declare const RELEASE: string;
declare const FILES: string[];

/** What the server's `Notices` writes. */
type Notice = { match: string; title: string; body: string; language: string; waiting: number };

/** What a proxy answers while the server behind it is down. */
const GATEWAY_FAILURES = [502, 503, 504];

self.addEventListener("install", (event) => event.waitUntil(keepPage().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases().then(() => self.clients.claim())));
self.addEventListener("push", (event) => event.data && event.waitUntil(show(event.data.json())));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.mode === "navigate" && pathname === "/") event.respondWith(freshOrKept(request));
  else if (FILES.includes(pathname)) event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(`/${matchOf(event.notification.tag)}`));
});

async function keepPage() {
  await (await caches.open(RELEASE)).addAll(["/", ...FILES]);
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) if (name !== RELEASE) await caches.delete(name);
}

const kept = (path: string) => caches.match(path, { cacheName: RELEASE, ignoreVary: true });

async function freshOrKept(request: Request) {
  const fresh = await fetch(request).catch(() => Response.error());
  const failed = fresh.type === "error" || GATEWAY_FAILURES.includes(fresh.status);
  return (failed && (await kept("/"))) || fresh;
}

/** The tag makes a notice replace the last one about its match. */
async function show({ match, title, body, language, waiting }: Notice) {
  const icon = FILES.find((file) => file.includes("/icon-small-"));
  const options = { body, icon, lang: language, tag: match, renotify: true };
  await self.registration.showNotification(title, options);
  await navigator.setAppBadge?.(waiting).catch(() => {});
}

/** A window that shows something else is left alone, since it may hold unsaved work. */
async function open(address: string) {
  const windows = await self.clients.matchAll({ type: "window" });
  const showing = windows.find(({ url }) => url.endsWith(address));
  await (showing ? showing.focus() : self.clients.openWindow(address));
}
