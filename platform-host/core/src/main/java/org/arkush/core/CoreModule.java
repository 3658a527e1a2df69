package org.arkush.core;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import com.google.inject.multibindings.Multibinder;
import com.google.inject.multibindings.ProvidesIntoSet;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.ZoneId;
import org.arkush.core.home.Home;
import org.arkush.core.library.StoredVariants;
import org.arkush.core.library.VariantFolder;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.core.threads.Waits;
import org.arkush.core.words.Vocabulary;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Messages;
import org.arkush.engine.words.Words;

/**
 * Binds the plugins, the clock and the source of seeds. Other modules bring {@code MatchStore}, {@code NewsChannel} and
 * the interfaces, each with its own {@link Messages}.
 */
public final class CoreModule extends AbstractModule {
    private static final Messages MESSAGES = Messages.beside(CoreModule.class, "messages");

    private final Home home;
    private final Language language;

    public CoreModule(Home home, Language language) {
        this.home = home;
        this.language = language;
    }

    @Override
    protected void configure() {
        binder().requireAtInjectOnConstructors();
        bind(Home.class).toInstance(home);
        bind(Language.class).toInstance(language);
        bind(Clock.class).toInstance(Clock.system(ZoneId.systemDefault()));
        bind(Waits.class).toInstance(Waits.USUAL);
        Multibinder.newSetBinder(binder(), StoredVariants.class);
    }

    @ProvidesIntoSet
    Messages messages() {
        return MESSAGES;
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
        return plugins.latest().catalogue();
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
