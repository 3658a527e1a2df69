package org.arkush.foldedsheet;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.sheet.Token;

/**
 * What one side has to place.
 *
 * @param tokens one entry for each, so a kind may stand several times
 * @param freeKinds if not empty, the side may place any mix of these in place of its tokens, up to as many
 */
public record Army(Seat side, List<Token> tokens, List<Token> freeKinds) {
    public Army {
        tokens = List.copyOf(tokens);
        freeKinds = List.copyOf(freeKinds);
    }

    /** Refuses an army that is empty or cannot fit on its half. */
    public void check() {
        if (tokens.stream().noneMatch(Token::solid)) {
            throw new Refusal("folded-sheet.no-army");
        }
        if (Scatter.packed(side, tokens, List.of()).isEmpty()) {
            throw new Refusal("folded-sheet.no-layout", tokens.size());
        }
    }

    boolean isFree() {
        return !freeKinds.isEmpty();
    }

    /** Each kind that the side may place, once. */
    public List<Token> kinds() {
        return Stream.concat(tokens.stream(), freeKinds.stream()).distinct().toList();
    }

    /** The tokens that are still to be placed. */
    List<Token> lacking(List<Placed> placed) {
        List<Token> rest = new ArrayList<>(tokens);
        placed.forEach(each -> rest.remove(each.token()));
        return rest.subList(0, tokens.size() - placed.size());
    }

    boolean mayBeReadyWith(List<Placed> placed) {
        return isFree() ? !placed.isEmpty() : placed.size() == tokens.size();
    }

    /** The next token to place, by its typed id. */
    Token next(String id, List<Placed> placed) {
        Token token = kinds().stream()
                .filter(kind -> kind.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        "folded-sheet.unknown-token",
                        id,
                        kinds().stream().map(Token::id).collect(joining(", "))));
        if (placed.size() == tokens.size()) {
            throw new Refusal("folded-sheet.army-whole");
        } else if (!isFree() && !lacking(placed).contains(token)) {
            throw new Refusal("folded-sheet.no-more", token.name());
        }
        return token;
    }
}
