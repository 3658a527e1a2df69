package org.arkush.core.storage;

import org.arkush.api.Refusal;

/**
 * The database cannot be read or written. The move is not confirmed, and may be sent again: if its commit got
 * through after all, its id keeps it from being played twice.
 */
public final class StoreFailure extends Refusal {
    public StoreFailure(String key, Object... arguments) {
        super(key, arguments);
    }
}
