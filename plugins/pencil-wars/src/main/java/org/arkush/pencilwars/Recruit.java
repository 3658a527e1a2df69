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
    /** Its troop's name with its own name or number: “knight Arthur”, “dragon 2”. */
    public Text name() {
        if (hasGivenName()) {
            return Text.of("pencil-wars.soldier", troop.name(), shortName());
        }
        String number = id.replaceFirst(".*\\D", "");
        return number.isEmpty() ? troop.name() : Text.of("pencil-wars.soldier", troop.name(), number);
    }

    @Internal
    public Text shortName() {
        return hasGivenName() ? Text.of("pencil-wars.given-name." + id.charAt(0), id.substring(1)) : name();
    }

    private boolean hasGivenName() {
        return id.length() == 2 && "kna".indexOf(id.charAt(0)) >= 0 && id.charAt(1) >= '1' && id.charAt(1) <= '9';
    }

    @Internal
    public Token token(StickFigure figure) {
        Token token = new Token(id, name(), figure.box(), Immutables.joined(troop.gear(), figure.whole()), true);
        return troop.own().map(token::standingFor).orElse(token);
    }
}
