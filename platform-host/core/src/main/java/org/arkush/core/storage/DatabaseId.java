package org.arkush.core.storage;

/**
 * Tells apart the databases that are used with one data folder.
 *
 * @param key fit for a file's name, and with no secret in it
 */
public record DatabaseId(String key) {
    public static final DatabaseId IN_DATA_FOLDER = new DatabaseId("default");
}
