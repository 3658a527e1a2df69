import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import "../testing/browser";
import { obstacleToPush } from "./push";

const beBrowser = (value) => Object.defineProperty(globalThis, "navigator", { value, configurable: true });

beforeEach(() => {
  Object.assign(globalThis, { isSecureContext: true, PushManager: {}, Notification: { permission: "default" } });
  beBrowser({ serviceWorker: {} });
});

test("nothing stands in the way until the player has forbidden notices", () => {
  assert.equal(obstacleToPush(), undefined);
  Notification.permission = "denied";
  assert.equal(obstacleToPush(), "push.denied");
});

test("plain HTTP is named first, since no home screen helps there", () => {
  globalThis.isSecureContext = false;
  beBrowser({ standalone: false, maxTouchPoints: 5 });
  assert.equal(obstacleToPush(), "push.needs-https");
});

test("only an iPhone or iPad outside the home screen is sent there", () => {
  delete globalThis.PushManager;
  assert.equal(obstacleToPush(), "push.unsupported");
  beBrowser({ serviceWorker: {}, standalone: false, maxTouchPoints: 5 });
  assert.equal(obstacleToPush(), "push.needs-home-screen");
  beBrowser({ serviceWorker: {}, standalone: true, maxTouchPoints: 5 });
  assert.equal(obstacleToPush(), "push.unsupported");
});
