package org.arkush.core.scores;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.core.CoreModule;
import org.arkush.core.people.Colour;
import org.arkush.core.people.Occupant;
import org.arkush.core.people.Occupants;
import org.arkush.core.people.Part;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;
import org.arkush.core.people.Profile;
import org.arkush.core.storage.MatchHeader;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.storage.PlayedWith;
import org.arkush.core.storage.Series;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Messages;
import org.arkush.engine.words.Phrase;
import org.arkush.engine.words.Words;
import org.junit.jupiter.api.Test;

class ScorebookTest {
    private static final Seat THREE = new Seat(3);
    private static final String NEW_YEAR_IN_KYIV = "2025-12-31T22:30:00Z";
    private static final Person HOME = Person.guest("home");
    private static final Person PHONE = Person.guest("phone");
    private static final Person TABLET = Person.guest("tablet");
    private static final Proposal GAME = Proposal.of("game");
    private static final Profile DAD = new Profile("Dad", Colour.BROWN);
    private static final Words WORDS =
            new Words(Messages.beside(CoreModule.class, "messages").and(Catalogue.EMPTY.messages()), Language.EN);

    private final Scorebook book = new Scorebook(HOME, List.of(DAD), ZoneId.of("Europe/Kiev"));

    @Test
    void ofThreeTheWinnerBeatsBothOthersAndJointWinnersDraw() {
        add(GAME, atHome("Ann", "Bo", "Cy"), Status.wonBy(THREE));
        add(GAME, atHome("ANN", "Di", "Cy"), new Status.Over(List.of(Seat.ONE, THREE)));

        assertThat(lines()).containsExactly("Ann 0:1 Cy", "Ann 1:0 Di", "Bo 0:1 Cy", "Cy 1:0 Di");
        assertThat(rivalries().get(0).total()).isEqualTo(new Score(0, 1, 1));
    }

    @Test
    void aNameIsTheSameWhicheverApostropheItIsTypedWith() {
        Stream.of("Мар'яна", "Мар’яна", "марʼяна").forEach(name -> firstWins(atHome(name, "Bo")));

        assertThat(lines()).containsExactly("Bo 0:3 Мар'яна");
    }

    @Test
    void namesakesOnDifferentDevicesAreDifferentPeople() {
        firstWins(against("Sasha", PHONE, "Sasha"));
        firstWins(against("Sasha", TABLET, "Sasha"));
        firstWins(against("Sasha", PHONE, "Sasha"));

        assertThat(lines()).containsExactly("Sasha 2:0 Sasha (2)", "Sasha 1:0 Sasha (3)");
    }

    @Test
    void namesakesAtOneScreenAreToldApartByTheirColours() {
        Profile blue = new Profile("Sasha", Colour.BLUE);
        Profile green = new Profile("Sasha", Colour.GREEN);
        firstWins(atHome("", "").seating(Seat.ONE, blue).seating(Seat.TWO, green));
        firstWins(atHome("", "").seating(Seat.ONE, green).seating(Seat.TWO, blue));

        assertThat(lines()).containsExactly("Sasha 1:1 Sasha (2)");
    }

    @Test
    void aGuestIsNeverTakenForOneOfTheFamily() {
        firstWins(against("Sonia", PHONE, "Dad"));
        assertThat(lines()).containsExactly("Dad (2) 0:1 Sonia");

        firstWins(atHome("dad", "Sonia"));
        assertThat(lines()).containsExactly("Dad 1:0 Sonia", "Dad (2) 0:1 Sonia");
        assertThat(rivalries())
                .extracting(each -> each.one().colour())
                .containsExactly(Optional.of(Colour.BROWN), Optional.empty());
    }

    @Test
    void aNameThatIsTakenAfterTheEndCountsOnlyFromTheRematchOn() {
        Participants played = atHome("Ann", "Bo");
        Participants renamed = played.with(played.occupants().renaming(Seat.TWO, Occupant.named("Cy", false), true));
        firstWins(renamed);
        firstWins(renamed.forRematch());

        assertThat(lines()).containsExactly("Ann 1:0 Bo", "Ann 1:0 Cy");
    }

    @Test
    void aGuestIsOnePersonUnderANewNameButThoseWhomTheirDeviceRemembersAreOthers() {
        firstWins(against("Ann", PHONE, "Olia"));
        firstWins(against("Ann", PHONE, "Olha"));
        firstWins(against("Ann", PHONE, "Olha").naming(Seat.TWO, "Petro"));

        assertThat(lines()).containsExactly("Ann 2:0 Olha (earlier Olia)", "Ann 1:0 Petro");
    }

    @Test
    void aGuestFromAnEarlierReleaseStaysOnePersonUnderANewName() {
        firstWins(against("Ann", PHONE, "Olia").naming(Seat.TWO, "Olia"));
        firstWins(against("Ann", PHONE, "Olia"));
        firstWins(against("Ann", PHONE, "Olha"));

        assertThat(lines()).containsExactly("Ann 3:0 Olha (earlier Olia)");
    }

    @Test
    void aNewNameAtASharedDeviceIsSomebodyElse() {
        firstWins(atHome("Ann", "Bo"));
        for (String name : List.of("Ann", "Granny")) {
            Participants match = against(name, PHONE, "Olia");
            firstWins(match.with(match.occupants().with(Seat.ONE, Occupant.named(name, true))));
        }

        assertThat(lines()).containsExactly("Ann 1:0 Bo", "Ann 1:0 Olia", "Granny 1:0 Olia");
    }

    @Test
    void aGuestIsOnePersonOnEveryDeviceThatTheirSeatWasCarriedOrReturnedTo() {
        Person newPhone = Person.guest("new phone");
        firstWins(against("Ann", PHONE, "Bo").with(TABLET, Part.playing(Seat.TWO)));
        firstWins(against("Ann", TABLET, "Bo").returning(Seat.TWO, newPhone, 0));
        firstWins(against("Ann", newPhone, "Bo"));

        assertThat(lines()).containsExactly("Ann 3:0 Bo");
    }

    @Test
    void borrowingASeatDoesNotMakeTwoGuestsOne() {
        firstWins(against("Ann", TABLET, "Cy"));
        firstWins(against("Ann", PHONE, "Bo").with(TABLET, Part.playing(Seat.TWO)));
        firstWins(against("Ann", TABLET, "Cy"));

        assertThat(lines()).containsExactly("Ann 2:0 Cy", "Ann 1:0 Bo");
    }

    @Test
    void aVariantIsFiledUnderItsOwnNameAndItsGameCoversIt() {
        add(GAME, atHome("Ann", "Bo"), Status.wonBy(Seat.ONE));
        add(GAME.titled(Phrase.inEveryLanguage("Class 5B")), atHome("Ann", "Bo"), Status.wonBy(Seat.TWO));

        assertThat(book.titles()).extracting(Title::id).containsExactly("game/", "game/class 5b");
        assertThat(rivalries().get(0).byTitle().keySet())
                .extracting(title -> title.nameIn(WORDS))
                .containsExactly("game", "Class 5B");
        assertThat(Stream.of("game", "game/", "game/class 5b"))
                .map(id ->
                        book.rivalries(Optional.of(id), Optional.empty()).get(0).total())
                .containsExactly(new Score(1, 1, 0), new Score(1, 0, 0), new Score(0, 1, 0));
    }

    @Test
    void aMatchBelongsToTheMonthOfItsEndByTheReadersClock() {
        book.add(match("2025-12-31T21:30:00Z", GAME, atHome("Ann", "Bo"), Status.wonBy(Seat.ONE), false));
        add(GAME, atHome("Ann", "Bo"), Status.draw());

        assertThat(book.months()).containsExactly(YearMonth.of(2026, 1), YearMonth.of(2025, 12));
        assertThat(book.rivalries(Optional.empty(), Optional.of(YearMonth.of(2026, 1))))
                .extracting(Rivalry::total)
                .containsExactly(new Score(0, 0, 1));
    }

    @Test
    void aloneTheBestUnassistedScoreIsKeptForEachSetOfOptionsButNotForEachCourtesy() {
        Proposal mayHint = on("oval").with(List.of(), Map.of("hints", "true"));
        add(on("oval"), atHome("Ann"), Status.finishedIn(30));
        add(on("snake"), atHome("Ann"), Status.finishedWith(40));
        add(on("snake"), atHome("Ann"), Status.finishedWith(35));
        add(on("snail"), atHome("Ann"), Status.draw());
        book.add(match("2026-02-01T10:00:00Z", mayHint, atHome("Ann"), Status.finishedIn(24), false));
        book.add(match("2026-02-02T10:00:00Z", mayHint, atHome("Ann"), Status.finishedIn(1), true));

        assertThat(book.bests(Optional.empty(), Optional.empty()))
                .extracting(best -> best.score().points(), BestScore::played)
                .containsExactly(tuple(24, 2), tuple(40, 2));
        assertThat(book.bests(Optional.of("game"), Optional.of(YearMonth.of(2026, 1))))
                .extracting(best -> best.score().points())
                .containsExactly(30, 40);
    }

    private List<Rivalry> rivalries() {
        return book.rivalries(Optional.empty(), Optional.empty());
    }

    private List<String> lines() {
        return rivalries().stream()
                .map(each -> "%s %d:%d %s"
                        .formatted(
                                WORDS.say(each.one().name()),
                                each.total().wins(),
                                each.total().losses(),
                                WORDS.say(each.other().name())))
                .toList();
    }

    private void firstWins(Participants participants) {
        add(GAME, participants, Status.wonBy(Seat.ONE));
    }

    private void add(Proposal proposal, Participants participants, Status end) {
        book.add(match(NEW_YEAR_IN_KYIV, proposal, participants, end, false));
    }

    private static Proposal on(String track) {
        return GAME.with(List.of(), Map.of("track", track));
    }

    private static Participants atHome(String... names) {
        List<Seat> seats =
                IntStream.rangeClosed(1, names.length).mapToObj(Seat::new).toList();
        Participants participants = Participants.startedBy(HOME, seats, List.of());
        for (Seat seat : seats) {
            participants = participants.naming(seat, names[seat.number() - 1]);
        }
        return participants;
    }

    private static Participants against(String hostsName, Person guest, String guestsName) {
        return Participants.startedBy(HOME, List.of(Seat.ONE), List.of(Seat.TWO))
                .with(guest, Part.playing(Seat.TWO))
                .with(Occupants.NONE.with(Seat.TWO, Occupant.named(guestsName, true)))
                .naming(Seat.ONE, hostsName);
    }

    private static MatchSummary match(
            String ended, Proposal proposal, Participants participants, Status end, boolean assisted) {
        List<Player> players = Collections.nCopies(participants.names().size(), Player.HUMAN);
        MatchHeader header = new MatchHeader(
                "id", proposal, new PlayedWith(List.of(), Optional.empty()), players, Seed.of(1), Series.FIRST);
        return new MatchSummary(header, participants, end, 1, Instant.parse(ended), assisted);
    }
}
