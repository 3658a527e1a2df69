package org.arkush.core.people;

import java.util.List;

/**
 * Whoever is asking.
 *
 * @param id the hash of their token
 * @param operator whether they also have the operator's key, or are at the terminal
 */
public record Person(String id, boolean operator) {
    /** With no token of their own. */
    public static final Person OPERATOR = new Person("operator", true);

    /** Somebody who has shown no token. */
    public static final Person NOBODY = guest("");

    public static Person guest(String id) {
        return new Person(id, false);
    }

    /** The names under which they hold seats. The operator's are shared with the terminal. */
    public List<String> ids() {
        return operator && !equals(OPERATOR) ? List.of(id, OPERATOR.id) : List.of(id);
    }
}
