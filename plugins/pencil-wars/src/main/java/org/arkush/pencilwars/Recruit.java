package org.arkush.pencilwars;

import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Text;
import org.arkush.api.sheet.Token;
import org.arkush.pencilwars.internal.StickFigure;

/**
 * A soldier before it is placed.
 *
 * @param id as it is typed, such as {@code k1}
 */
public record Recruit(String id, Troop troop) {
    public Text name() {
        return Text.of("pencil-wars.soldier", troop.name(), id);
    }

    @Internal
    public Token token(StickFigure figure) {
        Token token = new Token(id, name(), figure.box(), Immutables.joined(figure.whole(), troop.gear()), true);
        return troop.own().map(token::standingFor).orElse(token);
    }
}
