package org.arkush.core.tournament;

import java.util.Optional;
import org.arkush.api.Bot;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.words.Words;

/**
 * What the leader has chosen for a meeting.
 *
 * @param rounds how many a Swiss has. The other formats take as many as they need
 * @param computer its level, if it plays whoever would have a bye
 */
public record Plan(String name, Format format, int rounds, Optional<Bot.Level> computer, Proposal proposal) {
    public static final int USUAL_ROUNDS = 4;

    private static final int LONGEST_NAME = 60;
    private static final int MOST_ROUNDS = 20;

    public Plan {
        name = Typed.tidy(name);
        if (name.isEmpty() || name.codePointCount(0, name.length()) > LONGEST_NAME) {
            throw new Refusal("club.bad-name", LONGEST_NAME);
        } else if (format != Format.SWISS) {
            rounds = 0;
        } else if (rounds < 1 || rounds > MOST_ROUNDS) {
            throw new Refusal("club.bad-rounds", MOST_ROUNDS);
        }
    }

    /** The variant's or the game's name, or the game's id if its plugin is gone. */
    public String gameIn(Words words) {
        return words.knows(proposal.name().key()) ? words.say(proposal.name()) : proposal.game();
    }

    public boolean isTimed() {
        return proposal.settings().entrySet().stream()
                .anyMatch(setting -> Setting.shared(setting.getKey()).equals("clock")
                        && !setting.getValue().equals("none"));
    }
}
