package org.arkush.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Bot;
import org.arkush.api.scene.Prompt;
import org.arkush.app.support.InProcess;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.variants.Library;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The bundled games know nothing of taking back, and it works in them all. */
class TakebacksIT {
    private static final int MOVES = 70;
    private static final List<String> ENDING_EARLY = List.of("pass", "ground", "done");
    private static final String SET_UP_OVER = "The secret set-up is over";
    private static final String SECRET_SEEN = "something secret";
    private static final String WORDS = "game words-from-a-word;set language=en;set word=strawberry";

    private static Library library;

    /** A move that stands, with the seats that were awaited for it and what every viewer saw before it. */
    private record Made(int seat, List<Integer> awaited, List<Object> before) {}

    @BeforeAll
    static void load(@TempDir Path home) {
        library = InProcess.withHome(home).library();
    }

    static Stream<String> headers() {
        return Stream.concat(
                library.catalogue().games().keySet().stream().map(game -> "game " + game),
                Stream.of(
                        "game sea-battle;rule mines;rule sonar",
                        "game pencil-wars;rule simultaneous",
                        "game dots-and-boxes;set players=3"));
    }

    @ParameterizedTest
    @MethodSource("headers")
    void aTakebackRestoresWhatEverybodySawAndTheRecordReplaysTheSame(String header) {
        Playtest match = start(header);
        Random random = new Random(17);
        List<Made> standing = new ArrayList<>();
        int takenBack = 0;
        for (int moves = 0; moves < MOVES && !match.isOver(); moves++) {
            int lately = standing.size() - 1 - random.nextInt(3);
            if (lately >= 0
                    && random.nextInt(4) == 0
                    && match.mayTakeBack(standing.get(lately).seat())) {
                int asker = standing.get(lately).seat();
                int own = standing.stream().map(Made::seat).toList().lastIndexOf(asker);
                match.takeBack(asker);

                if (own == standing.size() - 1 || standing.get(own).awaited().size() == 1) {
                    assertThat(sights(match))
                            .as(match::record)
                            .isEqualTo(standing.get(own).before());
                    standing.subList(own, standing.size()).clear();
                } else {
                    // The others' moves stay, so nobody has seen the positions that are now on the way back.
                    standing.clear();
                }
                takenBack++;
            } else {
                int seat = match.waiting().get(random.nextInt(match.waiting().size()));
                standing.add(new Made(seat, match.waiting(), sights(match)));
                String move = match.randomMove(seat);
                match.play(seat, ENDING_EARLY.contains(move) ? match.botMove(seat, Bot.Level.EASY) : move);
            }
        }

        Playtest again = Playtest.of(library, match.record());
        assertThat(takenBack).isPositive();
        assertThat(again.events()).isEqualTo(match.events());
        assertThat(sights(again)).isEqualTo(sights(match));
    }

    @ParameterizedTest
    @CsvSource({
        "game sea-battle;set first=1, place",
        "game sea-battle;set first=2, place",
        "game sea-battle;rule mines, place mine",
        "game bulls-and-cows, secret",
        "game paper-war, place ready",
        "game pencil-wars;rule simultaneous, place ready"
    })
    void aSecretSetUpCanBeTakenBackOnlyUntilItIsFinished(String header, String verbs) {
        Playtest match = start(header);
        for (String verb : verbs.split(" ", -1)) {
            playAny(match, 1, verb);
            assertThat(match.mayTakeBack(1)).isTrue();
            playAny(match, 2, verb);
        }
        assertThat(List.of(match.refusal(1, "takeback"), match.refusal(2, "takeback")))
                .allMatch(why -> why.startsWith(SET_UP_OVER));

        int first = match.waiting().get(0);
        match.play(first, match.randomMove(first));
        match.takeBack(first);
        assertThat(match.refusal(first, "takeback")).startsWith(SET_UP_OVER);
    }

    @ParameterizedTest
    @CsvSource({
        "game sea-battle, place, fire, true",
        "game sea-battle;rule sonar, place, sonar, true",
        "game bulls-and-cows, secret, guess, true",
        "game paper-war, place ready, fire, false",
        "game pencil-wars, place ready, fold, false",
        "game pencil-wars;rule simultaneous, place ready, move, false",
        "game five-in-a-row, '', mark, false",
        "game sea-battle, '', place, false"
    })
    void theOtherPlayerIsWarnedOnlyOfAMoveThatShowedASecret(String header, String setUp, String verb, boolean warned) {
        Playtest match = ready(header, setUp);
        playAny(match, 1, verb);
        match.play(1, "takeback");

        assertThat(questionTo(match, 2).contains(SECRET_SEEN)).isEqualTo(warned);
        match.play(2, "allow");
        assertThat(List.of(match.history(2), match.history(0)))
                .as("the other seat's history, and a shared screen's")
                .allMatch(history -> history.toString().contains(SECRET_SEEN) == warned);
    }

    @Test
    void ordersThatTheOthersFoldRevealedCountAsSeen() {
        Playtest match = ready("game pencil-wars;rule simultaneous", "place ready");
        playAny(match, 1, "fold");
        playAny(match, 2, "move");
        playAny(match, 2, "fold");
        match.takeBack(1);

        assertThat(match.history(2)).last().asString().contains(SECRET_SEEN);
    }

    @ParameterizedTest
    @CsvSource({
        "game words-from-a-word, '', word, word word done",
        "game words-from-a-word;set players=3, '', done, word word",
        "game paper-war, '', place, place ready",
        "game paper-war;rule own-army, '', place, draw place",
        "game sea-battle;rule mines, '', place, place",
        "game pencil-wars, '', place, place ready",
        "game pencil-wars;rule simultaneous, place ready, move, move fold"
    })
    void whereSeatsWorkAtOnceOnlyTheAskersMoveGoes(String header, String setUp, String own, String others) {
        Playtest match = ready(header, setUp);
        Playtest withoutIt = ready(header, setUp);
        playAny(match, 1, own);
        for (String verb : others.split(" ", -1)) {
            playAny(match, 2, verb);
            playAny(withoutIt, 2, verb);
        }
        match.play(1, "takeback");
        assertThat(questionTo(match, 2)).contains("Your own moves stay");
        match.play(1, "withdraw");
        match.takeBack(1);

        assertThat(sights(match)).isEqualTo(sights(withoutIt));
    }

    @Test
    void theFoldThatShowedTheAskersOrdersIsUndoneWithThemAndTheOtherSeatsOrdersStay() {
        Playtest match = ready("game pencil-wars;rule simultaneous", "place ready");
        Playtest unfolded = ready("game pencil-wars;rule simultaneous", "place ready");
        playAny(unfolded, 2, "move");
        playAny(match, 1, "fold");
        Stream.of("move", "fold", "move").forEach(verb -> playAny(match, 2, verb));
        match.takeBack(1);

        assertThat(sights(match)).isEqualTo(sights(unfolded));
    }

    @ParameterizedTest
    @CsvSource({"1.2.0, 2", "1.1.0, 1"})
    void aMatchOfAnEarlierReleaseKeepsTheResultOfItsTakeback(String release, int winner) {
        Playtest match = start("arkush " + release + ";" + WORDS
                + ";1 word berry;2 word straw;2 word water;1 takeback;2 allow;1 word bet;1 done;2 done");

        assertThat(match.winners()).containsExactly(winner);
    }

    @ParameterizedTest
    @CsvSource({"1.2.0, false", "1.1.0, true"})
    void aHiddenMoveLiftsADenialOnlyForTheSeatThatMadeIt(String release, boolean liftedForAll) {
        Playtest match = start("arkush " + release + ";" + WORDS + ";1 word berry;1 takeback;2 deny;2 word straw");

        assertThat(match.mayTakeBack(1)).isEqualTo(liftedForAll);
        assertThat(match.mayTakeBack(2)).isTrue();
        match.play(2, "done");
        assertThat(match.mayTakeBack(1)).isTrue();
    }

    private static String questionTo(Playtest match, int seat) {
        return match.say(match.scene(seat).prompts().get(0).instruction());
    }

    private static Playtest start(String header) {
        return Playtest.of(library, header.split(";", -1));
    }

    private static Playtest ready(String header, String setUp) {
        Playtest match = start(header + ";set first=1");
        Stream.of(setUp.split(" ", -1)).filter(verb -> !verb.isEmpty()).forEach(verb -> {
            playAny(match, 1, verb);
            playAny(match, 2, verb);
        });
        return match;
    }

    private static void playAny(Playtest match, int seat, String verb) {
        Prompt prompt = match.scene(seat).prompts().stream()
                .filter(open -> open.verb().equals(verb))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No " + verb + " is open\n" + match.record()));
        match.play(seat, prompt.suggest(Seed.ZERO.dice(verb, seat, 0)).toString());
    }

    private static List<Object> sights(Playtest match) {
        return IntStream.rangeClosed(0, 2)
                .mapToObj(match::scene)
                .<Object>map(scene -> List.of(scene.panels(), scene.status(), match.waiting()))
                .toList();
    }
}
