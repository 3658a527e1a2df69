package org.arkush.core.scores;

import org.arkush.api.Typed;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Phrase;
import org.arkush.engine.words.Words;

/**
 * What a result is listed under: a game with its usual rules, or one of its variants.
 *
 * @param variant the variant's name, since a match does not store its id; empty for the game itself
 */
public record Title(String game, Phrase variant) {
    public static Title of(Proposal proposal) {
        return new Title(proposal.game(), proposal.title());
    }

    /** It is {@code GAME/NAME}, or {@code GAME/} for the game without its variants. */
    public String id() {
        return game + "/" + Typed.keyword(variant.in(Language.EN));
    }

    /** The game's id stands in for its name if its plugin is gone. */
    public String nameIn(Words words) {
        Proposal proposal = Proposal.of(game).titled(variant);
        return words.knows(proposal.name().key()) ? words.say(proposal.name()) : game;
    }

    /**
     * Whether a filter selects this title. The filter is a title's id, or a game's id for the game and all its
     * variants.
     */
    boolean isCoveredBy(String wanted) {
        return wanted.equals(game) || wanted.equals(id());
    }
}
