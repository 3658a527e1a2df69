package org.arkush.api.scene;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.arkush.api.Dice;
import org.arkush.api.Internal;
import org.arkush.api.Move;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.grid.Place;
import org.arkush.api.grid.Touching;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Dashes;
import org.arkush.api.sheet.Drawing;
import org.arkush.api.sheet.PlacedShapes;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.api.sheet.Token;

/** The kind of answer that follows a prompt's verb. The browser and the terminal each ask for it in their own way. */
public sealed interface Input {
    /** Returns a random answer, as the details of a move. */
    @Internal
    String sample(Dice dice);

    @Internal
    <R> R match(Cases<R> cases);

    /** A visitor with a method for each kind, so that the compiler finds every place that must handle a new one. */
    @Internal
    interface Cases<R> {
        R none(None none);

        R choice(Choice choice);

        R line(Line line);

        R edges(Edges edges);

        R cells(Cells cells);

        R places(Places places);

        R spot(Spot spot);

        R tokens(Tokens tokens);

        R pieces(Pieces pieces);

        R strokes(Strokes strokes);

        R trail(Trail trail);

        R freehand(Freehand freehand);
    }

    /** No answer is needed: the verb is the whole move. */
    record None() implements Input {
        @Internal
        @Override
        public <R> R match(Cases<R> cases) {
            return cases.none(this);
        }

        @Internal
        @Override
        public String sample(Dice dice) {
            return "";
        }
    }

    /** One of a few listed answers. */
    record Choice(List<Item> items) implements Input {
        /** An answer, as it is typed and as it is shown. */
        public record Item(String details, Text label) {}

        public Choice {
            items = List.copyOf(items);
        }

        @Internal
        @Override
        public <R> R match(Cases<R> cases) {
            return cases.choice(this);
        }

        @Internal
        @Override
        public String sample(Dice dice) {
            return dice.pick(items).details();
        }
    }

    /**
     * A line of text, which the game itself judges.
     *
     * @param numeric whether a phone should offer digits
     * @param examples a legal answer at random, or empty text if the game has none to offer
     */
    record Line(
            int longest,
            boolean numeric,
            Function<Dice, String> examples,
            @Internal String keys) implements Input {
        @Internal
        public Line {}

        public Line(int longest, boolean numeric, Function<Dice, String> examples) {
            this(longest, numeric, examples, "");
        }

        /** Shows a key on the screen for each of these letters. Each key can be used once, and a space leaves a gap. */
        public Line withKeys(String letters) {
            return new Line(longest, numeric, examples, letters);
        }

        @Internal
        @Override
        public <R> R match(Cases<R> cases) {
            return cases.line(this);
        }

        @Internal
        @Override
        public String sample(Dice dice) {
            return examples.apply(dice);
        }
    }

    /** One of the listed edges of a grid panel, each a pair of cells that share a side, such as {@code A1:B1}. */
    record Edges(String panel, Grid grid, List<Piece> among) implements Input {
        public Edges {
            among = List.copyOf(among);
        }

        @Internal
        @Override
        public <R> R match(Cases<R> cases) {
            return cases.edges(this);
        }

        @Internal
        @Override
        public String sample(Dice dice) {
            return grid.name(dice.pick(among));
        }
    }

    /** A given number of different cells of a grid panel, chosen from those listed. */
    record Cells(
            String panel,
            Grid grid,
            List<Cell> among,
            int count,
            @Internal Optional<Cell> origin,
            @Internal List<String> words,
            @Internal boolean byColumn,
            @Internal Optional<Figure> figure,
            @Internal List<String> otherPanels)
            implements Input {
        @Internal
        public Cells {
            among = List.copyOf(among);
            words = List.copyOf(words);
        }

        public Cells(String panel, Grid grid, List<Cell> among, int count) {
            this(panel, grid, among, count, Optional.empty(), List.of(), false, Optional.empty(), List.of());
        }

        /** Asks for the end of a line from this start. Every allowed cell is shown, and a touch picks the nearest. */
        public Cells from(Cell start) {
            return new Cells(panel, grid, among, count, Optional.of(start), words, byColumn, figure, otherPanels);
        }

        /** Asks for one of these words before the cells, as in {@code write X C3}. */
        @Internal
        public Cells saying(List<String> choices) {
            return new Cells(panel, grid, among, count, origin, choices, byColumn, figure, otherPanels);
        }

        /** Lets a touch anywhere in a column pick that column's cell. No two of the cells may share a column. */
        public Cells pickedByColumn() {
            return new Cells(panel, grid, among, count, origin, words, true, figure, otherPanels);
        }

        /** Draws this figure in each cell that is picked, before the move is made. Otherwise the cells are shaded. */
        public Cells drawnAs(Figure picked) {
            return new Cells(panel, grid, among, count, origin, words, byColumn, Optional.of(picked), otherPanels);
        }

        /**
         * Lets the cells be picked on any of these panels too, which must have the same grid. The answer is the same
         * wherever it is picked. A small screen shows the input's own panel first.
         */
        public Cells alsoOn(List<String> panels) {
            List<String> others =
                    panels.stream().filter(other -> !other.equals(panel)).toList();
            return new Cells(panel, grid, among, count, origin, words, byColumn, figure, others);
        }

        /** Returns every answer that has one cell. */
        @Internal
        public Stream<String> singles() {
            return (words.isEmpty() ? Stream.of("") : words.stream().map(word -> word + " "))
                    .flatMap(word -> among.stream().map(cell -> word + grid.name(cell)));
        }

        @Internal
        @Override
        public <R> R match(Cases<R> cases) {
            return cases.cells(this);
        }

        @Internal
        @Override
        public String sample(Dice dice) {
            String cells =
                    dice.shuffled(among).stream().limit(count).map(grid::name).collect(joining(" "));
            return words.isEmpty() ? cells : dice.pick(words) + " " + cells;
        }
    }

    /**
     * One of the listed answers, each of which is given by tapping one or two named places of a grid or a sheet panel.
     *
     * @param places where the places of a sheet lie; empty for a grid, which {@linkplain Grid#name(Cell) names} its own
     */
    record Places(String panel, List<Place> places, List<Answer> answers) implements Input {
        /**
         * An answer as it is typed, and the places to tap for it.
         *
         * @param line the ends of the line to show while the player chooses, if any
         */
        public record Answer(
                String details, List<String> taps, @Internal List<String> line) {
            @Internal
            public Answer {
                taps = List.copyOf(taps);
                line = List.copyOf(line);
            }

            /** Returns the answer that one tap on this place gives. */
            public static Answer at(String place, String details) {
                return new Answer(details, List.of(place), List.of());
            }

            /**
             * Returns the answer that two taps give, which may be on the same place. Players may tap in either order,
             * unless the other order is an answer too.
             */
            public static Answer between(String one, String other, String details) {
                return new Answer(details, List.of(one, other), List.of());
            }
        }

        public Places {
            places = List.copyOf(places);
            answers = List.copyOf(answers);
        }

        /** Returns each answer's details once, though there may be several ways to tap it. */
        @Internal
        public Stream<String> details() {
            return answers.stream().map(Answer::details).distinct();
        }

        @Internal
        @Override
        public <R> R match(Cases<R> cases) {
            return cases.places(this);
        }

        @Internal
        @Override
        public String sample(Dice dice) {
            return dice.pick(details().toList());
        }
    }

    /**
     * A point on a sheet panel. The answer is the subject's id, if there is a subject, and then {@code X Y}.
     *
     * @param reach a further limit, which is drawn
     * @param pen what the point will leave, around the origin; it follows the pointer
     * @param dashes a line that the point aims, which follows the pointer too
     */
    record Spot(
            String panel,
            Box within,
            Optional<Shape.Disc> reach,
            List<Shape> pen,
            Optional<Dashes> dashes,
            Optional<Subject> subject,
            @Internal boolean carries)
            implements Input {
        /** The figure that makes the move. Players choose a subject first, and then one of the prompts that have it. */
        public record Subject(String id, Text name, Box box) {}

        /**
         * Why a subject cannot make a move now.
         *
         * @param carries whether that move would carry it, or else aim from it
         */
        public record Barred(Subject subject, boolean carries, Text reason) {}

        @Internal
        public Spot {
            pen = PlacedShapes.copyOf(pen);
        }

        public static Spot of(String panel, Box within, List<Shape> pen) {
            return new Spot(panel, within, Optional.empty(), pen, Optional.empty(), Optional.empty(), false);
        }

        /** Allows only the points within this length of another. */
        public Spot reaching(Point from, double length) {
            return new Spot(
                    panel, within, Optional.of(new Shape.Disc(from, 2 * length, false)), pen, dashes, subject, carries);
        }

        /** Shows a dashed line that the chosen point aims. */
        public Spot aiming(Dashes line) {
            return new Spot(panel, within, reach, pen, Optional.of(line), subject, carries);
        }

        /** Names the figure that makes the move. */
        public Spot by(Subject who) {
            return new Spot(panel, within, reach, pen, dashes, Optional.of(who), carries);
        }

        /** Declares that the subject moves from the reach's centre to the point, so a player may drag it there. */
        public Spot carrying() {
            return new Spot(panel, within, reach, pen, dashes, subject, true);
        }

        /** Returns the allowed point that is nearest to the wanted one. The reach's centre must be allowed. */
        public Point nearestTo(Point wanted) {
            // Stay just inside the limit, so that rounding cannot carry the point past it.
            Point inReach = reach.filter(disc -> !wanted.isWithin(disc.diameter() / 2, disc.centre()))
                    .map(disc -> disc.centre().towards(wanted, Math.max(0, disc.diameter() / 2 - 0.01)))
                    .orElse(wanted);
            return within.nearestTo(inReach);
        }

        /** Returns the details of the move that picks this point. */
        public String details(Point point) {
            return subject.map(who -> who.id() + " ").orElse("") + point;
        }

        @Internal
        @Override
        public <R> R match(Cases<R> cases) {
            return cases.spot(this);
        }

        @Internal
        @Override
        public String sample(Dice dice) {
            return details(nearestTo(within.anyPoint(dice)));
        }
    }

    /**
     * Tokens to drag about on a sheet panel. The answer is {@code ID X Y} for each.
     *
     * @param kinds the tokens that an answer may name
     * @param interchangeable whether any token may be swapped for one of another kind
     * @param taken boxes that solid tokens must not touch
     * @param dealer a legal answer at random, which says how many of each kind there are
     * @param confirmedBy the move that is played straight after the answer, if any
     * @param wanted the id of each token to place, where that can change while a player is arranging them
     */
    record Tokens(
            String panel,
            Box within,
            List<Token> kinds,
            boolean interchangeable,
            List<Box> taken,
            Function<Dice, String> dealer,
            Optional<Move> confirmedBy,
            @Internal List<String> wanted)
            implements Input {
        @Internal
        public Tokens {
            kinds = List.copyOf(kinds);
            taken = List.copyOf(taken);
        }

        public Tokens(
                String panel,
                Box within,
                List<Token> kinds,
                boolean interchangeable,
                List<Box> taken,
                Function<Dice, String> dealer,
                Optional<Move> confirmedBy) {
            this(panel, within, kinds, interchangeable, taken, dealer, confirmedBy, List.of());
        }

        /** Lists the tokens to place, one entry for each. An arrangement of any others is then dealt anew. */
        public Tokens wanting(List<Token> tokens) {
            return new Tokens(
                    panel,
                    within,
                    kinds,
                    interchangeable,
                    taken,
                    dealer,
                    confirmedBy,
                    tokens.stream().map(Token::id).sorted().toList());
        }

        @Internal
        @Override
        public <R> R match(Cases<R> cases) {
            return cases.tokens(this);
        }

        @Internal
        @Override
        public String sample(Dice dice) {
            return dealer.apply(dice);
        }
    }

    /**
     * Pieces to drag onto a grid panel and turn. The answer lists them as {@link Grid#name(Piece)} does.
     *
     * @param pieces for each piece, the forms that it can take before it is turned
     * @param dealer a legal layout at random
     * @param touchings for each piece, how closely it may lie to others; of two pieces, the less strict holds
     */
    record Pieces(
            String panel,
            Grid grid,
            List<List<Piece>> pieces,
            Function<Dice, List<Piece>> dealer,
            List<Touching> touchings,
            @Internal List<Kind> kinds)
            implements Input {
        /**
         * Pieces that go by a name, and may be flipped as well as turned.
         *
         * @param touching how closely it may lie to others; if present, it overrides both pieces' usual entries
         */
        public record Kind(String id, Text name, Optional<Touching> touching) {}

        @Internal
        public Pieces {
            pieces = pieces.stream().map(List::copyOf).toList();
        }

        /** Makes an input whose pieces are all alike in how closely they may lie. */
        public Pieces(
                String panel,
                Grid grid,
                List<List<Piece>> pieces,
                Touching touching,
                Function<Dice, List<Piece>> dealer) {
            this(panel, grid, pieces, dealer, Collections.nCopies(pieces.size(), touching), List.of());
        }

        /** Sets how closely each piece may lie to others. Pieces of the same size must have the same entry. */
        public Pieces touchingEach(List<Touching> each) {
            return new Pieces(panel, grid, pieces, dealer, List.copyOf(each), kinds);
        }

        /**
         * Names the kinds that some of the pieces have. List those pieces last, and make the prompt suggest them as
         * {@link Grid#name(MarkedPiece)} writes them. The answer then has that form too.
         */
        public Pieces withKinds(List<Kind> named) {
            return new Pieces(panel, grid, pieces, dealer, touchings, List.copyOf(named));
        }

        @Internal
        @Override
        public <R> R match(Cases<R> cases) {
            return cases.pieces(this);
        }

        @Internal
        @Override
        public String sample(Dice dice) {
            return dealer.apply(dice).stream().map(grid::name).collect(joining(" "));
        }
    }

    /**
     * A letter for an empty cell of a grid panel, and a trail of cells through it, side to side and with none twice. The
     * answer is the letter, its cell, and then the trail.
     *
     * @param examples a legal answer at random, or empty text if the game has none to offer
     */
    record Trail(String panel, Grid grid, String alphabet, List<Cell> empty, Function<Dice, String> examples)
            implements Input {
        public Trail {
            empty = List.copyOf(empty);
        }

        @Internal
        @Override
        public <R> R match(Cases<R> cases) {
            return cases.trail(this);
        }

        @Internal
        @Override
        public String sample(Dice dice) {
            return examples.apply(dice);
        }
    }

    /**
     * One line on a sheet panel, drawn freehand from one disc to another. The answer is what {@link Drawing#read} takes.
     *
     * @param width that of the pen
     */
    record Freehand(
            String panel,
            Box within,
            Shape.Disc from,
            Shape.Disc to,
            double width,
            @Internal List<Shape.Disc> ends) implements Input {
        public Freehand(String panel, Box within, Shape.Disc from, Shape.Disc to, double width) {
            this(panel, within, from, to, width, List.of());
        }

        @Internal
        public Freehand {
            ends = List.copyOf(ends);
        }

        /**
         * Lets the player choose which of these discs the line joins, or draw it back to the one that it began at. If
         * the move is refused with a {@link Point} among the reason's arguments, the browser rings that place.
         */
        public static Freehand among(String panel, Box within, List<Shape.Disc> ends, double width) {
            return new Freehand(panel, within, ends.get(0), ends.get(ends.size() - 1), width, ends);
        }

        @Internal
        @Override
        public <R> R match(Cases<R> cases) {
            return cases.freehand(this);
        }

        @Internal
        @Override
        public String sample(Dice dice) {
            return from.centre() + " " + to.centre();
        }
    }

    /**
     * A freehand drawing in a box. The answer is the subject, and then what {@link Drawing#read} takes.
     *
     * @param subject one word for what is drawn; the browser remembers the last drawing of each
     * @param under what is shown to draw over
     * @param outlined whether the convex hull is shown, since that is what will count
     * @param examples a legal drawing at random
     */
    record Strokes(
            String subject,
            Box box,
            int mostStrokes,
            List<Shape> under,
            boolean outlined,
            Function<Dice, Drawing> examples)
            implements Input {
        public Strokes {
            under = List.copyOf(under);
        }

        @Internal
        @Override
        public <R> R match(Cases<R> cases) {
            return cases.strokes(this);
        }

        @Internal
        @Override
        public String sample(Dice dice) {
            return subject + " " + examples.apply(dice).path();
        }
    }
}
