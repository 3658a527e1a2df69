import { useRef, useState } from "preact/hooks";
import { post, remove } from "../../base/api";
import { Problem } from "../../base/parts";
import { useAction, useLoaded } from "../../base/requests";
import { copy, selectAll } from "../../base/take-away";
import type { Link, LinkKind, Network, QrCode, Screen, VariantLink } from "../../base/wire";
import { t } from "../../base/words";

/** What decides from where a link can be opened. */
export type Host = {
  /** Whether this visitor may open the server to the network. */
  operator: boolean;
  /** Changes whenever the server may have restarted, which closes it again. */
  arrivals: number;
};

type Linking<Loaded = Link> = {
  link?: Loaded;
  failure?: string;
  busy: boolean;
  openToNetwork?: () => void;
  withdraw?: () => void;
  renewed?: boolean;
};

/** The white border that a scanner needs, in modules. */
const QUIET_ZONE = 4;

/** Another player may withdraw the link too, which the screen's count tells of. */
export function useLink({ id, withdrawals }: Screen, kind: LinkKind, host: Host, seat?: number): Linking {
  return useLinking(
    () => post("/api/matches/{id}/links", { path: { id }, body: { kind, seat } }),
    host,
    () => remove("/api/matches/{id}/links/{kind}", { path: { id, kind } }),
    [id, kind, withdrawals],
  );
}

/** Gets a link, and gets it anew whenever its address may have changed or it has been withdrawn. */
export function useLinking<Loaded extends Network>(
  load: () => Promise<Loaded>,
  { operator, arrivals }: Host,
  withdraw?: () => Promise<unknown>,
  inputs: unknown[] = [],
): Linking<Loaded> {
  const [reload, setReload] = useState({ renewed: false });
  const { busy, failure, run } = useAction();
  const loaded = useLoaded(load, [...inputs, arrivals, reload]);
  const thenReload = (change: () => Promise<unknown>, renewed: boolean) => () =>
    run(() => change().then(() => setReload({ renewed })));
  return {
    link: loaded.value,
    failure: failure || loaded.failure,
    busy,
    renewed: reload.renewed,
    openToNetwork: operator ? thenReload(() => post("/api/network"), false) : undefined,
    withdraw: withdraw && thenReload(withdraw, true),
  };
}

/** A link to scan, copy or share, and from where it can be opened. */
export function LinkView({ linking }: { linking: Linking<Link | VariantLink> }) {
  const { link, failure } = linking;
  if (!link) return <Problem text={failure} />;
  const localOnly = link.reach === "machine";
  return (
    <div class="link">
      {!localOnly && link.qr && <QrPicture qr={link.qr} />}
      <div>
        <p class="reach" role="status">
          {link.reach !== "public" && t(`link.reach.${link.reach}`)}
        </p>
        {localOnly && <NetworkOffer linking={linking} />}
        <Problem text={failure} />
        <Address key={link.url} url={link.url} />
        {linking.withdraw && (
          <button type="button" class="quiet" disabled={linking.busy} onClick={linking.withdraw}>
            {t("link.withdraw")}
          </button>
        )}
        <p class="aside" role="status">
          {linking.renewed && t("link.withdrawn")}
        </p>
      </div>
    </div>
  );
}

export function NetworkOffer({ linking: { busy, openToNetwork } }: { linking: Linking<Network> }) {
  if (!openToNetwork) return <p>{t("link.ask-operator")}</p>;
  return (
    <>
      <button type="button" class="primary" disabled={busy} onClick={openToNetwork}>
        {t("link.open")}
      </button>
      <p class="aside">{t("link.open-means")}</p>
    </>
  );
}

export function QrPicture({ qr }: { qr: QrCode }) {
  const side = qr.size + 2 * QUIET_ZONE;
  return (
    <svg class="qr" role="img" aria-label={t("link.qr")} viewBox={`0 0 ${side} ${side}`} shape-rendering="crispEdges">
      <rect width={side} height={side} fill="white" />
      <path d={qr.path} fill="black" transform={`translate(${QUIET_ZONE} ${QUIET_ZONE})`} />
    </svg>
  );
}

function Address({ url }: { url: string }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState("");
  const copyOrSelect = async () => {
    if (await copy(url)) return setOutcome("link.copied");
    field.current?.focus();
    field.current?.select();
    setOutcome("link.copy-by-hand");
  };
  const unlessCancelled = (error: Error) => (error.name === "AbortError" ? undefined : copyOrSelect());
  return (
    <>
      <textarea
        class="address"
        ref={field}
        readOnly
        rows={3}
        aria-label={t("link.address")}
        value={url}
        onClick={selectAll}
      />
      <div class="buttons">
        <button type="button" onClick={copyOrSelect}>
          {t(navigator.clipboard ? "link.copy" : "link.select")}
        </button>
        {"share" in navigator && (
          <button type="button" onClick={() => navigator.share({ url }).catch(unlessCancelled)}>
            {t("link.share")}
          </button>
        )}
      </div>
      <p class="aside outcome" role="status">
        {outcome && t(outcome)}
      </p>
    </>
  );
}
