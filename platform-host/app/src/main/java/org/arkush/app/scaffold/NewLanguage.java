package org.arkush.app.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeSet;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.core.plugins.LanguagePacks;
import org.arkush.core.words.Originals;
import org.arkush.engine.sources.PackFolder;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Messages;

/** Writes a folder of texts to translate. Each starts in English, or as an installed pack has it. */
public final class NewLanguage {
    private final Originals originals;
    private final LanguagePacks packs;

    @Inject
    NewLanguage(Originals originals, LanguagePacks packs) {
        this.originals = originals;
        this.packs = packs;
    }

    /** Returns the instructions for the next step. */
    public Text write(String code, Path parent) {
        Language language = Language.of(code).orElseThrow(() -> new Refusal("new.bad-language", code));
        String id = "language-" + language.code();
        Path folder = parent.resolve(id);
        Templates.requireAbsent(folder);
        ULocale locale = ULocale.forLocale(language.locale());
        Templates.write(
                folder.resolve(PackFolder.ABOUT),
                "language/about.txt",
                Map.of("ID", id, "NAME", locale.getDisplayName(ULocale.ENGLISH)));
        String heading = Templates.fill(
                "language/heading.txt",
                Map.of(
                        "FORMS",
                        String.join(
                                ", ",
                                new TreeSet<>(PluralRules.forLocale(locale).getKeywords()))));
        originals
                .byPart()
                .forEach((part, texts) -> Templates.write(
                        folder.resolve(part).resolve(language.fileName("messages")),
                        (heading + linesOf(texts, language)).getBytes(UTF_8)));
        return Text.of("new.language", folder.toString(), language.code());
    }

    /** A text that is already translated has its original above it. */
    private String linesOf(Messages texts, Language language) {
        Map<String, String> known = texts.and(packs.translations()).in(language);
        return texts.keys()
                .sorted()
                .map(key -> {
                    String original = texts.originalsOf(key).get(0);
                    String text = known.getOrDefault(key, original);
                    return (text.equals(original) ? "" : "# " + Messages.line(key, original))
                            + Messages.line(key, text);
                })
                .collect(joining());
    }
}
