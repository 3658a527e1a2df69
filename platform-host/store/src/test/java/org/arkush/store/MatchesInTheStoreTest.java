package org.arkush.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.util.Modules;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Event;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.scene.Prompt;
import org.arkush.core.CoreModule;
import org.arkush.core.home.Home;
import org.arkush.core.matches.Attempt;
import org.arkush.core.matches.Bots;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.MatchFactory;
import org.arkush.core.matches.Matches;
import org.arkush.core.people.Person;
import org.arkush.core.screens.History;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.threads.Waits;
import org.arkush.core.words.Vocabulary;
import org.arkush.engine.Pebbles;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Words;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each {@code process} has an injector and connections of its own, on one real database. */
class MatchesInTheStoreTest {
    private static final HouseRule TAX = Pebbles.rule(
            "tax",
            rules -> rules.react(
                    "taken", (event, now) -> List.of(Event.of("taxed").with("rate", 1))));
    private static final Words WORDS = Guice.createInjector(
                    new CoreModule(new Home(Path.of("unused"), Optional.empty()), Language.EN),
                    new StoreModule(Optional.empty()))
            .getInstance(Vocabulary.class)
            .own(Language.EN);

    @TempDir
    Path folder;

    @Test
    void aMoveIsOnDiskOnceItIsConfirmedAndLuckIsStoredAsWhatItCameTo() {
        Match match = start("human,human");
        match.play(attempt(1, "take random", ""));
        assertThat(storedMoves(match)).singleElement().asString().matches("take [123]");
    }

    @Test
    void aMoveSentTwiceIsPlayedOnceEvenAcrossARestart() {
        Match match = start("human,human");
        match.play(attempt(1, "take 1", "click"));
        match.play(attempt(1, "take 1", "click"));
        Match restarted = reopen(match, TAX);
        restarted.play(attempt(1, "take 1", "click"));
        assertThat(restarted.progress().log()).hasSize(1);
    }

    @Test
    void ofProcessesThatRaceForOneTurnOneWinsAndTheOthersAreToldWhyNot() throws Exception {
        Match match = start("human,human");
        CyclicBarrier together = new CyclicBarrier(3);
        List<Callable<String>> racers = Stream.of("1", "2", "3")
                .<Callable<String>>map(count -> {
                    Match own = reopen(match, TAX);
                    return () -> {
                        together.await();
                        return outcomeOf(() -> own.play(attempt(1, "take " + count, count)));
                    };
                })
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(3);
        List<String> outcomes = new ArrayList<>();
        for (Future<String> outcome : threads.invokeAll(racers)) {
            outcomes.add(outcome.get());
        }
        threads.shutdown();
        assertThat(outcomes).containsExactlyInAnyOrder("done", WORDS.say("match.stale"), WORDS.say("match.stale"));
        assertThat(reopen(match, TAX).progress().log()).hasSize(1);
    }

    @Test
    void aMoveThatCannotBeStoredIsRefusedAndCanBeMadeLater() throws SQLException {
        Match match = start("human,human");
        sql("CREATE TRIGGER broken BEFORE INSERT ON moves BEGIN SELECT RAISE(ABORT, 'disk is full'); END");
        assertThat(outcomeOf(() -> match.play(attempt(1, "take 1", "a")))).contains("not confirmed", "disk is full");
        assertThat(reopen(match, TAX).progress().log()).isEmpty();
        sql("DROP TRIGGER broken");
        match.play(attempt(1, "take 1", "a"));
        assertThat(reopen(match, TAX).progress().log()).hasSize(1);
    }

    @Test
    void anIllegalMoveIsRefusedForItsOwnReasonWhileTheStoreCannotBeRead() throws SQLException {
        Match match = start("human,human");
        sql("ALTER TABLE standings RENAME TO aside");

        assertThat(outcomeOf(() -> match.play(attempt(2, "take 1", "a")))).isEqualTo("It is not your turn.");
    }

    @Test
    void aMatchWhoseRuleIsGoneOrPlaysDifferentlyNamesItAndStaysUntouched() {
        Match match = start("human,human");
        match.play(attempt(1, "take 1", ""));
        HouseRule raised = Pebbles.rule(
                "tax",
                rules -> rules.react(
                        "taken", (event, now) -> List.of(Event.of("taxed").with("rate", 2))));
        assertThat(outcomeOf(() -> reopen(match))).contains("This needs tax 1.0.0");
        assertThat(outcomeOf(() -> reopen(match, raised))).contains("play its move 1 differently", "tax 1.0.0");
        assertThat(reopen(match, TAX).progress().log())
                .isEqualTo(match.progress().log());
    }

    @Test
    void aLaterReleaseMayAddEventsAndFields() {
        Match match = start("human,human");
        match.play(attempt(1, "take 1", ""));
        HouseRule richer = Pebbles.rule(
                "tax",
                rules -> rules.react(
                        "taken",
                        (event, now) -> List.of(
                                Event.of("warned"),
                                Event.of("taxed").with("rate", 1).with("coin", "gold"))));
        assertThat(reopen(match, richer).progress().log()).hasSize(1);
    }

    @Test
    void aDatabaseFromANewerReleaseIsRefused() throws SQLException {
        Match match = start("human,human");
        sql(
                "INSERT INTO flyway_schema_history VALUES (99, '99', 'later', 'SQL', 'V99__later.sql', 1, '', '2030-01-01 00:00:00', 1, 1)");
        assertThat(outcomeOf(() -> reopen(match, TAX)))
                .contains("Upgrade Arkush")
                .doesNotContain("repair");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sqlite_schema", "moves"})
    void aDamagedDatabaseIsUnhealthyAndPointsToTheBackup(String table) throws Exception {
        start("human,human").play(attempt(1, "take 1", ""));
        sql("PRAGMA wal_checkpoint(TRUNCATE)");
        Path copy = Files.copy(folder.resolve("matches.db"), folder.resolve("copy.db"));
        String url = "jdbc:sqlite:" + copy;
        long page = Jdbi.create(url)
                .withHandle(handle -> handle.select("SELECT rootpage FROM sqlite_schema WHERE name = ?", table)
                        .mapTo(Long.class)
                        .findOne()
                        .orElse(1L));
        try (FileChannel file = FileChannel.open(copy, StandardOpenOption.WRITE)) {
            file.write(UTF_8.encode("?".repeat(4096)), (page - 1) * 4096);
        }
        MatchStore store = Guice.createInjector(
                        new CoreModule(new Home(folder, Optional.empty()), Language.EN),
                        new StoreModule(Optional.of(url)))
                .getInstance(MatchStore.class);

        assertThat(outcomeOf(store::ping)).contains("damaged", "backup").doesNotContain("Nothing earlier is lost");
    }

    @ParameterizedTest
    @ValueSource(strings = {"throws", "cheats", "stalls"})
    void aFaultyBotCostsItsMatchOnlyARandomMove(String fault) {
        Bot<Object> faulty = new Bot<>() {
            @Override
            public String game() {
                return "pebbles";
            }

            @Override
            public Move choose(Object view, Level level, Terms terms, List<Prompt> prompts, Dice dice) {
                while (fault.equals("stalls") && !Thread.interrupted()) {
                    Thread.onSpinWait();
                }
                return fault.equals("cheats")
                        ? Move.of("take 10")
                        : prompts.get(99).suggest(dice);
            }
        };
        Match match = reopen(start("bot:hard,human"), TAX, faulty);
        injector().getInstance(Bots.class).move(match, Seat.ONE).join();
        assertThat(storedMoves(match)).containsExactly("take 1");
        assertThat(History.of(reopen(match, TAX).progress(), Viewer.SPECTATOR, List.of())
                        .notice())
                .contains(Text.of("match.bot-failed", Seat.ONE));
    }

    @Test
    void theNumberOfPlayersDecidesTheSeatsWithinWhatTheGameAllows() {
        assertThat(start("human,bot:easy,bot:easy").referee().setup().seats()).hasSize(3);
        assertThat(outcomeOf(() -> start("human"))).isEqualTo("This game is for 2 to 4 players, not 1.");
    }

    @Test
    void aMatchThatGoesRoundInCirclesCanAtLastOnlyBeResigned() {
        HouseRule dawdling = Pebbles.rule("dawdling", rules -> rules.add("wait", (seat, move, now) -> List.of()));
        Proposal proposal = Proposal.of("pebbles").with(List.of("dawdling"), Map.of("first", "1"));
        List<MatchRecord.Line> waits =
                Collections.nCopies(Match.MOST_MOVES - 1, MatchRecord.Line.of(Seat.ONE, Move.of("wait")));
        Match match = injector(dawdling)
                .getInstance(MatchFactory.class)
                .importRecord(
                        MatchRecord.of(proposal, Seed.of(1), waits),
                        Pebbles.catalogue(dawdling),
                        (line, refusal) -> refusal);

        assertThat(Stream.of("wait", "take 1", "resign").map(Move::of))
                .map(move ->
                        outcomeOf(() -> match.play(Attempt.in(match.progress().position(), Seat.ONE, move))))
                .satisfiesExactly(
                        last -> assertThat(last).isEqualTo("done"),
                        tooMany -> assertThat(tooMany).contains("10,000"),
                        resigning -> assertThat(resigning).isEqualTo("done"));
    }

    private Match start(String players) {
        return injector(TAX)
                .getInstance(MatchFactory.class)
                .start(
                        Proposal.of("pebbles").with(List.of("tax"), Map.of("first", "1")),
                        Player.parseAll(players),
                        List.of(),
                        Map.of(),
                        Seed.of(1),
                        Person.OPERATOR);
    }

    private List<String> storedMoves(Match match) {
        return process(TAX).record(match.header(), match.participants()).moves().stream()
                .map(line -> line.move().toString())
                .toList();
    }

    private Match reopen(Match match, Object... rules) {
        Matches matches = process(rules);
        return matches.open(matches.require(match.header().id()));
    }

    private Matches process(Object... rules) {
        return injector(rules).getInstance(Matches.class);
    }

    private Injector injector(Object... rules) {
        Duration brief = Duration.ofMillis(200);
        return Guice.createInjector(
                Modules.override(new CoreModule(new Home(folder, Optional.empty()), Language.EN))
                        .with(binder -> {
                            binder.bind(Catalogue.class).toInstance(Pebbles.catalogue(rules));
                            binder.bind(Waits.class).toInstance(new Waits(brief, brief, brief, brief, brief, brief));
                        }),
                new StoreModule(Optional.empty()));
    }

    private void sql(String command) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("matches.db"));
                Statement statement = connection.createStatement()) {
            statement.execute(command);
        }
    }

    private static Attempt attempt(int seat, String move, String id) {
        return new Attempt(new Seat(seat), Move.of(move), id, OptionalInt.of(0), false);
    }

    private static String outcomeOf(Runnable work) {
        try {
            work.run();
            return "done";
        } catch (Refusal refusal) {
            return WORDS.say(refusal.reason());
        }
    }
}
