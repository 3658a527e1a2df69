package org.arkush.engine.setup;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Bot;
import org.arkush.api.Typed;
import org.arkush.engine.words.Spelling;

/** Who sits in a seat: {@code human}, or {@code bot:LEVEL}. */
public record Player(Optional<Bot.Level> bot) {
    public static final Player HUMAN = new Player(Optional.empty());

    public static Player bot(Bot.Level level) {
        return new Player(Optional.of(level));
    }

    public static List<Player> all() {
        return Stream.concat(Stream.of(HUMAN), Stream.of(Bot.Level.values()).map(Player::bot))
                .toList();
    }

    /** One person against the computer. */
    public static List<Player> usual(int seats) {
        return IntStream.range(0, seats)
                .mapToObj(index -> index == 0 ? HUMAN : bot(Bot.Level.NORMAL))
                .toList();
    }

    public static Player parse(String text) {
        String typed = Typed.keyword(text).replace(" ", "");
        if (typed.equals("bot")) {
            return bot(Bot.Level.NORMAL);
        }
        return Spelling.lookUp("setup.unknown-player", typed, Maps.uniqueIndex(all(), Player::toString));
    }

    /** Reads a list such as {@code human,bot:hard}. */
    public static List<Player> parseAll(String text) {
        return Splitter.on(',').splitToStream(text).map(Player::parse).toList();
    }

    public static String format(List<Player> players) {
        return players.stream().map(Player::toString).collect(joining(","));
    }

    public boolean isHuman() {
        return bot.isEmpty();
    }

    @Override
    public String toString() {
        return bot.map(level -> "bot:" + level.name().toLowerCase(Locale.ROOT)).orElse("human");
    }
}
