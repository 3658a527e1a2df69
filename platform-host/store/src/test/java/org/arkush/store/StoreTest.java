package org.arkush.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.util.Modules;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Text;
import org.arkush.core.CoreModule;
import org.arkush.core.clocks.Clocks;
import org.arkush.core.clocks.Dial;
import org.arkush.core.home.Home;
import org.arkush.core.people.Colour;
import org.arkush.core.people.Handover;
import org.arkush.core.people.Link;
import org.arkush.core.people.Links;
import org.arkush.core.people.Occupant;
import org.arkush.core.people.Occupants;
import org.arkush.core.people.Part;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;
import org.arkush.core.people.Profile;
import org.arkush.core.people.Role;
import org.arkush.core.scores.Rivalry;
import org.arkush.core.scores.Score;
import org.arkush.core.scores.Scorebook;
import org.arkush.core.storage.ClockStore;
import org.arkush.core.storage.CommunityStore;
import org.arkush.core.storage.CommunityStore.Member;
import org.arkush.core.storage.GuestVariantStore;
import org.arkush.core.storage.ListStore;
import org.arkush.core.storage.MatchHeader;
import org.arkush.core.storage.MatchNews;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.storage.MatchStore.NewMove;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.storage.NewsChannel;
import org.arkush.core.storage.PlayedWith;
import org.arkush.core.storage.PluginUse;
import org.arkush.core.storage.ProfileStore;
import org.arkush.core.storage.PushStore;
import org.arkush.core.storage.PushStore.SigningKeys;
import org.arkush.core.storage.Removal;
import org.arkush.core.storage.Series;
import org.arkush.core.storage.Shelf;
import org.arkush.core.storage.StoreFailure;
import org.arkush.core.storage.StoredMove;
import org.arkush.core.storage.Subscription;
import org.arkush.core.storage.TransferStore;
import org.arkush.core.threads.Shutdown;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Phrase;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** One suite for both databases. Each {@code open()} stands for another process. */
class StoreTest {
    private static final Status FIRST_TO_MOVE = Status.awaiting(Seat.ONE);
    private static final Status SECOND_TO_MOVE = Status.awaiting(Seat.TWO);
    private static final Participants ALONE =
            Participants.startedBy(Person.guest("host"), List.of(Seat.ONE), List.of());
    private static final Participants INVITING =
            Participants.startedBy(Person.guest("host"), List.of(Seat.ONE), List.of(Seat.TWO));
    private static final Person GUEST = Person.guest("guest");

    @Nested
    class OnSqlite extends Suite {
        @Override
        String newDatabase() {
            return "jdbc:sqlite:" + folder.resolve(UUID.randomUUID() + ".db");
        }
    }

    @Nested
    @Tag("postgres")
    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    class OnPostgres extends Suite {
        private PostgresServer postgres;

        @BeforeAll
        void launch() throws IOException {
            postgres = PostgresServer.launch();
        }

        @AfterAll
        void stop() throws IOException {
            postgres.close();
        }

        @Override
        String newDatabase() throws SQLException {
            return postgres.newDatabase();
        }
    }

    abstract static class Suite {
        @TempDir
        Path folder;

        private final List<Injector> opened = new ArrayList<>();
        private volatile Duration clockAhead;
        private String url;
        private MatchStore store;

        abstract String newDatabase() throws SQLException;

        @BeforeEach
        void create() throws SQLException {
            clockAhead = Duration.ZERO;
            url = newDatabase();
            store = open();
        }

        @AfterEach
        void closeAll() {
            opened.forEach(process -> process.getInstance(Shutdown.class).run());
            opened.clear();
        }

        @Test
        void clocksAreWrittenWithTheirMoveOrNotAtAll() {
            ClockStore clocks = another(ClockStore.class);
            NewMove move = new NewMove(started("a", ALONE), 1, move("x"), SECOND_TO_MOVE, false, false);
            Instant since = Instant.ofEpochMilli(4_000_000_000_000L);
            Dial dial = new Dial(Duration.ofSeconds(5), Optional.of(since), Duration.ofSeconds(7), true);
            Clocks running = new Clocks(Map.of(Seat.ONE, dial), false, Set.of(Seat.TWO), Set.of(Seat.ONE));
            assertThat(clocks.clocksOf("a")).isEmpty();

            assertThat(clocks.revise(ALONE.revised(), false, new ClockStore.Change("a", 0, 0, running))
                            .join())
                    .isTrue();
            assertThat(clocks.append(move, new ClockStore.Change("a", 0, 0, Clocks.NONE))
                            .join())
                    .isFalse();
            assertThat(store.movesAfter("a", 0)).isEmpty();
            assertThat(clocks.clocksOf("a")).contains(running);
            assertThat(clocks.isAnyRunning()).isTrue();
            assertThat(clocks.overdue(since.plusMillis(4_999))).isEmpty();
            assertThat(clocks.overdue(since.plusMillis(5_000))).containsExactly("a");

            assertThat(clocks.append(move, new ClockStore.Change("a", 0, 1, Clocks.NONE))
                            .join())
                    .isTrue();
            assertThat(store.movesAfter("a", 0)).hasSize(1);
            assertThat(clocks.isAnyRunning()).isFalse();
        }

        @Test
        void aBrowserHasOneSubscriptionWhosePauseOutlastsARenewal() {
            PushStore push = another(PushStore.class);
            URI endpoint = URI.create("https://push.example/a");
            Subscription first = new Subscription(Person.guest("earlier"), endpoint, "key", "auth", Language.EN);
            Subscription renewed =
                    new Subscription(new Person("guest", true), endpoint, "key", "auth", new Language("uk"));
            Subscription other =
                    new Subscription(Person.guest("other"), endpoint.resolve("b"), "key", "auth", Language.EN);
            Instant far = Instant.parse("2200-01-01T00:00:00Z");

            assertThat(push.renew(first, Instant.EPOCH, 1)).isTrue();
            push.pause(endpoint, far);
            assertThat(push.renew(renewed, Instant.EPOCH, 1)).isTrue();
            assertThat(push.pausedUntil(endpoint)).contains(far);
            assertThat(push.renew(other, Instant.EPOCH, 1)).as("with no room").isFalse();
            assertThat(push.of(List.of("earlier", "guest", "other"))).containsExactly(renewed);

            assertThat(push.renew(other, far, 1)).as("once the rest are stale").isTrue();
            assertThat(push.of(List.of("guest", "other"))).containsExactly(other);
        }

        @Test
        void theFirstSigningKeysHoldForEveryProcess() {
            SigningKeys first = another(PushStore.class).agreeOn(new SigningKeys("a", "b"));
            assertThat(another(PushStore.class).agreeOn(new SigningKeys("c", "d")))
                    .isEqualTo(first);
        }

        @Test
        void downtimeIsTheGapsInWhichNoProcessHasBeaten() {
            ClockStore one = another(ClockStore.class);
            ClockStore another = another(ClockStore.class);
            Instant start = Instant.parse("2030-01-01T00:00:00Z");
            Duration gap = Duration.ofSeconds(5);
            Duration before = one.beat(start, gap);

            assertThat(another.beat(start.plusSeconds(4), gap)).isEqualTo(before);
            assertThat(one.beat(start.plusSeconds(8), gap)).isEqualTo(before);
            assertThat(another.beat(start.plusSeconds(68), gap)).isEqualTo(before.plusSeconds(60));
            assertThat(one.beat(start.plusSeconds(58), gap)).isEqualTo(before.plusSeconds(50));
        }

        @Test
        void aMatchComesBackAsItWasStored() {
            Participants participants = INVITING.with(GUEST, Part.playing(Seat.TWO))
                    .with(Person.guest("watcher"), Part.WATCHING)
                    .with(Links.NONE.with(
                            "hash",
                            new Link(Link.Kind.SEAT, new Part(Part.Role.CREATOR, List.of(Seat.ONE)), "host", 3)))
                    .givingAway(Seat.TWO, false, 2)
                    .with(Person.guest("other"), Part.playing(Seat.TWO))
                    .with(Occupants.NONE
                            .with(Seat.TWO, Occupant.named("'; DROP TABLE moves; -- Їжак 🦔", true))
                            .with(Seat.ONE, Occupant.of(new Profile("Соня", Colour.VIOLET)))
                            .renaming(Seat.ONE, Occupant.named("Софія", true), true))
                    .returning(Seat.TWO, Person.guest("returned"), 2)
                    .withRematch("next");
            assertThat(store.create(
                            header("a", "human,human"),
                            participants,
                            List.of(move("one"), move("two")),
                            Status.wonBy(Seat.TWO)))
                    .isTrue();
            MatchSummary found = open().find("a").orElseThrow();
            assertThat(found)
                    .isEqualTo(new MatchSummary(
                            header("a", "human,human"),
                            participants,
                            Status.wonBy(Seat.TWO),
                            2,
                            found.changedAt(),
                            false));
            assertThat(open().movesAfter("a", 1)).containsExactly(move("two"));
            assertThat(store.find("b")).isEmpty();
        }

        @Test
        void aScoreIsKeptWithItsWinnerOrWithNone() {
            List<Status> ends =
                    List.of(Status.finishedIn(-3), Status.finishedWith(80).withoutWinners());
            for (Status end : ends) {
                String id = "solo" + ends.indexOf(end);
                store.create(header(id, "human"), ALONE, List.of(move("one")), end);
                assertThat(store.find(id).orElseThrow().status()).isEqualTo(end);
            }
        }

        @Test
        void anIdIsTakenOnlyOnce() {
            started("a", ALONE);
            assertThat(store.create(header("a", "human,human"), INVITING, List.of(move("one")), FIRST_TO_MOVE))
                    .isFalse();
            assertThat(store.find("a").orElseThrow().participants()).isEqualTo(ALONE);
            assertThat(store.movesAfter("a", 0)).isEmpty();
        }

        @Test
        void ofMovesThatRaceOneIsKeptAndTheRestOfTheirCommitsAreUnharmed() {
            List<MatchHeader> matches = IntStream.range(0, 40)
                    .mapToObj(index -> started("m" + index, ALONE))
                    .toList();
            List<MatchStore> racers = List.of(store, open(), store);
            Map<MatchHeader, List<CompletableFuture<Boolean>>> races = Maps.toMap(
                    matches,
                    match -> IntStream.range(0, 3)
                            .mapToObj(racer -> racers.get(racer)
                                    .append(new NewMove(match, 1, move("r" + racer), SECOND_TO_MOVE, false, false)))
                            .toList());
            races.forEach((match, race) -> {
                List<Boolean> kept = race.stream().map(CompletableFuture::join).toList();
                assertThat(kept).containsExactlyInAnyOrder(true, false, false);
                assertThat(store.movesAfter(match.id(), 0)).containsExactly(move("r" + kept.indexOf(true)));
            });
        }

        @Test
        void aMoveIsNotAddedAfterAGapNorToAMatchThatIsGone() {
            assertThat(store.append(new NewMove(started("a", ALONE), 2, move("x"), FIRST_TO_MOVE, false, false))
                            .join())
                    .isFalse();
            assertThat(store.append(new NewMove(
                                    header("gone", "human,human"), 1, move("x"), FIRST_TO_MOVE, false, false))
                            .join())
                    .isFalse();
        }

        @Test
        void ofTwoChangesToOneMatchsParticipantsOnlyTheFirstIsKept() {
            started("a", INVITING);
            assertThat(store.revise(
                                    "a",
                                    INVITING.with(GUEST, Part.playing(Seat.TWO)).revised(),
                                    true)
                            .join())
                    .isTrue();
            assertThat(open().revise("a", INVITING.naming(Seat.ONE, "Late").revised(), true)
                            .join())
                    .isFalse();
            assertThat(store.find("a").orElseThrow().participants())
                    .isEqualTo(INVITING.with(GUEST, Part.playing(Seat.TWO)).revised());
        }

        @Test
        void aVisitorsListHasTheMatchesThatTheyPlayInWithUnfinishedOnesFirst() {
            MatchHeader first = started("a", INVITING.with(GUEST, Part.playing(Seat.TWO)));
            started("b", INVITING.with(Person.guest("guest"), Part.WATCHING));
            started("c", INVITING);
            assertThat(store.revise(
                                    "c",
                                    INVITING.with(GUEST, Part.playing(Seat.TWO)).revised(),
                                    true)
                            .join())
                    .isTrue();
            assertThat(store.append(new NewMove(first, 1, move("x"), Status.draw(), false, false))
                            .join())
                    .isTrue();
            assertThat(store.list(Optional.of("guest"), 9))
                    .extracting(match -> match.header().id())
                    .containsExactly("c", "a");
            assertThat(store.list(Optional.empty(), 2))
                    .extracting(match -> match.header().id())
                    .containsExactlyInAnyOrder("b", "c");
            assertThat(store.unfinished()).hasSize(2);
        }

        @Test
        void otherPluginsAreStoredWithTheirMoveOrNotAtAll() {
            MatchHeader match = started("a", ALONE);
            started("b", ALONE);
            started("c", ALONE);
            MatchHeader updated = match.with(playedWith("2.0.0"));

            assertThat(store.append(new NewMove(updated, 2, move("x"), Status.draw(), false, true))
                            .join())
                    .isFalse();
            assertThat(store.find("a").orElseThrow().header()).isEqualTo(match);
            assertThat(store.append(new NewMove(updated, 1, move("x"), Status.draw(), false, true))
                            .join())
                    .isTrue();
            assertThat(store.find("a").orElseThrow().header()).isEqualTo(updated);

            PluginUse old = new PluginUse(match.playedWith(), false);
            assertThat(store.pluginUses())
                    .containsExactlyInAnyOrder(old, old, new PluginUse(updated.playedWith(), true));
        }

        @Test
        void thatABotIsDueIsStoredWithTheMoveBefore() {
            MatchHeader match = started("a", ALONE);
            Instant later = Instant.now().plusSeconds(600);
            assertThat(store.awaitingBot(later)).isEmpty();
            assertThat(store.append(new NewMove(match, 1, move("x"), SECOND_TO_MOVE, false, false))
                            .join())
                    .isTrue();
            assertThat(open().awaitingBot(later)).containsExactly("a");
            assertThat(store.awaitingBot(Instant.EPOCH)).isEmpty();
            assertThat(store.append(new NewMove(match, 2, move("y"), FIRST_TO_MOVE, false, false))
                            .join())
                    .isTrue();
            assertThat(store.awaitingBot(later)).isEmpty();
        }

        @Test
        void aSeatThatIsGivenToTheComputerMakesItsMoveDue() {
            assertThat(store.create(header("a", "human,human"), INVITING, List.of(), SECOND_TO_MOVE))
                    .isTrue();

            assertThat(store.revise("a", INVITING.givingAway(Seat.TWO, true, 0).revised(), true)
                            .join())
                    .isTrue();

            assertThat(store.awaitingBot(Instant.now().plusSeconds(600))).containsExactly("a");
        }

        @Test
        void aHiddenMoveOrANewNameLeavesTheTimeOfChangeAsItWas() {
            MatchHeader match = started("a", ALONE);
            Instant begun = store.find("a").orElseThrow().changedAt();
            clockAhead = Duration.ofMinutes(1);

            assertThat(store.append(new NewMove(match, 1, move("x"), FIRST_TO_MOVE, true, false))
                            .join())
                    .isTrue();
            assertThat(store.revise("a", ALONE.naming(Seat.ONE, "Ann").revised(), false)
                            .join())
                    .isTrue();
            assertThat(store.find("a").orElseThrow().changedAt()).isEqualTo(begun);

            assertThat(store.append(new NewMove(match, 2, move("y"), FIRST_TO_MOVE, false, false))
                            .join())
                    .isTrue();
            assertThat(store.find("a").orElseThrow().changedAt()).isAfter(begun);
        }

        @Test
        void aModeratorsLinkIsTakenByOneProcessOnlyAndRunsOut() {
            open();
            CommunityStore one = opened.get(0).getInstance(CommunityStore.class);
            CommunityStore other = opened.get(1).getInstance(CommunityStore.class);
            one.offerModeration("link", Instant.now().plusSeconds(600));
            one.offerModeration("old", Instant.EPOCH);

            CompletableFuture<Boolean> there =
                    CompletableFuture.supplyAsync(() -> other.takeModeration("link", "a", "A"));

            assertThat(one.takeModeration("link", "b", "B")).isNotEqualTo(there.join());
            assertThat(one.takeModeration("old", "c", "C")).isFalse();
            assertThat(other.members("", 10)).singleElement().matches(member -> member.role() == Role.MODERATOR);
        }

        @Test
        void membersAreFoundByAnyPartOfTheirNameAndKeepItWhenBarred() {
            CommunityStore community = opened.get(0).getInstance(CommunityStore.class);
            community.addMember("a", "Їжак 100%");
            community.addMember("b", "Їжак 1000");

            assertThat(community.assign(new Member("a", "", Role.BARRED), Role.MEMBER))
                    .isTrue();
            community.addMember("a", "Again");

            assertThat(community.members("їЖАК", 10)).extracting(Member::id).containsExactly("a", "b");
            assertThat(community.members("0%", 10)).containsExactly(new Member("a", "Їжак 100%", Role.BARRED));
        }

        @Test
        void guestsVariantsStayWithinBothLimitsAndOnlyTheirOwnerChangesThem() {
            GuestVariantStore variants = opened.get(0).getInstance(GuestVariantStore.class);

            assertThat(Stream.of("a1", "a2", "a3", "b1", "b2")
                            .filter(base -> variants.add(base.substring(0, 1), base, "old", 2, 3)))
                    .containsExactly("a1", "a2", "b1");
            assertThat(variants.replace("b", "a2", "new") || variants.remove("b", "a2"))
                    .isFalse();
            assertThat(variants.replace("a", "a2", "new") && variants.remove("a", "a1"))
                    .isTrue();
            assertThat(variants.of("a")).isEqualTo(Map.of("a2", "new"));
        }

        @Test
        void aPersonHasOneTransferUntilItRunsOutOrIsWithdrawn() {
            TransferStore transfers = opened.get(0).getInstance(TransferStore.class);
            Person operator = new Person("token", true);
            transfers.offer("first", operator, Instant.now().plusSeconds(600));
            transfers.offer("second", operator, Instant.now().plusSeconds(600));
            transfers.offer("old", GUEST, Instant.EPOCH);

            assertThat(Stream.of("first", "second", "old").map(transfers::makerOf))
                    .containsExactly(Optional.empty(), Optional.of(operator), Optional.empty());
            transfers.withdraw(operator);
            assertThat(transfers.makerOf("second")).isEmpty();
        }

        @Test
        void onlyAnOldUnfinishedMatchThatNobodyJoinedExpires() {
            assertThat(store.append(new NewMove(
                                    started("abandoned", INVITING), 1, move("x"), SECOND_TO_MOVE, false, false))
                            .join())
                    .isTrue();
            assertThat(store.append(new NewMove(
                                    started("resigned", INVITING), 1, move("x"), Status.draw(), false, false))
                            .join())
                    .isTrue();
            started("alone", ALONE);
            started("freed", INVITING.givingAway(Seat.TWO, false, 9));
            started("joined", INVITING);
            assertThat(store.revise(
                                    "joined",
                                    INVITING.with(GUEST, Part.playing(Seat.TWO)).revised(),
                                    true)
                            .join())
                    .isTrue();
            assertThat(store.expireUnanswered(Instant.EPOCH)).isZero();
            Hearing hearing = listening();
            assertThat(store.expireUnanswered(Instant.now().plusSeconds(600))).isOne();
            assertThat(store.find("abandoned")).isEmpty();
            Awaitility.await()
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> hearing.news.contains(MatchNews.ofDeletion("abandoned")));
            assertThat(store.list(Optional.empty(), 9)).hasSize(4);
            assertThat(store.movesAfter("abandoned", 0)).isEmpty();
        }

        @Test
        void aDeletedMatchStaysOffItsPersonsListAndGoesWithTheLastOfThem() {
            Participants both = INVITING.with(GUEST, Part.playing(Seat.TWO));
            MatchHeader match = started("a", both);
            started("b", ALONE);
            Hearing hearing = listening();
            ListStore elsewhere = another(ListStore.class);

            assertThat(elsewhere.remove("a", Person.guest("stranger"), Set.of()))
                    .isEqualTo(Removal.NOT_THEIRS);
            assertThat(elsewhere.remove("a", GUEST, Set.of())).isEqualTo(Removal.UNLISTED);
            assertThat(store.revise(
                                    "a",
                                    store.find("a").orElseThrow().participants().revised(),
                                    true)
                            .join())
                    .isTrue();
            assertThat(elsewhere.count(GUEST, Shelf.UNFINISHED)).isZero();
            assertThat(elsewhere.remove("a", Person.guest("host"), Set.of())).isEqualTo(Removal.ERASED);

            Awaitility.await()
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> hearing.news.contains(MatchNews.ofDeletion("a")));
            assertThat(store.create(match, both, List.of(), FIRST_TO_MOVE)).isFalse();
            assertThat(store.find("a")).isEmpty();
        }

        @Test
        void aDeletedMatchComesBackOnlyByAChangeThatKnowsOfTheDeletion() {
            Participants both = INVITING.with(GUEST, Part.playing(Seat.TWO));
            started("a", both);
            ListStore lists = another(ListStore.class);
            lists.remove("a", GUEST, Set.of());

            assertThat(store.revise("a", both.revised(), false).join()).isFalse();
            assertThat(participantsOf("a").keepers()).containsExactly("host");
            assertThat(store.revise("a", participantsOf("a").relistedFor(GUEST).revised(), false)
                            .join())
                    .isTrue();
            assertThat(lists.count(GUEST, Shelf.UNFINISHED)).isOne();
        }

        @Test
        void aRematchIsAnnouncedOnlyToThoseWhoHaveNotDeletedIt() {
            Person host = Person.guest("host");
            Participants both = INVITING.with(GUEST, Part.playing(Seat.TWO));
            started("a", both.withRematch("b"));
            started("b", both.forRematch());
            ListStore lists = another(ListStore.class);

            lists.remove("b", host, Set.of());
            assertThat(Stream.of(host, GUEST).map(participantsOf("a")::rematchFor))
                    .containsExactly(Optional.empty(), Optional.of("b"));
            lists.remove("b", GUEST, Set.of());
            assertThat(participantsOf("a").rematch()).isEmpty();
            assertThat(participantsOf("a").revision()).isEqualTo(2);
        }

        @Test
        void aTakebackOrAHintMarksAMatchAsAssisted() {
            StoredMove takeback =
                    new StoredMove(Seat.ONE, Move.of("takeback"), "", List.of(Map.of("kind", "taken-back")));
            assertThat(store.append(new NewMove(started("plain", ALONE), 1, move("x"), FIRST_TO_MOVE, false, false))
                            .join())
                    .isTrue();
            assertThat(store.append(new NewMove(started("undone", ALONE), 1, takeback, FIRST_TO_MOVE, false, false))
                            .join())
                    .isTrue();
            store.markAssisted(started("hinted", ALONE).id());

            assertThat(store.unfinished())
                    .filteredOn(MatchSummary::assisted)
                    .extracting(match -> match.header().id())
                    .containsExactlyInAnyOrder("undone", "hinted");
        }

        @Test
        void theScorebookAndTheListsOfTheThirdSchemaComeThrough() throws SQLException {
            clockAhead = Duration.ZERO;
            url = newDatabase();
            ThirdSchema old = ThirdSchema.at(url);
            old.atHome("aaaaaaaaaa", "Мар'яна", "Dad").rematch("bbbbbbbbbb").wonBy("1");
            old.atHome("bbbbbbbbbb", "Dad", "Мар’яна").rematch("erasederas").wonBy("2");
            old.withGuest("cccccccccc", "Мар'яна", "Dad").wonBy("1");
            old.alone("dddddddddd").withTakeback().wonBy("1 in 0");
            old.alone("eeeeeeeeee").withTakeback().unfinished();
            old.erased("erasederas");
            old.remember("Мар’яна", "Мар'яна");

            store = open();
            ProfileStore profiles = another(ProfileStore.class);
            Scorebook book = Scorebook.of(
                    ThirdSchema.HOME, profiles.of(ThirdSchema.HOME), ZoneOffset.UTC, another(ListStore.class));

            assertThat(book.rivalries(Optional.empty(), Optional.empty()))
                    .extracting(each -> each.one().name(), each -> each.other().name(), Rivalry::total)
                    .containsExactly(
                            tuple(Text.verbatim("Dad"), Text.verbatim("Мар’яна"), new Score(0, 2, 0)),
                            tuple(
                                    Text.of("scores.namesake", Text.verbatim("Dad"), 2),
                                    Text.verbatim("Мар’яна"),
                                    new Score(0, 1, 0)));
            assertThat(book.bests(Optional.empty(), Optional.empty()))
                    .extracting(best -> best.score().points())
                    .containsExactly(0);
            assertThat(store.find("eeeeeeeeee").orElseThrow().assisted()).isTrue();
            assertThat(participantsOf("aaaaaaaaaa").rematchFor(ThirdSchema.HOME))
                    .contains("bbbbbbbbbb");
            assertThat(participantsOf("bbbbbbbbbb").rematch()).isEmpty();
            assertThat(profiles.keep(ThirdSchema.HOME, new Profile("Марʼяна", Colour.GREEN), 1))
                    .isTrue();
            assertThat(profiles.of(ThirdSchema.HOME)).containsExactly(new Profile("Марʼяна", Colour.GREEN));
            profiles.forget(ThirdSchema.HOME, "Мар'яна");
            assertThat(profiles.of(ThirdSchema.HOME)).isEmpty();
        }

        @Test
        void participantsInTheFirstFormatGetTheirHostAndKeepTheirLinks() throws SQLException {
            clockAhead = Duration.ZERO;
            url = newDatabase();
            ThirdSchema.at(url).withParticipants("a", """
                    {"members":[{"visitor":"home","seats":"1","watching":false},\
                    {"visitor":"guest","seats":"2","watching":false},{"visitor":"fan","seats":"","watching":true}],\
                    "invited":"2","names":{"2":"Їжак \\"🦔\\""},"links":{"hash":{"kind":"SEAT","seats":"2"}},\
                    "rematch":null}""").unfinished();

            store = open();

            Participants found = participantsOf("a");
            assertThat(found.members())
                    .containsExactly(
                            Map.entry("home", new Part(Part.Role.CREATOR, List.of(Seat.ONE))),
                            Map.entry("guest", Part.playing(Seat.TWO)),
                            Map.entry("fan", Part.WATCHING));
            assertThat(found.occupants())
                    .isEqualTo(Occupants.NONE.with(Seat.TWO, Occupant.named("Їжак \"🦔\"", false)));
            assertThat(found.links())
                    .isEqualTo(Links.NONE.with("hash", new Link(Link.Kind.SEAT, Part.playing(Seat.TWO), "", 0)));
            assertThat(found.handovers()).isEmpty();
        }

        @Test
        void participantsInTheSecondFormatKeepEverythingAndADamagedRowStopsNoUpgrade() throws SQLException {
            clockAhead = Duration.ZERO;
            url = newDatabase();
            ThirdSchema old = ThirdSchema.at(url);
            old.withParticipants("damaged", "{\"members\":[").unfinished();
            old.withParticipants("a", """
                    {"members":[{"visitor":"home","seats":"1","watching":false,"host":true},\
                    {"visitor":"phone","seats":"1","watching":false,"host":true}],"invited":"","names":{"1":"Ann"},\
                    "colours":{"1":"VIOLET"},"withdrawn":[{"kind":"INVITE","seats":""}],\
                    "links":{"hash":{"kind":"SEAT","seats":"1","host":true,"maker":"home","edition":3}},\
                    "handovers":[{"seat":2,"toComputer":false,"formerName":"Bob","afterMoves":0},\
                    {"seat":2,"toComputer":true,"formerName":"","afterMoves":1}],"rematch":null}""").unfinished();

            store = open();

            Participants found = participantsOf("a");
            Part host = new Part(Part.Role.CREATOR, List.of(Seat.ONE));
            assertThat(found.members()).containsExactly(Map.entry("home", host), Map.entry("phone", host));
            assertThat(found.colours()).containsExactly(Map.entry(Seat.ONE, Colour.VIOLET));
            assertThat(found.links())
                    .isEqualTo(new Links(
                            Map.of("hash", new Link(Link.Kind.SEAT, host, "home", 3)),
                            Set.of(new Link.Group(Link.Kind.INVITE, List.of())),
                            0));
            assertThat(found.handovers())
                    .containsExactly(
                            new Handover(Seat.TWO, Handover.Kind.TO_FRIEND, "Bob", 0),
                            new Handover(Seat.TWO, Handover.Kind.TO_COMPUTER, "", 1));
            assertThatThrownBy(() -> store.find("damaged")).isInstanceOf(StoreFailure.class);
        }

        @Test
        void ofTwoWhoDeleteAtOnceOnTwoServersExactlyOneErases() {
            ListStore here = another(ListStore.class);
            ListStore there = another(ListStore.class);
            for (int round = 0; round < 15; round++) {
                String id = started("m" + round, INVITING.with(GUEST, Part.playing(Seat.TWO)))
                        .id();
                CompletableFuture<Removal> guests =
                        CompletableFuture.supplyAsync(() -> there.remove(id, GUEST, Set.of()));
                assertThat(List.of(here.remove(id, Person.guest("host"), Set.of()), guests.join()))
                        .containsExactlyInAnyOrder(Removal.UNLISTED, Removal.ERASED);
            }
        }

        @Test
        void anothersMatchThatTheOperatorHidComesBackWhenTheyJoinIt() {
            started("a", INVITING);
            ListStore lists = another(ListStore.class);
            assertThat(lists.on(Person.OPERATOR, Shelf.OTHERS, 0, 9)).hasSize(1);
            assertThat(lists.on(GUEST, Shelf.OTHERS, 0, 9)).isEmpty();

            assertThat(lists.remove("a", Person.OPERATOR, Set.of())).isEqualTo(Removal.UNLISTED);
            assertThat(lists.count(Person.OPERATOR, Shelf.OTHERS)).isZero();
            assertThat(store.revise(
                                    "a",
                                    participantsOf("a")
                                            .with(Person.OPERATOR, Part.playing(Seat.TWO))
                                            .revised(),
                                    true)
                            .join())
                    .isTrue();
            assertThat(lists.count(Person.OPERATOR, Shelf.UNFINISHED)).isOne();
        }

        @Test
        void peopleAreKeptByNameAsFarAsThereIsRoomAndTheOperatorsAreSharedWithTheTerminal() {
            ProfileStore profiles = another(ProfileStore.class);
            Person operator = new Person("token", true);
            Profile recoloured = new Profile("СОНЯ", Colour.VIOLET);

            assertThat(Stream.of(
                                    new Profile("Соня", Colour.BLUE),
                                    new Profile("Тато", Colour.BLUE),
                                    recoloured,
                                    new Profile("Кіт", Colour.BROWN))
                            .map(profile -> profiles.keep(operator, profile, 2)))
                    .containsExactly(true, true, true, false);
            profiles.forget(operator, "тато");

            assertThat(Stream.of(operator, Person.OPERATOR, Person.guest("token"))
                            .map(profiles::of))
                    .containsOnly(List.of(recoloured));
            assertThat(profiles.of(GUEST)).isEmpty();
        }

        @Test
        void aListenerHearsOfAnotherProcesssMoves() {
            MatchHeader match = started("a", ALONE);
            Hearing hearing = listening();

            assertThat(open().append(new NewMove(match, 1, move("x"), FIRST_TO_MOVE, false, false))
                            .join())
                    .isTrue();

            Awaitility.await()
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> hearing.news.stream()
                            .anyMatch(news -> news.matchId().equals("a") && news.moves() == 1));
        }

        @Test
        void closingFinishesTheWritesInHandAndRefusesMore() {
            MatchHeader match = started("a", ALONE);
            CompletableFuture<Boolean> inHand =
                    store.append(new NewMove(match, 1, move("x"), FIRST_TO_MOVE, false, false));
            store.close();
            assertThat(inHand).isCompletedWithValue(true);
            assertThatThrownBy(store.append(new NewMove(match, 2, move("y"), FIRST_TO_MOVE, false, false))::join)
                    .hasCauseInstanceOf(StoreFailure.class);
            assertThat(open().movesAfter("a", 0)).hasSize(1);
        }

        /** Listens in the first process, and returns once it is known to be heard. */
        private Hearing listening() {
            Hearing hearing = new Hearing();
            opened.get(0).getInstance(NewsChannel.class).listen(hearing);
            Awaitility.await().atMost(Duration.ofMinutes(1)).until(() -> {
                MatchSummary any = store.unfinished().stream()
                        .filter(match -> !match.participants().isUnanswered())
                        .findFirst()
                        .orElseThrow();
                return !hearing.news.isEmpty()
                        || !store.revise(any.header().id(), any.participants().revised(), true)
                                .join();
            });
            return hearing;
        }

        private Participants participantsOf(String id) {
            return store.find(id).orElseThrow().participants();
        }

        private <T> T another(Class<T> port) {
            open().ping();
            return Iterables.getLast(opened).getInstance(port);
        }

        private MatchStore open() {
            InstantSource clock = () -> Instant.now().plus(clockAhead);
            Injector process = Guice.createInjector(
                    Modules.override(new CoreModule(new Home(folder, Optional.empty()), Language.EN))
                            .with(binder -> binder.bind(Clock.class).toInstance(clock.withZone(ZoneOffset.UTC))),
                    new StoreModule(Optional.of(url)));
            opened.add(process);
            MatchStore own = process.getInstance(MatchStore.class);
            own.ping();
            return own;
        }

        @CanIgnoreReturnValue
        private MatchHeader started(String id, Participants participants) {
            MatchHeader header = header(id, "human,bot:easy");
            assertThat(store.create(header, participants, List.of(), FIRST_TO_MOVE))
                    .isTrue();
            return header;
        }
    }

    private static MatchHeader header(String id, String players) {
        return new MatchHeader(
                id,
                Proposal.of("game")
                        .with(List.of("rule"), Map.of("size", "3"))
                        .titled(Phrase.inEveryLanguage("Дідові правила")),
                playedWith("1.2.3"),
                Player.parseAll(players),
                Seed.of(-1),
                new Series(3, List.of(Seat.TWO, Seat.TWO)));
    }

    private static PlayedWith playedWith(String version) {
        return new PlayedWith(
                List.of(new PluginId("game", version)), Optional.of(Map.of("game", "hash of " + version)));
    }

    private static StoredMove move(String id) {
        return new StoredMove(
                Seat.ONE, Move.of("fire Б-2"), id, List.of(Map.of("kind", "hit", "seat", 1, "last", true)));
    }

    private static final class Hearing implements NewsChannel.Listener {
        final List<MatchNews> news = new CopyOnWriteArrayList<>();

        @Override
        public void changed(MatchNews heard) {
            news.add(heard);
        }

        @Override
        public void reconnected() {}

        @Override
        public void received(String line) {}
    }
}
