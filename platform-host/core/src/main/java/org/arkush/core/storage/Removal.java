package org.arkush.core.storage;

/** What came of deleting a match. */
public enum Removal {
    /** It is off the list, and somebody else still has it. */
    UNLISTED,
    ERASED,
    /** It was never on the list, so nothing changed. */
    NOT_THEIRS
}
