package org.arkush.app;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.ZoneId;
import java.util.stream.Stream;
import org.arkush.app.library.VariantFolder;
import org.arkush.app.plugins.LoadedPlugins;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Messages;
import org.arkush.engine.words.Words;

/** Binds the plugins, the clock and the source of seeds. Everything else is wired by its constructor. */
public final class AppModule extends AbstractModule {
    /** The host's own words, which need no plugin to be loaded. */
    public static final Messages MESSAGES = Stream.of("commands", "arena", "matches", "page", "match-page")
            .map(subject -> Messages.beside(AppModule.class, "words/" + subject))
            .reduce(Catalogue.EMPTY.messages(), (earlier, later) -> later.and(earlier));

    private final Home home;
    private final Language language;

    public AppModule(Home home, Language language) {
        this.home = home;
        this.language = language;
    }

    @Override
    protected void configure() {
        binder().requireAtInjectOnConstructors();
        bind(Home.class).toInstance(home);
        bind(Language.class).toInstance(language);
        bind(Clock.class).toInstance(Clock.system(ZoneId.systemDefault()));
    }

    @Provides
    @Singleton
    SecureRandom random() {
        return new SecureRandom();
    }

    @Provides
    Seed freshSeed(SecureRandom random) {
        return Seed.drawnFrom(random);
    }

    @Provides
    Catalogue catalogue(LoadedPlugins plugins) {
        return plugins.current().catalogue();
    }

    @Provides
    Words words(Catalogue catalogue, Vocabulary vocabulary) {
        return vocabulary.of(catalogue, language);
    }

    @Provides
    Library library(VariantFolder folder) {
        return folder.library();
    }
}
