package org.arkush.testkit;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.arkush.api.Bot;
import org.arkush.api.Event;
import org.arkush.api.Internal;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;
import org.arkush.engine.bots.BotTurn;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.ClassPathPlugins;
import org.arkush.engine.plugins.PluginFault;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.records.RecordReader;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Request;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.TextFile;
import org.arkush.engine.words.Words;

/** A match for a test to play. It starts from the lines of a match record, and gives all texts in English. */
public final class Playtest {
    private static final int MOST_MOVES = 3_000;
    private static final Supplier<Library> CLASS_PATH =
            Suppliers.memoize(() -> new Library(ClassPathPlugins.load(Playtest.class.getClassLoader()), List.of()));

    private final Catalogue catalogue;
    private final Words words;
    private final Referee referee;
    private final List<Played> played = new ArrayList<>();
    private Position position;

    private Playtest(Catalogue catalogue, MatchRecord record) {
        this.catalogue = catalogue;
        this.words = new Words(catalogue.messages(), Language.EN);
        this.referee = new Referee(Setup.of(record.proposal(), catalogue), record.seed());
        this.position = referee.start();
    }

    /** The plugins on the test's class path. */
    @Internal
    public static Library library() {
        return CLASS_PATH.get();
    }

    /** Plays the lines of a record with the plugins on the test's class path. */
    public static Playtest of(String... lines) {
        return of(library(), lines);
    }

    @Internal
    public static Playtest of(Library library, String... lines) {
        MatchRecord record;
        try {
            record = read(library, lines);
        } catch (Refusal refusal) {
            throw new AssertionError(inEnglish(library, refusal), causeOf(refusal));
        }
        Playtest match = new Playtest(library.catalogue(), record);
        record.moves().forEach(line -> match.play(line.seat(), line.move().toString()));
        return match;
    }

    /** Returns why a record's header is refused, or nothing if it can be played. */
    public static Optional<String> setupRefusal(String... lines) {
        return setupRefusal(library(), lines);
    }

    @Internal
    public static Optional<String> setupRefusal(Library library, String... lines) {
        try {
            read(library, lines);
            return Optional.empty();
        } catch (PluginFault fault) {
            throw new AssertionError("The set-up made a plugin throw", fault.thrown());
        } catch (Refusal refusal) {
            return Optional.of(inEnglish(library, refusal));
        }
    }

    /** Plays a move that must be accepted, and returns the kinds of its events. */
    public List<String> play(int seat, String move) {
        try {
            Played accepted = referee.play(position, referee.seat(seat), Move.of(move));
            played.add(accepted);
            position = accepted.position();
            return accepted.events().stream().map(Event::kind).toList();
        } catch (Refusal refusal) {
            throw new AssertionError(
                    seat + " " + move + " was refused: " + words.say(refusal.reason()) + "\n" + record(),
                    causeOf(refusal));
        }
    }

    /** Plays a move that must be accepted, and returns the kind of its first event. */
    public String answer(int seat, String move) {
        return play(seat, move).stream()
                .findFirst()
                .orElseThrow(() -> new AssertionError(seat + " " + move + " had no event\n" + record()));
    }

    /** Tries a move that must be refused, and returns the reason. If a plugin throws anything else, the test fails. */
    public String refusal(int seat, String move) {
        try {
            referee.play(position, referee.seat(seat), Move.of(move));
        } catch (PluginFault fault) {
            throw new AssertionError(seat + " " + move + " made a plugin throw\n" + record(), fault.thrown());
        } catch (Refusal refusal) {
            return words.say(refusal.reason());
        }
        throw new AssertionError(seat + " " + move + " was accepted\n" + record());
    }

    /** Asks to take the seat's last move back, and has every other seat allow it. */
    public void takeBack(int seat) {
        play(seat, Request.Kind.TAKEBACK.verb());
        while (position.request().isPresent()) {
            play(waiting().get(0), Request.ALLOW.toString());
        }
    }

    @Internal
    public boolean mayTakeBack(int seat) {
        return referee.mayAsk(position, referee.seat(seat), Request.Kind.TAKEBACK);
    }

    /** Returns the seats that may move now. */
    public List<Integer> waiting() {
        return numbers(position.status().awaited());
    }

    public boolean isOver() {
        return position.status().isOver();
    }

    /** Returns the winners of a match that is over. There are none after a draw, or if it was called off. */
    public List<Integer> winners() {
        if (position.status() instanceof Status.Over over) {
            return numbers(over.winners());
        }
        throw new AssertionError("The match is not over\n" + record());
    }

    /** Returns the scene that a seat sees. Seat 0 is a spectator. */
    public Scene scene(int seat) {
        return referee.scene(position, viewer(seat));
    }

    /** Returns the sentences that a seat has been told. Seat 0 is a spectator. */
    public List<String> history(int seat) {
        return events().stream()
                .flatMap(event -> event.asToldTo(viewer(seat)).stream())
                .map(words::say)
                .toList();
    }

    /** Returns all that a seat can see, to compare two matches that differ in a secret. Seat 0 is a spectator. */
    public List<Object> seenBy(int seat) {
        Scene scene = scene(seat);
        List<Input> inputs = scene.prompts().stream().map(Prompt::input).toList();
        return List.of(
                referee.view(position, viewer(seat)), scene.panels(), scene.status(), inputs, history(seat), waiting());
    }

    /** Returns {@code "KIND VALUE"} for each event of the last move that has this field. */
    public List<String> lastEventsWith(String field) {
        return played.get(played.size() - 1).events().stream()
                .filter(event -> event.fields().containsKey(field))
                .map(event -> event.kind() + " " + event.fields().get(field))
                .toList();
    }

    /** Returns every event so far, secret or not. */
    public List<Event> events() {
        return played.stream().flatMap(move -> move.events().stream()).toList();
    }

    /** Returns the match's rules in plain sentences. */
    public List<String> rules() {
        return referee.setup().explain().stream().map(words::say).toList();
    }

    public String say(Text text) {
        return words.say(text);
    }

    /** Returns the move that the computer would make now at this level. */
    public String botMove(int seat, Bot.Level level) {
        String game = referee.setup().game().id();
        Optional<Bot<Object>> bot = referee.setup().botFor(level);
        if (catalogue.botsFor(game, level).isEmpty() && !referee.setup().game().needsNoBot()) {
            throw new AssertionError(game + " has no bot of the level " + level);
        }
        return new BotTurn(referee, position, new Seat(seat)).ask(bot, level).toString();
    }

    /** Returns a legal move from the prompts' suggestions. */
    public String randomMove(int seat) {
        Move move = new BotTurn(referee, position, new Seat(seat)).atRandom().move();
        if (move.equals(Move.RESIGN)) {
            throw new AssertionError("The prompts suggest no legal move to seat " + seat + "\n" + record());
        }
        return move.toString();
    }

    /** Plays to the end, taking each awaited seat's move from the function. */
    public Playtest playOut(BiFunction<Playtest, Integer, String> mover) {
        while (!isOver()) {
            if (played.size() >= MOST_MOVES) {
                throw new AssertionError("The match does not end\n" + record());
            }
            int seat = waiting().get(0);
            play(seat, mover.apply(this, seat));
        }
        return this;
    }

    /** Returns the match so far as a record. */
    public String record() {
        return MatchRecord.of(referee.setup().agreed(), referee.seed(), MatchRecord.Line.allOf(played))
                .write();
    }

    private Viewer viewer(int seat) {
        return Referee.viewer(position, seat == 0 ? Optional.empty() : Optional.of(new Seat(seat)));
    }

    static MatchRecord read(Library library, String... lines) {
        return RecordReader.read(new TextFile("record", String.join("\n", lines)), library);
    }

    private static Throwable causeOf(Refusal refusal) {
        return refusal instanceof PluginFault fault ? fault.thrown() : refusal;
    }

    private static String inEnglish(Library library, Refusal refusal) {
        return new Words(library.catalogue().messages(), Language.EN).say(refusal.reason());
    }

    private static List<Integer> numbers(List<Seat> seats) {
        return seats.stream().map(Seat::number).toList();
    }
}
