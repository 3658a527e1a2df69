package org.arkush.core.words;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Messages;
import org.arkush.engine.words.Words;

/** The messages of the host's modules, alone or merged with those of a catalogue's plugins. */
@Singleton
public final class Vocabulary {
    private final Messages own;

    /** Merged once for each catalogue, and discarded with it. */
    private final LoadingCache<Catalogue, Messages> merged;

    @Inject
    Vocabulary(Set<Messages> ofModules) {
        Messages all = ofModules.stream().reduce(Catalogue.EMPTY.messages(), (earlier, later) -> later.and(earlier));
        this.own = all;
        this.merged = CacheBuilder.newBuilder()
                .weakKeys()
                .build(CacheLoader.from(catalogue -> all.and(catalogue.messages())));
    }

    /** The languages that a user can choose. */
    public List<Language> spoken() {
        return Language.BUILT_IN;
    }

    /** The host's messages alone, which need no plugin to be loaded. */
    public Words own(Language language) {
        return new Words(own, language);
    }

    public Words of(Catalogue catalogue, Language language) {
        return new Words(merged.getUnchecked(catalogue), language);
    }
}
