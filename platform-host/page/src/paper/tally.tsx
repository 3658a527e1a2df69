import type { Tally } from "../base/wire";
import { Sample } from "./grid/mark";

export const isOfPictures = (tally: Tally) => tally.bars.some((bar) => bar.figure);

export function TallyView({ tally }: { tally: Tally }) {
  const ofPictures = isOfPictures(tally);
  return (
    <p class={`tally ${ofPictures ? "of-pictures" : ""}`}>
      <span class={ofPictures ? "unseen" : undefined}>{tally.label}</span>
      <span class="bars" aria-hidden="true">
        {tally.bars.map((bar) => (
          <Bar {...bar} />
        ))}
      </span>
    </p>
  );
}

function Bar({ length, crossedOut, shape, figure }: Tally["bars"][number]) {
  if (figure) return <Sample mark={{ figure, ink: "hit", label: "" }} />;
  const boxes = shape
    ?.split("/")
    .flatMap((signs, row) =>
      [...signs].map(
        (sign, column) =>
          sign !== "." && <i class={sign === "H" ? "marked" : ""} style={{ gridArea: `${row + 1} / ${column + 1}` }} />,
      ),
    );
  return (
    <span class={`bar ${shape ? "shaped" : ""} ${crossedOut ? "crossed-out" : ""}`}>
      {boxes ?? Array.from({ length }, () => <i />)}
    </span>
  );
}
