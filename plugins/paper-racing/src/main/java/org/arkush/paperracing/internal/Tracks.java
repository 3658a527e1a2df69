package org.arkush.paperracing.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.options.Option;
import org.arkush.api.options.OwnPiece;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Drawing;
import org.arkush.api.sheet.Point;

/** The bundled tracks and the players' own. Each is given as the stroke along its middle, in millimetres. */
final class Tracks {
    /** The widest gap, in millimetres, where the pen may be lifted without breaking the road. */
    private static final int WIDEST_GAP = 12;

    enum Bundled {
        OVAL("M74 134C110 136 137 120 136 80C135 42 112 20 78 20C42 19 19 44 20 80C20 112 38 133 66 134"),
        BEAN(
                "M78 136C118 137 138 120 137 82C136 46 132 19 112 19C90 19 100 72 78 72C56 72 66 19 43 19C22 19 18 48 19 84C20 122 38 136 70 136"),
        PUDDLE(
                "M84 137C120 138 138 132 137 114C136 92 88 100 88 78C88 56 137 64 137 40C136 20 110 18 78 18C40 18 18 30 18 76C18 120 34 137 76 137"),
        HAIRPIN(
                "M30 138C28 100 29 70 32 50C36 14 78 14 79 50C80 70 77 90 79 108C82 142 126 142 127 106C128 80 126 50 128 18"),
        SNAKE(
                "M18 137C50 138 90 136 116 137C142 136 142 98 116 98C90 97 64 99 40 98C13 96 13 59 40 58C66 57 92 59 116 58C142 57 142 19 116 18C86 17 50 19 18 18"),
        SNAIL(
                "M18 138C50 137 84 139 108 136C140 132 138 100 137 74C138 36 124 18 84 18C44 18 18 24 19 60C20 94 40 99 68 99C94 100 99 86 98 72C97 56 80 56 60 59");

        private final String stroke;

        Bundled(String stroke) {
            this.stroke = stroke;
        }
    }

    /** A stroke must stay in this box, so that its road stays on the sheet. */
    static final Box BOX = new Box(15, 15, 140, 140);

    static final Option<Bundled> TRACK = Option.choice("track", Bundled.class).orElse(Bundled.OVAL);
    static final Option<Drawing> ROAD =
            Option.drawing("road", fields -> BOX, List.of()).orElse(Drawing.NONE);
    static final Option<List<OwnPiece>> OWN = Option.pieces("tracks", ROAD);

    private Tracks() {}

    /** The players' own track, if they have drawn one. */
    static Optional<OwnPiece> own(Terms terms) {
        List<OwnPiece> drawn =
                Immutables.only(terms.get(OWN), track -> !track.get(ROAD).isEmpty());
        if (drawn.size() > 1) {
            throw drawn.get(1).refusal(ROAD, Text.of("paper-racing.one-track"));
        }
        return drawn.stream().findFirst();
    }

    static Text name(Terms terms) {
        return own(terms)
                .map(OwnPiece::name)
                .orElseGet(() ->
                        Text.of("paper-racing.option.track." + TRACK.type().format(terms.get(TRACK))));
    }

    /** The track that the options choose. Refuses, with the reason, a stroke that cannot make one. */
    static Track chosen(Terms terms) {
        List<Point> stroke =
                drawing(terms).asOneLine(WIDEST_GAP).orElseThrow(() -> new Refusal("paper-racing.one-stroke"));
        return Track.along(terms.begunBefore("1.2.0") ? stroke : StrokeSimplifier.withFewPoints(stroke));
    }

    /** The length of the track's first stroke, in millimetres. */
    static double length(Terms terms) {
        List<Point> stroke = drawing(terms).strokes().get(0);
        return IntStream.range(1, stroke.size())
                .mapToDouble(index -> stroke.get(index).distanceTo(stroke.get(index - 1)))
                .sum();
    }

    private static Drawing drawing(Terms terms) {
        return own(terms).map(track -> track.get(ROAD)).orElseGet(() -> Drawing.read(terms.get(TRACK).stroke));
    }
}
