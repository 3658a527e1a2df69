// Times a guest's visits to the front page in Chromium, on a slow link.
// Usage: node page.js PACKAGE, with CHROMIUM naming the browser.
import { mkdtempSync, rmSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { newHome, serve } from "./server.js";

const RUNS = Number(process.env.RUNS ?? 7);
const QUIET_MS = 1500;
const LINK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const PHONE = { locale: "uk", viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Runs in the page. It ends once a frame has been drawn in which a touch on the first card would reach it. */
const UNTIL_CARDS = `
  performance.setResourceTimingBufferSize(1000);
  window.cardsShown = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("No card was shown")), 60_000);
    requestAnimationFrame(function look() {
      const card = document.querySelector(".card");
      const box = card?.getBoundingClientRect();
      if (card?.contains(document.elementFromPoint(box.x + box.width / 2, box.y + 20))) {
        setTimeout(() => resolve(performance.now()));
      } else {
        requestAnimationFrame(look);
      }
    });
  });`;

/** Runs in the page, and gives what has come over the network. */
const TRANSFERS = `
  [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
    .filter((entry) => entry.transferSize > 0)
    .map((entry) => ({ end: entry.responseEnd, bytes: entry.transferSize }))`;

/** @typedef {{end: number, bytes: number}} Transfer */

/** @param {Transfer[]} transfers */
const kilobytes = (transfers) => Math.round(transfers.reduce((sum, { bytes }) => sum + bytes, 0) / 1000);

/** @param {import("playwright-core").Page} page */
async function untilQuiet(page) {
  for (let seen = 0; ; ) {
    await page.waitForTimeout(QUIET_MS);
    /** @type {Transfer[]} */
    const transfers = await page.evaluate(TRANSFERS);
    if (transfers.length === seen) return transfers;
    seen = transfers.length;
  }
}

/**
 * The browser is started anew, so only what it has kept on disk can help it.
 * @param {string} address
 * @param {string} profile
 */
async function visit(address, profile) {
  const browser = await chromium.launchPersistentContext(profile, {
    ...PHONE,
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic"],
  });
  try {
    const [page] = browser.pages();
    const devTools = await browser.newCDPSession(page);
    await devTools.send("Network.enable");
    await devTools.send("Network.emulateNetworkConditions", LINK);
    await page.addInitScript(UNTIL_CARDS);
    await page.goto(address, { waitUntil: "commit" });

    /** @type {number} */
    const cards = await page.evaluate("window.cardsShown");
    const all = await untilQuiet(page);
    const needed = all.filter(({ end }) => end <= cards);
    return {
      cardsMs: Math.round(cards),
      requests: needed.length,
      KB: kilobytes(needed),
      allMs: Math.round(Math.max(...all.map(({ end }) => end))),
      allRequests: all.length,
      allKB: kilobytes(all),
    };
  } finally {
    await browser.close();
  }
}

/** @param {string} address */
async function twoVisits(address) {
  const profile = mkdtempSync(join(tmpdir(), "arkush-browser-"));
  try {
    return { first: await visit(address, profile), second: await visit(address, profile) };
  } finally {
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

/**
 * @param {string} name
 * @param {Awaited<ReturnType<typeof visit>>[]} visits
 */
function printMedian(name, visits) {
  const sorted = visits.toSorted((one, other) => one.cardsMs - other.cardsMs);
  const everyCardsMs = sorted.map(({ cardsMs }) => cardsMs);
  const load = Number(loadavg()[0].toFixed(1));
  console.log(JSON.stringify({ visit: name, ...sorted[sorted.length >> 1], everyCardsMs, load }));
}

const [packageFolder] = process.argv.slice(2);
const server = await serve(packageFolder, newHome(packageFolder));
const address = `http://127.0.0.1:${server.port}/`;

printMedian("first, to a server that has just started", [(await twoVisits(address)).first]);
const rounds = [];
while (rounds.length < RUNS) rounds.push(await twoVisits(address));
for (const name of /** @type {const} */ (["first", "second"])) {
  printMedian(
    name,
    rounds.map((round) => round[name]),
  );
}
await server.stop();
