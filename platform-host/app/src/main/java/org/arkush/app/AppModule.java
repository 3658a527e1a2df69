package org.arkush.app;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.ZoneId;
import org.arkush.app.library.VariantFolder;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.PluginLoading;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Messages;
import org.arkush.engine.words.Words;

/** Binds the plugins, the clock and the source of seeds. Everything else is wired by its constructor. */
public final class AppModule extends AbstractModule {
    /** The host's own words, which need no plugin to be loaded. */
    public static final Messages MESSAGES =
            Messages.beside(AppModule.class, "messages").and(Catalogue.EMPTY.messages());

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
        bind(SecureRandom.class).toInstance(new SecureRandom());
    }

    @Provides
    Seed freshSeed(SecureRandom random) {
        return Seed.drawnFrom(random);
    }

    @Provides
    @Singleton
    Catalogue catalogue() {
        return PluginLoading.load(home.pluginFolders());
    }

    @Provides
    @Singleton
    Messages messages(Catalogue catalogue) {
        return MESSAGES.and(catalogue.messages());
    }

    @Provides
    Words words(Messages messages) {
        return new Words(messages, language);
    }

    @Provides
    Library library(VariantFolder folder) {
        return folder.library();
    }
}
