package org.arkush.core.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.util.Modules;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.core.CoreModule;
import org.arkush.core.home.Home;
import org.arkush.core.matches.Attempt;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.MatchFactory;
import org.arkush.core.matches.Matches;
import org.arkush.core.people.Part;
import org.arkush.core.people.Person;
import org.arkush.core.storage.ClockStore;
import org.arkush.core.storage.DatabaseId;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.storage.NewsChannel;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.Contribution;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Messages;

/** The real core of one server. Several of them can share a store, as processes do, and hear no news of each other. */
public final class TestServer {
    public static final Person HOST = Person.guest("host");
    public static final Person FRIEND = Person.guest("friend");

    private final Injector injector;
    private volatile Catalogue installed = Catalogue.EMPTY;

    public TestServer(Path home, InMemoryStore store, Clock clock) {
        install(Tally.BY_ONES);
        injector = Guice.createInjector(Modules.override(new CoreModule(new Home(home, Optional.empty()), Language.EN))
                .with(binder -> {
                    binder.bind(MatchStore.class).toInstance(store);
                    binder.bind(ClockStore.class).toInstance(store.clocks);
                    binder.bind(DatabaseId.class).toInstance(new DatabaseId("memory"));
                    binder.bind(NewsChannel.class).to(NoNews.class);
                    binder.bind(Clock.class).toInstance(clock);
                    binder.bind(Catalogue.class).toProvider(() -> installed);
                }));
    }

    static final class NoNews implements NewsChannel {
        @Inject
        NoNews() {}

        @Override
        public void listen(Listener listener) {}

        @Override
        public void broadcast(List<String> lines) {}
    }

    public <T> T get(Class<T> type) {
        return injector.getInstance(type);
    }

    /** Replaces the installed plugins with one that has these extensions. */
    public void install(Object... extensions) {
        installed = Catalogue.EMPTY.with(
                new Contribution(new PluginId("tally", "1.0.0"), List.of(extensions), Messages.NONE, Map.of()));
    }

    /** The host has every seat that is neither the computer's nor invited. */
    public Match start(String players, Seat... invited) {
        return start(Map.of(), players, invited);
    }

    public Match start(Map<String, String> settings, String players, Seat... invited) {
        Proposal proposal = Proposal.of("tally").with(List.of(), settings).with("first", "1");
        return get(MatchFactory.class)
                .start(proposal, Player.parseAll(players), List.of(invited), Map.of(), Seed.of(1), HOST);
    }

    public Match startWithFriend() {
        Match match = start("human,human", Seat.TWO);
        match.revise(now -> now.with(FRIEND, Part.playing(Seat.TWO)));
        return match;
    }

    public Match open(Match match) {
        Matches matches = get(Matches.class);
        return matches.open(matches.summaryOf(match));
    }

    public static Attempt attempt(int seat, String move) {
        return attempt(seat, move, "");
    }

    public static Attempt attempt(int seat, String move, String id) {
        return new Attempt(new Seat(seat), Move.of(move), id, OptionalInt.empty(), false);
    }

    /** The message key of the refusal that this throws. */
    public static String refusalOf(Runnable work) {
        Refusal refusal = catchThrowableOfType(Refusal.class, work::run);
        assertThat(refusal).as("a refusal").isNotNull();
        return refusal.reason().key();
    }
}
