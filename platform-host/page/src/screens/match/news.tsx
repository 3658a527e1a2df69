import { useFitted } from "../../base/fitted";
import { t } from "../../base/words";
import { condensed } from "./condensed";

/**
 * What has happened, and how things stand.
 * `title` stands there while there is nothing to tell.
 */
export function News({ lines, status, title }: { lines: string[]; status: string[]; title?: string }) {
  return (
    <div class="paper news" ref={useFitted()} role="status" aria-label={t("match.news")} tabIndex={0}>
      {condensed(lines).map((line) => (
        <p class="latest">{line} </p>
      ))}
      {lines.length + status.length === 0 && <p class="title">{title}</p>}
      {status.length > 0 && <p class="standing">{status.join(" ")}</p>}
    </div>
  );
}
