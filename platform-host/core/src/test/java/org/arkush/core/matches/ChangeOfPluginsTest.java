package org.arkush.core.matches;

import static org.arkush.core.support.TestServer.attempt;
import static org.arkush.core.support.TestServer.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.scene.Prompt;
import org.arkush.core.support.Tally;
import org.arkush.core.support.TwoServers;
import org.junit.jupiter.api.Test;

/** A match that is in memory while the installed plugins change. */
class ChangeOfPluginsTest extends TwoServers {
    private record Resigner(String game) implements Bot<Integer> {
        @Override
        public Move choose(Integer moves, Level level, Terms terms, List<Prompt> prompts, Dice dice) {
            return Move.RESIGN;
        }
    }

    @Test
    void itMovesToANewVersionThatReplaysItTheSame() {
        Match match = server.startWithFriend();
        match.play(attempt(1, "add first"));
        List<String> playedByNewVersion = new ArrayList<>();
        server.install(new Tally(1, move -> playedByNewVersion.add(move.details())));
        assertThat(match.isBehindPlugins()).isTrue();

        server.open(match).play(attempt(2, "add second"));

        assertThat(match.isBehindPlugins()).isFalse();
        assertThat(playedByNewVersion).containsExactly("first", "second");
    }

    @Test
    void itIsLeftUntouchedByAVersionThatPlaysItDifferentlyAndGoesOnWhenTheOldOneIsBack() {
        Match match = server.startWithFriend();
        match.play(attempt(1, "add"));
        Progress before = match.progress();

        server.install(new Tally(2, move -> {}));
        assertThat(refusalOf(match::catchUp)).isEqualTo("match.plays-differently");
        assertThat(match.progress()).isSameAs(before);

        server.install(Tally.BY_ONES);
        server.open(match).play(attempt(2, "add"));
        assertThat(store.linesOf(match)).containsExactly("1 add", "2 add");
    }

    @Test
    void aMoveThatTheOldVersionRefusesIsJudgedByTheNewOne() {
        server.install(new Tally(1, move -> {
            throw new Refusal("old-fault");
        }));
        Match match = server.startWithFriend();
        assertThat(refusalOf(() -> match.play(attempt(1, "add")))).isEqualTo("old-fault");

        server.install(Tally.BY_ONES);

        assertThat(match.submit(attempt(1, "add")).join()).isTrue();
    }

    @Test
    void aBotThatIsNoLongerInstalledPlaysNoMore() {
        server.install(Tally.BY_ONES, new Resigner("tally"));
        Match before = server.start("bot:easy,human");
        Match after = server.start("bot:easy,human");
        server.get(Bots.class).move(before, Seat.ONE).join();

        server.install(Tally.BY_ONES);
        server.get(Bots.class).move(after, Seat.ONE).join();

        assertThat(store.linesOf(before)).containsExactly("1 resign");
        assertThat(store.linesOf(after)).containsExactly("1 add");
    }
}
