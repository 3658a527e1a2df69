import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../base/icon";
import { Problem } from "../../base/parts";
import { Drafts, Whose } from "../../base/unsent";
import type { Screen, Session } from "../../base/wire";
import { t } from "../../base/words";
import { Hint } from "../../inputs/hint";
import { WithTray } from "../../inputs/tray";
import type { Connection, Reception } from "../../live/connection";
import { usePen, whoseWork } from "../../live/pen";
import { colourOf, seatInTurn } from "../../live/people";
import { ShowWhole } from "../../paper/zoom/zoomable";
import { SceneView } from "../../scene/scene-view";
import { Invitation, ShutOut } from "../friends/invitation";
import { Banner, nameOf } from "./banner";
import { EndWarning } from "./end-warning";
import { useFreshMarks } from "./fresh-marks";
import { HandOver } from "./hand-over";
import { useHinting } from "./hinting";
import { AfterTheEnd, TurnButtons } from "./match-buttons";
import { MatchMenu } from "./menu";
import { News } from "./news";
import type { Privacy } from "./privacy";
import { mayRemark, Remarks } from "./remarks";
import { Seats } from "./seats";
import { Steps } from "./steps";

type MatchLayoutProps = {
  screen: Screen;
  /** The screen that a fold under way will open on. */
  folding?: Screen;
  live: Reception & { connection: Connection };
  /** What is wrong with the connection. */
  trouble?: string;
  session: Session;
  preferences: ComponentChildren;
  privacy: Privacy;
};

/** Fills the window with a match. Each part has its own place in the stylesheet's grid, so nothing scrolls or jumps. */
export function MatchLayout({ screen, folding, live, trouble, session, preferences, privacy }: MatchLayoutProps) {
  const [stepping, setStepping] = useState(false);
  const [menu, setMenu] = useState(false);
  const [remarking, setRemarking] = useState(false);
  const [peeker, setPeeker] = useState<number | null>(null);
  const pen = usePen(screen, live.connection);
  const hinting = useHinting(screen);
  const panels = useFreshMarks(screen);
  const host = { operator: session.operator, arrivals: live.arrivals };
  const playing = screen.role !== "watcher";
  const inviting = playing && screen.seats.some((seat) => seat.free);
  const peeking = peeker !== null && screen.mayPeek;
  const taker = folding ? null : peeking ? peeker : screen.handOver;
  const faceDown = taker !== null && (peeking || !panels.some((panel) => "marks" in panel && panel.marks.length > 0));
  const waiting = !screen.over && taker === null && (folding !== undefined || screen.prompts.length === 0);
  const askToPeek = (seat: number) => {
    setMenu(false);
    setPeeker(seat);
  };
  const recent = folding
    ? []
    : screen.history.filter(
        (_, line) => line >= screen.history.length - screen.recent && !screen.inPassing.includes(line),
      );

  const play = (
    <>
      <News lines={recent} status={folding ? [] : statusOf(screen)} title={nameOf(screen)} />
      {!faceDown && (
        <SceneView panels={panels} folded={folding?.panels} prompts={folding ? [] : screen.prompts} pen={pen} />
      )}
      {taker === null ? (
        !folding && <TurnButtons screen={screen} pen={pen} onPeek={askToPeek} onHide={privacy.hide} />
      ) : (
        <HandOver
          key={taker}
          screen={screen}
          seat={taker}
          faceDown={faceDown}
          onReady={() => privacy.show(taker)}
          onCancel={peeking ? () => setPeeker(null) : undefined}
        />
      )}
      {screen.over && !folding && <AfterTheEnd screen={screen} onStepping={() => setStepping(true)} />}
    </>
  );

  return (
    <Whose.Provider value={whoseWork(screen, screen.actor)}>
      <Drafts.Provider value={screen.drafts}>
        <Hint.Provider value={hinting.hint}>
          <div class={`match ${screen.askedBy ? "asking" : ""}`} style={inksOf(screen)}>
            <Banner
              screen={screen}
              folding={folding !== undefined}
              pen={pen}
              hinting={hinting}
              onMenu={() => setMenu(true)}
              onRemark={mayRemark(screen) ? () => setRemarking(true) : undefined}
            />
            {mayRemark(screen) && (
              <Remarks screen={screen} latest={live.remark} choosing={remarking} onClose={() => setRemarking(false)} />
            )}
            {/* The clocks do not wait for a fold to end. */}
            <Seats screen={screen} clocks={(live.screen ?? screen).clocks} connected={live.state === "live"} />
            <WithTray waiting={waiting}>
              <ShowWhole.Provider value={screen.over}>
                {stepping ? <Steps matchId={screen.id} pen={pen} onClose={() => setStepping(false)} /> : play}
              </ShowWhole.Provider>
            </WithTray>
            {!screen.over &&
              (playing || session.operator) &&
              (inviting ? <Invitation screen={screen} host={host} /> : <ShutOut screen={screen} host={host} />)}
            <MatchMenu
              screen={screen}
              pen={pen}
              host={host}
              preferences={preferences}
              open={menu}
              onClose={() => setMenu(false)}
              onPeek={askToPeek}
            />
            {pen.warning && <EndWarning {...pen.warning} />}
            <div class="notices">
              {pen.busy && (
                <p class="sending" role="status">
                  <Icon name="waiting" /> {t(live.state === "live" ? "match.sending" : "match.unsent")}
                </p>
              )}
              <Problem text={trouble || pen.failure || hinting.failure || screen.notice} />
            </div>
          </div>
        </Hint.Provider>
      </Drafts.Provider>
    </Whose.Provider>
  );
}

const statusOf = ({ status, secretNews, seats, clocks, over }: Screen) => [
  ...(clocks?.paused && !over ? [t("clock.paused")] : []),
  ...status,
  ...secretNews.map((seat) => t("match.secret-news", seats[seat - 1].name)),
];

/** Each person's marks are drawn in their own colour. */
function inksOf(screen: Screen) {
  const chosen = screen.seats.filter((seat) => seat.colour).map((seat) => [`--ink-${seat.ink}`, colourOf(seat)]);
  return {
    ...Object.fromEntries(chosen),
    "--in-turn": colourOf(seatInTurn(screen) ?? screen.seats.find((seat) => seat.winner)),
  };
}
