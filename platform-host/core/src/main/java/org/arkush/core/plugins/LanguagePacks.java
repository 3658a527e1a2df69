package org.arkush.core.plugins;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.arkush.api.Refusal;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginSet;
import org.arkush.engine.plugins.PluginTexts;
import org.arkush.engine.words.Messages;
import org.jspecify.annotations.Nullable;

/**
 * The texts of the language packs in use. They are kept apart from any catalogue, since they serve a match with older
 * plugins too, and a command that loads none.
 */
@Singleton
public final class LanguagePacks {
    private final PluginFolder folder;
    private volatile @Nullable Messages translations;

    @Inject
    LanguagePacks(PluginFolder folder) {
        this.folder = folder;
    }

    /** It is the same object until the plugins change. Of two packs with one text, the one whose id sorts first wins. */
    public Messages translations() {
        Messages known = translations;
        return known == null ? readInstalled() : known;
    }

    synchronized void follow(PluginSet plugins) {
        translations = in(notBundled(plugins.startedJars()));
    }

    private synchronized Messages readInstalled() {
        try {
            if (translations == null) {
                translations = in(folder.enabledAmong(notBundled(folder.jars())).stream()
                        .map(PluginJar::path)
                        .toList());
            }
            return translations;
        } catch (Refusal | UncheckedIOException unreadable) {
            // Loading the plugins reports this, and needs words to do it in.
            return Messages.NONE;
        }
    }

    /** No pack is bundled, and opening every jar would slow each command down. */
    private List<Path> notBundled(List<Path> jars) {
        return jars.stream().filter(jar -> !folder.isBundled(jar)).toList();
    }

    private static Messages in(List<Path> jars) {
        return jars.stream().map(jar -> PluginTexts.inJar(jar).translations()).reduce(Messages.NONE, Messages::and);
    }
}
