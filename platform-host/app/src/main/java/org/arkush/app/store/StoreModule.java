package org.arkush.app.store;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Optional;
import org.arkush.app.Home;
import org.arkush.app.threads.Workers;

/** Binds the store to the database at a JDBC URL, or else to the one in the data folder. */
public final class StoreModule extends AbstractModule {
    private final Optional<String> url;

    public StoreModule(Optional<String> url) {
        this.url = url;
    }

    /** They confirm moves, and a server also gives them its sockets' messages. */
    @Provides
    @Singleton
    Workers workers() {
        return new Workers("play");
    }

    @Provides
    @Singleton
    MatchStore store(Home home, Clock clock, Workers workers) {
        MatchStore store = new SqlMatchStore(() -> open(home), clock, workers);
        Runtime.getRuntime().addShutdownHook(new Thread(store::close));
        return store;
    }

    private Database open(Home home) {
        home.create();
        return Database.open(
                url.orElse(Sqlite.PREFIX + home.database().toUri()), home.root().resolve("migration.lock"));
    }
}
