package org.arkush.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import com.google.inject.multibindings.Multibinder;
import com.google.inject.multibindings.ProvidesIntoSet;
import jakarta.inject.Singleton;
import java.io.File;
import java.time.Clock;
import java.util.Optional;
import org.arkush.core.home.FolderUse;
import org.arkush.core.home.Home;
import org.arkush.core.library.StoredVariants;
import org.arkush.core.storage.ClockStore;
import org.arkush.core.storage.ClubStore;
import org.arkush.core.storage.CommunityStore;
import org.arkush.core.storage.DatabaseCopies;
import org.arkush.core.storage.DatabaseId;
import org.arkush.core.storage.GalleryStore;
import org.arkush.core.storage.GuestVariantStore;
import org.arkush.core.storage.ListStore;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.storage.NewsChannel;
import org.arkush.core.storage.ProfileStore;
import org.arkush.core.storage.PushStore;
import org.arkush.core.storage.TransferStore;
import org.arkush.core.threads.Shutdown;
import org.arkush.engine.words.Messages;

/** Binds the store to the database at a JDBC URL, or else to the one in the data folder. */
public final class StoreModule extends AbstractModule {
    private static final Messages MESSAGES = Messages.beside(StoreModule.class, "messages");

    private final Optional<String> url;

    public StoreModule(Optional<String> url) {
        this.url = url;
    }

    @Override
    protected void configure() {
        bind(MatchStore.class).to(SqlMatchStore.class);
        bind(DatabaseCopies.class).to(SqlDatabaseCopies.class);
        bind(ClockStore.class).to(SqlClockStore.class);
        bind(ListStore.class).to(SqlListStore.class);
        bind(ProfileStore.class).to(SqlProfileStore.class);
        bind(TransferStore.class).to(SqlTransferStore.class);
        bind(CommunityStore.class).to(SqlCommunityStore.class);
        bind(GuestVariantStore.class).to(SqlGuestVariantStore.class);
        Multibinder.newSetBinder(binder(), StoredVariants.class).addBinding().to(SqlGuestVariantStore.class);
        bind(GalleryStore.class).to(SqlGalleryStore.class);
        bind(ClubStore.class).to(SqlClubStore.class);
        bind(PushStore.class).to(SqlPushStore.class);
        bind(NewsChannel.class).to(SqlNewsChannel.class);
    }

    @ProvidesIntoSet
    Messages messages() {
        return MESSAGES;
    }

    @Provides
    @Singleton
    Connections connections(Home home, FolderUse use, Clock clock, Shutdown shutdown) {
        Connections connections = new Connections(() -> open(home, use), clock);
        shutdown.add(() -> {
            connections.close();
            use.end();
        });
        return connections;
    }

    /** The id stays the same when the data folder moves, or when the password in the URL changes. */
    @Provides
    DatabaseId databaseId() {
        return url.map(StoreModule::location)
                .map(location ->
                        Hashing.sha256().hashString(location, UTF_8).toString().substring(0, 16))
                .map(DatabaseId::new)
                .orElse(DatabaseId.IN_DATA_FOLDER);
    }

    private static String location(String url) {
        return url.startsWith(Sqlite.PREFIX)
                ? new File(url.substring(Sqlite.PREFIX.length())).getAbsolutePath()
                : url.replaceAll("(?i)password=[^&]*|(?<=//)[^/?]*@", "");
    }

    private Database open(Home home, FolderUse use) {
        home.create();
        use.begin();
        return Database.open(
                url.orElse(Sqlite.PREFIX + home.database().toUri()), home.root().resolve("migration.lock"));
    }
}
