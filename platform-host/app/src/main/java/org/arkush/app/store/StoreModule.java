package org.arkush.app.store;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.arkush.app.Home;
import org.jdbi.v3.core.Jdbi;

/** Binds the store to the database at a JDBC URL, or else to the one in the data folder. */
public final class StoreModule extends AbstractModule {
    private final Optional<String> url;

    public StoreModule(Optional<String> url) {
        this.url = url;
    }

    @Override
    protected void configure() {
        bind(MatchStore.class).to(JdbiMatchStore.class);
    }

    @Provides
    @Singleton
    Jdbi database(Home home) {
        home.create();
        return Sqlite.open(
                url.orElse(Sqlite.PREFIX + home.database().toUri()), home.root().resolve("migration.lock"));
    }
}
