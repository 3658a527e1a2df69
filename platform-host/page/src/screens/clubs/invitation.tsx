import { post, remove } from "../../base/api";
import { Problem } from "../../base/parts";
import type { Link, Session } from "../../base/wire";
import { t } from "../../base/words";
import { LinkView, NetworkOffer, QrPicture, useLinking } from "../friends/link";

type InvitationProps = { id: string; session: Session };

const hostOf = ({ operator }: Session) => ({ operator, arrivals: 0 });

/** The club's code, to scan, type or send. */
export function Invitation({ id, session }: InvitationProps) {
  const path = { id };
  const linking = useLinking(
    () => post("/api/clubs/{id}/link", { path }),
    hostOf(session),
    () => remove("/api/clubs/{id}/link", { path }),
  );
  return (
    <>
      {linking.link && <ShortCode link={linking.link} />}
      <LinkView linking={linking} />
    </>
  );
}

/** The same for the wall, with nothing that is of use only close up. It is read again as the club changes. */
export function Poster({ id, session, revision }: InvitationProps & { revision: number }) {
  const linking = useLinking(() => post("/api/clubs/{id}/link", { path: { id } }), hostOf(session), undefined, [
    revision,
  ]);
  const { link, failure } = linking;
  if (!link) return <Problem text={failure} />;
  return (
    <section class="paper poster">
      {link.reach === "machine" ? <NetworkOffer linking={linking} /> : <QrPicture qr={link.qr} />}
      <ShortCode link={link} />
    </section>
  );
}

/** The code that puts one member back in. */
export function ReturnCode({ id, session, member }: InvitationProps & { member: number }) {
  const linking = useLinking(
    () => post("/api/clubs/{id}/members/{member}/return-link", { path: { id, member } }),
    hostOf(session),
  );
  return (
    <>
      <p>{t("club.put-back-means")}</p>
      {linking.link && <ShortCode link={linking.link} />}
      <LinkView linking={linking} />
    </>
  );
}

function ShortCode({ link: { code, url } }: { link: Link }) {
  const address = url.slice(0, url.lastIndexOf("/")).replace(/^https?:\/\//, "");
  return (
    <p class="short-code">
      <span>{t("club.type-at", address)}</span>
      <strong class="code">{`${code.slice(0, 3)} ${code.slice(3)}`}</strong>
    </p>
  );
}
