package org.arkush.api.options;

/** The values that options have in one match. */
public interface Options {
    <T> T get(Option<T> option);
}
