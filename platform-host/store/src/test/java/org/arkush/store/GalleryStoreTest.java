package org.arkush.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.common.util.concurrent.Futures;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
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
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.arkush.core.storage.GalleryEntry;
import org.arkush.core.storage.GalleryEntry.Check;
import org.arkush.core.storage.GalleryEntry.Label;
import org.arkush.core.storage.GalleryEntry.VersionKey;
import org.arkush.core.storage.GalleryQuery;
import org.arkush.core.storage.GalleryQuery.Order;
import org.arkush.core.storage.GalleryQuery.Place;
import org.arkush.core.storage.GalleryQuery.Shelf;
import org.arkush.core.storage.GalleryQuery.Term;
import org.arkush.core.storage.GalleryStore;
import org.arkush.core.storage.GalleryStore.Admission;
import org.arkush.core.storage.GalleryStore.Offer;
import org.arkush.core.storage.GalleryStore.Room;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.words.Phrase;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.sqlite.ProgressHandler;

/** One suite for both databases. {@code here} and {@code there} stand for two servers. */
class GalleryStoreTest {
    @Nested
    class OnSqlite extends Suite {
        @Override
        String newDatabase() {
            return Sqlite.PREFIX + folder.resolve("gallery.db");
        }

        @Test
        void aPageOfTenThousandEntriesTakesNoMoreStepsThanOneOfAHundred() throws SQLException {
            here.versionsOf("any");
            try (Handle handle = Jdbi.open(newDatabase())) {
                fill(handle, 1, 100);
                long few = stepsToList(handle);
                fill(handle, 101, 10_000);

                assertThat(here.count(GalleryQuery.of(Shelf.APPROVED))).isEqualTo(9999);
                assertThat(stepsToList(handle)).isLessThan(few * 2);
            }
        }

        /** The first entry waits, and the others are approved. */
        private static void fill(Handle handle, int first, int last) {
            handle.execute("""
                WITH RECURSIVE numbers (n) AS (SELECT ? UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)
                INSERT INTO gallery (id, version, secret, owner, state, label, words, game, plugin, sha256, plays, listed_at)
                SELECT 'e' || n, 1, 's', 'o' || n, CASE n WHEN 1 THEN 'WAITING' ELSE 'APPROVED' END,
                    '', '', 'game', '', '', n % 7, n FROM numbers""", first, last);
        }

        /** Counts SQLite's own instructions for every shelf and order, and for a page near the end. */
        private static long stepsToList(Handle handle) throws SQLException {
            AtomicLong steps = new AtomicLong();
            ProgressHandler.setHandler(handle.getConnection(), 1, new ProgressHandler() {
                @Override
                protected int progress() {
                    steps.incrementAndGet();
                    return 0;
                }
            });
            for (Shelf shelf : Shelf.values()) {
                for (Order order : Order.values()) {
                    for (Optional<Place> after : List.of(Optional.<Place>empty(), Optional.of(new Place(0, 50, "e")))) {
                        List<String> owners = shelf == Shelf.OWN ? List.of("o5") : List.of();
                        new GallerySelection(new GalleryQuery(shelf, owners, List.of(), order, after))
                                .rows(handle, 41)
                                .mapToMap()
                                .list();
                    }
                }
            }
            ProgressHandler.clearHandler(handle.getConnection());
            return steps.get();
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

        GalleryStore here;

        private final List<Connections> opened = new ArrayList<>();
        private GalleryStore there;
        private volatile Instant now;

        abstract String newDatabase() throws SQLException;

        @BeforeEach
        void create() throws SQLException {
            now = Instant.parse("2026-05-01T12:00:00Z");
            String url = newDatabase();
            here = open(url);
            there = open(url);
        }

        @AfterEach
        void closeAll() {
            opened.forEach(Connections::close);
            opened.clear();
        }

        @Test
        void aNewVersionWaitsBesideTheApprovedOneAndThenTakesItsPlaceAndItsPlays() {
            Offer first = approved("kites", "'; DROP TABLE gallery; -- Змій 🪁");
            there.countPlay("kites");
            Offer replaced = added(offer("kites", 2, "Second"));
            Offer third = added(offer("kites", 3, "Third"));
            there.countPlay("kites");

            assertThat(there.versionsOf("kites"))
                    .extracting(GalleryEntry::label)
                    .containsExactly(third.label(), first.label());
            assertThat(there.list(GalleryQuery.of(Shelf.NEWCOMERS), 9)).isEmpty();
            assertThat(there.approve(replaced.key())).isFalse();
            assertThat(there.approve(third.key())).isTrue();
            assertThat(here.versionsOf("kites"))
                    .singleElement()
                    .matches(entry -> entry.isApproved() && entry.plays() == 2);
            assertThat(here.source(first.key())).isEmpty();
            assertThat(here.source(third.key()).orElseThrow().text()).isEqualTo(third.text());
        }

        @Test
        void ofTwoServersThatAddTheSameVersionOneWins() {
            approved("kites", "Kites");
            there.versionsOf("kites");
            CompletableFuture<Admission> far =
                    CompletableFuture.supplyAsync(() -> there.add(offer("kites", 2, "Far"), Room.UNLIMITED));
            Admission near = here.add(offer("kites", 2, "Near"), Room.UNLIMITED);

            assertThat(List.of(near, Futures.getUnchecked(far)))
                    .containsExactlyInAnyOrder(Admission.ADDED, Admission.OUTDATED);
            assertThat(here.versionsOf("kites")).hasSize(2);
        }

        @Test
        void ofTwoServersThatFillTheLastPlaceOneWins() {
            there.versionsOf("any");
            for (int places = 1; places <= 10; places++) {
                Room room = new Room(places, places);
                Offer other = offer("far-" + places, 1, "Far");
                CompletableFuture<Admission> far = CompletableFuture.supplyAsync(() -> there.add(other, room));
                Admission near = here.add(offer("near-" + places, 1, "Near"), room);

                assertThat(List.of(near, Futures.getUnchecked(far)))
                        .containsExactlyInAnyOrder(Admission.ADDED, Admission.OWNER_FULL);
            }
        }

        @Test
        void theEditionChangesWithWhatIsPublishedAndWithNothingElse() {
            approved("kites", "Kites");
            String first = there.edition();
            now = now.plusMillis(1);
            Offer next = added(offer("kites", 2, "Next"));
            here.countPlay("kites");

            assertThat(there.edition()).isEqualTo(first);
            assertThat(here.approve(next.key())).isTrue();
            String second = there.edition();
            assertThat(here.remove(next.key(), "")).isTrue();
            assertThat(List.of(first, second, there.edition())).doesNotHaveDuplicates();
        }

        @Test
        void aNewVersionNeedsNoMoreRoomThanItsEntryHas() {
            added(offer("kites", 1, "Kites"));

            assertThat(here.add(offer("rafts", 1, "Rafts"), new Room(1, 9))).isEqualTo(Admission.OWNER_FULL);
            assertThat(here.add(offer("rafts", 1, "Rafts"), new Room(9, 1))).isEqualTo(Admission.QUEUE_FULL);
            assertThat(here.add(offer("kites", 2, "Kites"), new Room(1, 1))).isEqualTo(Admission.ADDED);
        }

        @Test
        void pagesFollowOneAnotherInBothOrdersEvenAmongEquals() {
            List.of("a", "b", "c").forEach(id -> approved(id, id));
            now = now.plusSeconds(1);
            List.of("d", "e").forEach(id -> approved(id, id));
            here.countPlay("b");

            assertThat(twoAtATime(Order.NEW)).containsExactly("e", "d", "c", "b", "a");
            assertThat(twoAtATime(Order.PLAYED)).containsExactly("b", "e", "d", "c", "a");
        }

        @Test
        void aSearchTakesItsWordsLiterallyInAnyLetterCaseAndWithAnyApostrophe() {
            approved("fish", "М’ЯЧ 100%");
            approved("plain", "Plain 1000");

            assertThat(found(new Term("м'яч", Set.of()))).containsExactly("fish");
            assertThat(found(new Term("100%", Set.of()))).containsExactly("fish");
            assertThat(found(new Term("pl_in", Set.of()))).isEmpty();
            assertThat(found(new Term("sea", Set.of("game")), new Term("plain", Set.of())))
                    .containsExactly("plain");
        }

        @Test
        void aVisitorHasOneReportOnAnEntryAndTakingItDownClearsThem() {
            Offer kites = approved("kites", "Kites");
            here.report("kites", "anna", "dull", 2);
            there.report("kites", "bohdan", "rude", 2);
            there.report("kites", "anna", "very dull", 2);
            here.report("kites", "cyril", "one too many", 2);

            assertThat(here.reportsOn(List.of("kites"))).isEqualTo(Map.of("kites", List.of("very dull", "rude")));
            assertThat(here.count(GalleryQuery.of(Shelf.REPORTED))).isEqualTo(1);
            assertThat(there.remove(kites.key(), "Rude")).isTrue();
            assertThat(here.reportsOn(List.of("kites"))).isEmpty();
            assertThat(here.published()).isEmpty();
        }

        @Test
        void aCheckRunsOnOneServerUntilItEndsOrItsTimeIsUp() {
            Label label =
                    new Label(Phrase.NONE, Phrase.NONE, "", List.of(), "", Optional.of(new PluginId("p", "1.0.0")));
            VersionKey key = added(new Offer(new VersionKey("code", 1, "s"), "owner", label, "class A {}"))
                    .key();
            byte[] jar = {'P', 'K', 0, -1};

            assertThat(here.beginCheck(key, now.plusSeconds(60))).isTrue();
            assertThat(there.beginCheck(key, now.plusSeconds(60))).isFalse();
            assertThat(there.versionsOf("code").get(0).check()).isEqualTo(Check.RUNNING);
            now = now.plus(Duration.ofMinutes(2));
            assertThat(there.versionsOf("code").get(0).check()).isEqualTo(Check.NONE);
            there.endCheck(key, "✗", Optional.empty());
            assertThat(here.versionsOf("code").get(0).check()).isEqualTo(Check.FAILED);
            there.endCheck(key, "✓", Optional.of(jar));
            assertThat(here.versionsOf("code").get(0).check()).isEqualTo(Check.PASSED);

            assertThat(here.approve(key)).isTrue();
            there.endCheck(key, "late", Optional.empty());
            assertThat(here.jar(key).orElseThrow()).isEqualTo(jar);
            assertThat(here.publisherOf("p")).contains("code");
        }

        @Test
        void aVisitorActsOnlyForOwnersWhoHaveEntries() {
            approved("kites", "Kites");
            here.letActFor("phone", List.of("owner", "nobody"));
            here.letActFor("phone", List.of("owner"));

            assertThat(there.ownersBehind("phone")).containsExactly("owner");
        }

        private List<String> twoAtATime(Order order) {
            List<GalleryEntry> all = new ArrayList<>();
            for (int page = 0; page < 4; page++) {
                Optional<Place> after =
                        Optional.ofNullable(Iterables.getLast(all, null)).map(Place::of);
                all.addAll(there.list(new GalleryQuery(Shelf.APPROVED, List.of(), List.of(), order, after), 2));
            }
            return all.stream().map(GalleryEntry::id).toList();
        }

        private List<String> found(Term... terms) {
            GalleryQuery query =
                    new GalleryQuery(Shelf.APPROVED, List.of(), List.of(terms), Order.NEW, Optional.empty());
            return there.list(query, 9).stream().map(GalleryEntry::id).toList();
        }

        @CanIgnoreReturnValue
        private Offer approved(String id, String name) {
            Offer offer = added(offer(id, 1, name));
            assertThat(here.approve(offer.key())).isTrue();
            return offer;
        }

        @CanIgnoreReturnValue
        private Offer added(Offer offer) {
            assertThat(here.add(offer, Room.UNLIMITED)).isEqualTo(Admission.ADDED);
            return offer;
        }

        private static Offer offer(String id, int version, String name) {
            Label label = new Label(
                    Phrase.inEveryLanguage(name), Phrase.NONE, "Anna", List.of("Old (Ivan)"), "game", Optional.empty());
            return new Offer(new VersionKey(id, version, "secret of " + name), "owner", label, "name = " + name);
        }

        private GalleryStore open(String url) {
            Clock clock = ((InstantSource) () -> now).withZone(ZoneOffset.UTC);
            Connections connections = new Connections(() -> Database.open(url, folder.resolve("lock")), clock);
            opened.add(connections);
            return new SqlGalleryStore(connections, clock);
        }
    }
}
