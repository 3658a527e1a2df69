package org.arkush.core.storage;

import java.util.ArrayList;
import java.util.List;
import org.arkush.api.Bot;
import org.arkush.api.Seat;
import org.arkush.core.people.Handover;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.words.Words;

/**
 * A match's set-up. Only two things change later: a seat can pass to the computer, and the plugins can be updated.
 *
 * @param proposal with every option spelled out
 */
public record MatchHeader(
        String id, Proposal proposal, PlayedWith playedWith, List<Player> players, Seed seed, Series series) {
    /** The plugins of its game and its house rules. */
    public List<PluginId> plugins() {
        return playedWith.plugins();
    }

    public MatchHeader with(PlayedWith other) {
        return new MatchHeader(id, proposal, other, players, seed, series);
    }

    /** The variant's or the game's name, or the game's id if its plugin is gone. */
    public String nameIn(Words words) {
        return words.knows(proposal.name().key()) ? words.say(proposal.name()) : proposal.game();
    }

    /** With the computer in the seats that it has been given. */
    public MatchHeader after(List<Handover> handovers) {
        List<Player> now = new ArrayList<>(players);
        handovers.stream()
                .filter(Handover::toComputer)
                .forEach(given -> now.set(given.seat().number() - 1, Player.bot(Bot.Level.NORMAL)));
        return new MatchHeader(id, proposal, playedWith, List.copyOf(now), seed, series);
    }

    public boolean isBot(Seat seat) {
        return !players.get(seat.number() - 1).isHuman();
    }
}
