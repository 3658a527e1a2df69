package org.arkush.core.words;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.arkush.core.plugins.LanguagePacks;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Messages;
import org.arkush.engine.words.Words;

/** The messages of the host's modules, alone or merged with those of a catalogue's plugins, and their translations. */
@Singleton
public final class Vocabulary {
    private final Messages own;
    private final LanguagePacks packs;

    /** By the packs' texts, and then by catalogue. Each is merged once, and discarded with either. */
    private final LoadingCache<Messages, LoadingCache<Catalogue, Messages>> merged;

    @Inject
    Vocabulary(Set<Messages> ofModules, LanguagePacks packs) {
        this.own = ofModules.stream().reduce(Catalogue.EMPTY.messages(), (earlier, later) -> later.and(earlier));
        this.packs = packs;
        this.merged = CacheBuilder.newBuilder().weakKeys().maximumSize(1).build(CacheLoader.from(this::mergingWith));
    }

    /** The languages that a user can choose. */
    public List<Language> spoken() {
        return Stream.concat(Language.BUILT_IN.stream(), packs.translations().languages().stream())
                .distinct()
                .toList();
    }

    /** The host's messages alone, which need no plugin to be loaded. */
    public Words own(Language language) {
        return of(Catalogue.EMPTY, language);
    }

    public Words of(Catalogue catalogue, Language language) {
        return new Words(merged.getUnchecked(packs.translations()).getUnchecked(catalogue), language);
    }

    /** The host's messages as they are written, with no pack's. */
    Messages untranslated() {
        return own;
    }

    /** Only a pack translates the host, since only a pack's texts are checked before they are shown. */
    private LoadingCache<Catalogue, Messages> mergingWith(Messages translations) {
        return CacheBuilder.newBuilder()
                .weakKeys()
                .build(CacheLoader.from(
                        catalogue -> own.and(catalogue.messages().without(own.in(Language.EN)::containsKey))
                                .translatedBy(translations)));
    }
}
