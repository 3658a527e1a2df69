package org.arkush.engine.variants;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.words.Phrase;

/**
 * A variant after its chain of bases has been applied, so that it depends only on a game.
 *
 * @param proposal titled with the variant's name
 * @param version empty if the file gives none
 */
public record Variant(String id, Proposal proposal, Phrase description, String version, Credits credits, Look look) {
    public static final int LONGEST_NAME = 100;

    private static final int LONGEST_ID = 64;
    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}_-]{0," + (LONGEST_ID - 1) + "}");

    public Variant withId(String other) {
        return new Variant(other, proposal, description, version, credits, look);
    }

    /** What a variant that is made from this one is based on. */
    public List<String> creditsPassedOn() {
        return credits.passedOn(proposal.title());
    }

    /** Returns the id in lower case. It becomes a file's name, so anything like a path is refused. */
    public static String requireId(String typed) {
        String id = Typed.keyword(typed);
        if (!ID.matcher(id).matches()) {
            throw new Refusal("variant.bad-id", id);
        }
        return id;
    }

    /** An id made of a name's letters and digits. */
    public static String idFrom(String name) {
        String words = Typed.keyword(name).replaceAll("['’ʼ]", "").replaceAll("[^\\p{L}\\p{N}_]+", "-");
        String id = words.codePoints()
                .limit(LONGEST_ID)
                .mapToObj(Character::toString)
                .collect(joining())
                .replaceAll("^[-_]+|-+$", "");
        return id.isEmpty() ? "variant" : id;
    }
}
