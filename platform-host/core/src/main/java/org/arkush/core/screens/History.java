package org.arkush.core.screens;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.core.matches.Progress;
import org.arkush.core.people.Handover;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Referee;

/**
 * The sentences that tell one viewer what has happened in a match.
 *
 * @param lines oldest first
 * @param latestLines how many of the last lines describe the latest move that the viewer was told of
 * @param lastMoveLines the index of the first line about each seat's last move, or about a later takeback
 * @param notice something that went wrong without stopping the match
 * @param entriesRead how many entries of the match's log the lines cover
 */
public record History(
        Viewer viewer,
        List<Text> lines,
        int latestLines,
        Map<Seat, Integer> lastMoveLines,
        Optional<Text> notice,
        int entriesRead) {
    public static History of(Progress progress, Viewer viewer, List<Handover> handovers) {
        History history = new History(viewer, List.of(), 0, Map.of(), Optional.empty(), 0);
        for (Handover handover : handovers) {
            history = history.upTo(
                            Math.min(handover.afterMoves(), progress.log().size()), progress)
                    .withHandover(handover);
        }
        return history.upTo(progress.log().size(), progress);
    }

    /** Whether the seat's last move, or one after it, told the seat more than it told everybody. */
    static boolean hasSecretNews(Progress progress, Seat seat) {
        Viewer everybody = Referee.viewer(progress.position(), Optional.empty());
        Viewer own = Referee.viewer(progress.position(), Optional.of(seat));
        for (Progress.Entry entry : Lists.reverse(progress.log())) {
            if (!entry.toldTo(own).equals(entry.toldTo(everybody))) {
                return true;
            } else if (entry.effect() == Played.Effect.TAKEBACK
                    || (entry.effect() == Played.Effect.MOVE && entry.seat().equals(seat))) {
                break;
            }
        }
        return false;
    }

    /** How many of the last lines tell of this seat's last move and all that came after it. */
    public int linesSinceMoveOf(Seat seat) {
        return lines.size() - lastMoveLines.getOrDefault(seat, 0);
    }

    /** The indexes of the lines that are marked {@link Text#inPassing}, among so many last ones. */
    public List<Integer> inPassingAmong(int last) {
        return IntStream.range(lines.size() - last, lines.size())
                .filter(line -> lines.get(line).isInPassing())
                .boxed()
                .toList();
    }

    /** Adds the moves made since, if the viewer is the same. The plugins and handovers must not have changed. */
    History updated(Progress progress, Viewer later, List<Handover> handovers) {
        return later.equals(viewer) ? upTo(progress.log().size(), progress) : of(progress, later, handovers);
    }

    private History withHandover(Handover handover) {
        return new History(viewer, Immutables.plus(lines, handover.inWords()), 1, lastMoveLines, notice, entriesRead);
    }

    private History upTo(int count, Progress progress) {
        List<Text> added = new ArrayList<>();
        Map<Seat, Integer> moved = new HashMap<>(lastMoveLines);
        int latest = latestLines;
        Optional<Text> latestNotice = notice;
        for (Progress.Entry entry : progress.log().subList(entriesRead, count)) {
            List<Text> told = entry.toldTo(viewer);
            int line = lines.size() + added.size();
            if (entry.effect() == Played.Effect.TAKEBACK) {
                progress.referee().setup().seats().forEach(seat -> moved.put(seat, line));
            } else if (entry.effect() == Played.Effect.MOVE && !told.stream().allMatch(Text::isInPassing)) {
                moved.put(entry.seat(), line);
            }
            added.addAll(told);
            latest = told.isEmpty() ? latest : told.size();
            if (entry.isFallback()) {
                latestNotice = Optional.of(Text.of("match.bot-failed", entry.seat()));
            }
        }
        return new History(viewer, Immutables.joined(lines, added), latest, Map.copyOf(moved), latestNotice, count);
    }
}
