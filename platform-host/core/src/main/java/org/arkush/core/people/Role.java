package org.arkush.core.people;

/** What a person is to this server. Each role may do all that the earlier ones may. */
public enum Role {
    /** Shut out by a moderator. */
    BARRED,
    GUEST,
    /** Has followed the join link. */
    MEMBER,
    MODERATOR,
    /** It comes with the key alone, and is never stored. */
    OPERATOR;

    public boolean isAtLeast(Role other) {
        return compareTo(other) >= 0;
    }
}
