package org.arkush.app;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Messages;
import org.arkush.engine.words.Words;

/** The host's words together with those of a catalogue's plugins. */
@Singleton
public final class Vocabulary {
    /** Merged once for each catalogue, and dropped with it. */
    private final LoadingCache<Catalogue, Messages> messages = CacheBuilder.newBuilder()
            .weakKeys()
            .build(CacheLoader.from(catalogue -> AppModule.MESSAGES.and(catalogue.messages())));

    @Inject
    Vocabulary() {}

    public Words of(Catalogue catalogue, Language language) {
        return new Words(messages.getUnchecked(catalogue), language);
    }
}
