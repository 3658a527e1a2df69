// This browser's subscription to Web Push.
import { useEffect } from "preact/hooks";
import { get, put, remove } from "../base/api";
import { recall, remember } from "../base/storage";
import { t } from "../base/words";
import { registerWorker } from "./release";

/** The server's key that this browser has subscribed with. It is empty while notices are off. */
const SUBSCRIBED_WITH = "push-key";

/** Why notices cannot work here, as the key of a text. */
export function obstacleToPush() {
  if (!isSecureContext) return "push.needs-https";
  if (!("PushManager" in globalThis && "Notification" in globalThis && "serviceWorker" in navigator)) {
    // Only Apple's phones and tablets have `standalone`, and they offer push only to an app on the home screen.
    const inApplesBrowser = "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
    return inApplesBrowser ? "push.needs-home-screen" : "push.unsupported";
  }
  return Notification.permission === "denied" ? "push.denied" : undefined;
}

export function pushIsOn() {
  return Boolean(recall(SUBSCRIBED_WITH)) && !obstacleToPush() && Notification.permission === "granted";
}

/** Safari asks for permission only straight from a tap, so nothing may be awaited before it. */
export async function turnPushOn() {
  const obstacle = obstacleToPush();
  if (obstacle) throw new Error(t(obstacle));
  if ((await Notification.requestPermission()) !== "granted") throw new Error(t("push.denied"));
  await subscribe();
}

export async function turnPushOff() {
  await remove("/api/push/subscription");
  remember(SUBSCRIBED_WITH, "");
  const worker = await navigator.serviceWorker.getRegistration();
  await (await worker?.pushManager.getSubscription())?.unsubscribe();
}

/** Tells the server of a new language, or of a subscription that the browser has replaced. It never asks the player. */
export function renewPush() {
  if (pushIsOn()) subscribe().catch(() => {});
}

/** A notice has done its job once its match is in sight. */
export function useNoticeClosed(matchId: string) {
  useEffect(() => {
    const close = () => closeNoticeOf(matchId).catch(() => {});
    close();
    document.addEventListener("visibilitychange", close);
    return () => document.removeEventListener("visibilitychange", close);
  }, [matchId]);
}

async function closeNoticeOf(matchId: string) {
  if (!pushIsOn() || document.hidden) return;
  const worker = await navigator.serviceWorker.getRegistration();
  for (const notice of (await worker?.getNotifications({ tag: matchId })) ?? []) notice.close();
}

async function subscribe() {
  const { key } = await get("/api/push/key");
  const { endpoint = "", keys = {} } = await subscriptionFor(key).catch(() => {
    throw new Error(t("push.failed"));
  });
  await put("/api/push/subscription", { body: { endpoint, keys: { p256dh: keys.p256dh, auth: keys.auth } } });
  remember(SUBSCRIBED_WITH, key);
}

async function subscriptionFor(key: string) {
  await registerWorker();
  const { pushManager } = await navigator.serviceWorker.ready;
  // A server with a new database has a new key, and a browser holds one subscription at a time.
  if (recall(SUBSCRIBED_WITH) !== key) await (await pushManager.getSubscription())?.unsubscribe();
  return (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key })).toJSON();
}
