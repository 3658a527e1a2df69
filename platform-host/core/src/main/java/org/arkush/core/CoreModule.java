package org.arkush.core;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import com.google.inject.multibindings.Multibinder;
import com.google.inject.multibindings.ProvidesIntoSet;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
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
    private static final Messages MESSAGES =
            Messages.beside(CoreModule.class, "messages").and(Messages.beside(CoreModule.class, "notices"));

    private final Home home;
    private final List<Language> wanted;

    /** Takes the languages that the user wants, best first. */
    public CoreModule(Home home, Language... wanted) {
        this.home = home;
        this.wanted = List.of(wanted);
    }

    @Override
    protected void configure() {
        binder().requireAtInjectOnConstructors();
        bind(Home.class).toInstance(home);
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

    /** If none is spoken yet, the first is kept, since a pack may still be loaded for this run alone. */
    @Provides
    Language language(Vocabulary vocabulary) {
        return Language.firstAmong(wanted, vocabulary.spoken()).orElse(wanted.get(0));
    }

    @Provides
    Words words(Catalogue catalogue, Vocabulary vocabulary, Language language) {
        return vocabulary.of(catalogue, language);
    }

    @Provides
    Library library(VariantFolder folder) {
        return folder.library();
    }
}
