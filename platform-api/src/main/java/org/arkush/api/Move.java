package org.arkush.api;

import java.util.List;

/**
 * A move as a line of text. The terminal, the network, the database and match records all use this form.
 *
 * @param verb the first word, in lower case
 * @param details the rest, on one line and with single spaces
 */
public record Move(String verb, String details) implements Action {
    /** The move that gives up the match. Every game has it, and the host handles it. */
    public static final Move RESIGN = new Move("resign", "");

    public Move {
        verb = Typed.keyword(verb);
        details = Typed.tidy(details);
    }

    /** Splits a typed line into its verb and its details. */
    public static Move of(String line) {
        String[] parts = Typed.tidy(line).split(" ", 2);
        return new Move(parts[0], parts.length > 1 ? parts[1] : "");
    }

    /** Returns the details, split at spaces. */
    public List<String> words() {
        return details.isEmpty() ? List.of() : List.of(details.split(" ", -1));
    }

    /** Returns whether the details are just this word, in any letter case. */
    public boolean says(String keyword) {
        return details.equalsIgnoreCase(keyword);
    }

    /** Refuses the move if anything follows its verb. */
    public void requireNoDetails() {
        if (!details.isEmpty()) {
            throw new Refusal("move.no-details", verb);
        }
    }

    @Override
    public String toString() {
        return details.isEmpty() ? verb : verb + " " + details;
    }
}
