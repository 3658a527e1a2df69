package org.arkush.engine.plugins;

/** What the user has allowed one jar. */
public enum Grant {
    /** It runs contained or not at all. */
    NONE,
    /** It runs contained if it can, and otherwise with full rights. */
    IF_NEEDED,
    FULL
}
