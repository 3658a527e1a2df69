package org.arkush.core.storage;

import java.nio.file.Path;

/** Copies of the database as one file. */
public interface DatabaseCopies {
    /** False for a database server, which has its own tools for this. */
    boolean canWrite();

    /** Writes a copy that is whole even while others are writing to the database. */
    void write(Path file);

    /** Refuses a copy that is damaged, is another program's, or is from a newer release. An older one is upgraded. */
    void makeUsable(Path file);
}
