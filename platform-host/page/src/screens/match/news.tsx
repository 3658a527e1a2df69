import { useState } from "preact/hooks";
import { useFitted } from "../../base/fitted";
import { Icon } from "../../base/icon";
import { t } from "../../base/words";
import { condensed } from "./condensed";
import { Sentence } from "./sentence";

type NewsProps = {
  /** What has just happened. */
  lines: string[];
  /** How things stand. */
  status: string[];
  /** Shown while there is nothing to tell. */
  title?: string;
};

/** The box above the paper. It never pushes the paper aside: news that is too long for it unfolds over the paper. */
export function News({ lines, status, title }: NewsProps) {
  const text = [...lines, ...status].join(" ");
  const { ref, overflows } = useFitted(text);
  const [unfoldedText, setUnfoldedText] = useState<string | null>(null);
  const unfolded = overflows && unfoldedText === text;
  return (
    <div class={`news-slot ${unfolded ? "unfolded" : ""}`}>
      <div class="paper news" ref={ref} role="status" aria-label={t("match.news")} tabIndex={0}>
        <div>
          {condensed(lines).map((line) => (
            <p class="latest">
              <Sentence text={line} />{" "}
            </p>
          ))}
          {text === "" && <p class="title">{title}</p>}
          {status.length > 0 && <p class="standing">{status.join(" ")}</p>}
        </div>
      </div>
      {overflows && (
        <button
          type="button"
          class="more-news flat"
          aria-label={t("match.all-news")}
          aria-expanded={unfolded}
          onClick={() => setUnfoldedText(unfolded ? null : text)}
        >
          <Icon name="down" />
        </button>
      )}
    </div>
  );
}
