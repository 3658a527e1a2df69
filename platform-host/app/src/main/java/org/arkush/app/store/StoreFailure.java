package org.arkush.app.store;

import com.google.common.base.Throwables;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The database cannot be read or written. The move in hand is refused, and may be tried again. */
public final class StoreFailure extends Refusal {
    private static final Logger LOG = LoggerFactory.getLogger(StoreFailure.class);

    private StoreFailure(String cause) {
        super("store.failed", cause);
    }

    static StoreFailure from(Exception failure) {
        LOG.error("The database failed", failure);
        return new StoreFailure(
                Typed.tidy(String.valueOf(Throwables.getRootCause(failure).getMessage())));
    }
}
