package org.arkush.core.storage;

/** A part of somebody's list of matches. */
public enum Shelf {
    UNFINISHED,
    FINISHED,
    /** Other people's, which only the operator is shown. */
    OTHERS
}
