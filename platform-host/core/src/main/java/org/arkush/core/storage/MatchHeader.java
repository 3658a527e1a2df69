package org.arkush.core.storage;

import java.util.List;
import org.arkush.api.Seat;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.words.Words;

/**
 * What is fixed when a match is created.
 *
 * @param proposal with every option spelled out
 */
public record MatchHeader(
        String id, Proposal proposal, List<PluginId> plugins, List<Player> players, Seed seed, Series series) {
    /** The variant's or the game's name, or the game's id if its plugin is gone. */
    public String nameIn(Words words) {
        return words.knows(proposal.name().key()) ? words.say(proposal.name()) : proposal.game();
    }

    public boolean isBot(Seat seat) {
        return !players.get(seat.number() - 1).isHuman();
    }
}
