package org.arkush.core.screens;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Immutables;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.core.matches.Progress;

/**
 * What one viewer was told of a match.
 *
 * @param lines oldest first
 * @param news how many of the last lines tell of the latest move that the viewer heard of at all
 * @param notice something that went wrong without stopping the match
 * @param moves how much of the log it covers
 */
public record History(Viewer viewer, List<Text> lines, int news, Optional<Text> notice, int moves) {
    public static History of(Progress progress, Viewer viewer) {
        return new History(viewer, List.of(), 0, Optional.empty(), 0).continued(progress, viewer);
    }

    /** The history of a later point of the same match, with the same plugins. */
    History continued(Progress progress, Viewer later) {
        if (!later.equals(viewer)) {
            return of(progress, later);
        }
        List<Text> added = new ArrayList<>();
        int latest = news;
        Optional<Text> trouble = notice;
        for (Progress.Entry entry : progress.log().subList(moves, progress.log().size())) {
            List<Text> told = entry.toldTo(viewer);
            added.addAll(told);
            latest = told.isEmpty() ? latest : told.size();
            if (entry.isFallback()) {
                trouble = Optional.of(Text.of("match.bot-failed", entry.seat()));
            }
        }
        return new History(
                viewer,
                Immutables.joined(lines, added),
                latest,
                trouble,
                progress.log().size());
    }
}
