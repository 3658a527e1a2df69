package org.arkush.foldedsheet;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.arkush.api.Audience;
import org.arkush.api.Dice;
import org.arkush.api.Event;
import org.arkush.api.EventKind;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.api.sheet.Token;

/**
 * The secret set-up of a folded game: both seats {@link #PLACE} their armies, may {@link #ERASE} them, and are then
 * {@link #READY}.
 *
 * @param enlisted the armies that sides have chosen during the set-up, in place of their usual ones
 */
public record Muster(
        List<Placed> placed,
        Set<Seat> ready,
        Looks looks,
        @Internal List<Army> enlisted) {
    public static final String PLACE = "place";
    public static final String ERASE = "erase";

    /** A seat's army is drawn for good. The second such event reveals both. It is also the verb. */
    @EventKind({"seat", "reveals"})
    public static final String READY = "ready";

    /** A seat has placed some of its army. */
    @EventKind("seat")
    public static final String PLACED = "placed";

    /** A seat has rubbed its army out, or taken its orders back. */
    @EventKind("seat")
    public static final String ERASED = "erased";

    public static final Muster EMPTY = new Muster(List.of(), Set.of(), Looks.STOCK, List.of());

    @Internal
    public Muster {
        placed = List.copyOf(placed);
        ready = Set.copyOf(ready);
    }

    public boolean isDone() {
        return ready.size() == 2;
    }

    public Status awaiting() {
        return new Status.Awaiting(Stream.of(Seat.ONE, Seat.TWO)
                .filter(seat -> !ready.contains(seat))
                .toList());
    }

    public List<Placed> of(Seat side) {
        return placed.stream().filter(each -> each.side().equals(side)).toList();
    }

    /** Without what is still secret from the viewer. Once both seats are ready, nothing is. */
    public Muster seenBy(Viewer viewer) {
        Predicate<Seat> shown = side -> isDone() || viewer.mayKnowSecretsOf(side);
        return new Muster(
                placed.stream().filter(each -> shown.test(each.side())).toList(),
                ready,
                looks.only(shown),
                Immutables.only(enlisted, army -> shown.test(army.side())));
    }

    public Muster without(Predicate<Placed> unwanted) {
        return new Muster(placed.stream().filter(unwanted.negate()).toList(), ready, looks, enlisted);
    }

    /** Draws all of a side's tokens of one kind with these shapes. An empty list restores the kind's own shapes. */
    public Muster redrawing(Seat side, Token kind, List<Shape> shapes) {
        return new Muster(placed, ready, looks.with(side, kind, shapes), enlisted);
    }

    /** The army that a side has chosen during the set-up, if it has. */
    public Optional<Army> enlistedBy(Seat side) {
        return enlisted.stream().filter(army -> army.side().equals(side)).findFirst();
    }

    /** Gives the army's side that army to place, and rubs out what it has placed beyond it. */
    public Muster enlisting(Army army) {
        requireSettingUp(army.side());
        army.check();
        List<Token> unplaced = new ArrayList<>(army.tokens());
        List<Placed> kept =
                Immutables.only(placed, each -> !each.side().equals(army.side()) || unplaced.remove(each.token()));
        List<Army> others = Immutables.only(enlisted, other -> !other.side().equals(army.side()));
        return new Muster(kept, ready, looks, Immutables.plus(others, army));
    }

    /** Refuses a move of the set-up from a side that is ready. */
    public void requireSettingUp(Seat side) {
        if (ready.contains(side)) {
            throw new Refusal("folded-sheet.set-up-over");
        }
    }

    /** Plays a move of the army's side, and refuses any that is not one of set-up or that comes after it. */
    public Step<Muster> play(Army army, Move move, Table table) {
        requireSettingUp(army.side());
        return switch (move.verb()) {
            case PLACE -> place(army, move, table);
            case ERASE -> erase(army.side(), move);
            case READY -> ready(army, move);
            default -> throw new Refusal("folded-sheet.set-up-first");
        };
    }

    /** What the army's side may do now. */
    public List<Prompt> prompts(Army army) {
        List<Placed> own = of(army.side());
        List<Prompt> prompts = new ArrayList<>();
        if (!army.lacking(own).isEmpty()
                && Scatter.packed(army.side(), army.lacking(own), own).isPresent()) {
            List<Token> kinds = army.kinds().stream()
                    .map(kind -> Placed.facing(army.side(), looks.of(army.side(), kind)))
                    .toList();
            List<Box> taken = own.stream()
                    .filter(each -> each.token().solid())
                    .map(Placed::box)
                    .toList();
            Input tokens = new Input.Tokens(
                            Sheet.PANEL,
                            Sheet.half(army.side()),
                            kinds,
                            army.isFree(),
                            taken,
                            dice -> typed(rest(army, dice)),
                            Optional.of(Move.of(READY)))
                    .wanting(army.isFree() ? List.of() : army.lacking(own));
            prompts.add(Prompt.of(PLACE, Text.of("folded-sheet.place"), tokens));
        }
        if (army.mayBeReadyWith(own)) {
            prompts.add(Prompt.of(READY, Text.of("folded-sheet.ready"), new Input.None()));
        }
        if (!own.isEmpty()) {
            prompts.add(Prompt.of(ERASE, Text.of("folded-sheet.erase"), new Input.None()));
        }
        return prompts;
    }

    /** Lines for the terminal on what is left to place. */
    public List<Text> forTyping(Army army) {
        List<Token> lacking = army.lacking(of(army.side()));
        if (lacking.isEmpty()) {
            return List.of();
        }
        return List.of(
                army.isFree()
                        ? Text.of(
                                "folded-sheet.left-to-mix",
                                lacking.size(),
                                army.kinds().stream().map(Token::id).collect(joining(", ")))
                        : Text.of(
                                "folded-sheet.left-to-place",
                                lacking.stream().map(Token::id).collect(joining(", "))));
    }

    private Step<Muster> place(Army army, Move move, Table table) {
        List<Placed> added = move.says("random") ? rest(army, table.dice("army")) : read(army, move.words());
        Event event = Event.of(PLACED, army.side())
                .told(Audience.only(army.side()), Text.of("folded-sheet.placed", army.side(), added.size()));
        return Step.to(
                new Muster(Stream.concat(placed.stream(), added.stream()).toList(), ready, looks, enlisted),
                new Move(PLACE, typed(added)),
                event);
    }

    private List<Placed> read(Army army, List<String> words) {
        if (words.isEmpty() || words.size() % 3 != 0) {
            throw new Refusal("folded-sheet.how-to-place", army.tokens().get(0).id());
        }
        List<Placed> own = new ArrayList<>(of(army.side()));
        int before = own.size();
        for (int word = 0; word < words.size(); word += 3) {
            Placed next = new Placed(
                    army.side(), army.next(words.get(word), own), Point.read(words.subList(word + 1, word + 3)));
            next.requireClearOf(own);
            own.add(next);
        }
        return own.subList(before, own.size());
    }

    private List<Placed> rest(Army army, Dice dice) {
        List<Placed> own = of(army.side());
        if (army.lacking(own).isEmpty()) {
            throw new Refusal("folded-sheet.army-whole");
        }
        return Scatter.atRandom(army.side(), army.lacking(own), own, dice)
                .orElseThrow(() -> new Refusal("folded-sheet.no-room-left"));
    }

    private Step<Muster> erase(Seat side, Move move) {
        move.requireNoDetails();
        return Step.to(
                new Muster(of(side.opponent()), ready, looks, enlisted),
                Event.of(ERASED, side).told(Audience.only(side), Text.of("folded-sheet.erased", side)));
    }

    private Step<Muster> ready(Army army, Move move) {
        move.requireNoDetails();
        Seat side = army.side();
        if (!army.mayBeReadyWith(of(side))) {
            throw new Refusal(
                    "folded-sheet.not-whole",
                    army.lacking(of(side)).stream().map(Token::id).collect(joining(", ")));
        }
        Set<Seat> nowReady = Stream.concat(ready.stream(), Stream.of(side)).collect(toSet());
        // Sort by side, so that nothing later depends on who happened to place first.
        List<Placed> inOrder = placed.stream().sorted(comparing(Placed::side)).toList();
        Muster next = new Muster(inOrder, nowReady, looks, enlisted);
        Event event = Event.of(READY, side).told(Audience.EVERYONE, Text.of("folded-sheet.is-ready", side));
        return Step.to(next, next.isDone() ? event.revealing() : event);
    }

    private static String typed(List<Placed> tokens) {
        return tokens.stream().map(Placed::toString).collect(joining(" "));
    }
}
