package org.arkush.engine.variants;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.arkush.api.GameCategory;
import org.arkush.api.GameMetadata;
import org.arkush.api.Refusal;
import org.arkush.api.options.OptionType;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Spelling;
import org.arkush.engine.words.TextFile;

/** What a file changes in its base's look. */
public record LookChanges(TextFile file, Optional<Boolean> forChildren, List<Picture> pictures, GameMetadata metadata) {
    static final String FOR_CHILDREN = "for-children";
    static final String AGE = "age";
    static final String MINUTES = "minutes";
    static final String CATEGORY = "category";
    static final String FEATURED = "featured";
    static final String PICTURES = "pictures.";
    static final OptionType<GameCategory> CATEGORIES = new OptionType.Choice<>(List.of(GameCategory.values()));

    private static final int LONGEST_PATH = 2000;
    private static final Pattern PATH = Pattern.compile("(?i)m ?[-.0-9][-+.,0-9 mlhvcsqtaz]*");

    /** One line of the table {@code [pictures]}. */
    public record Picture(int line, String label, String path) {
        static Picture of(TomlEntry entry) {
            String path = entry.string(LONGEST_PATH);
            if (!PATH.matcher(path).matches()) {
                throw new Refusal("variant.needs-path", entry.key());
            }
            return new Picture(entry.line(), entry.key().substring(PICTURES.length()), path);
        }
    }

    Look on(Look base, String game, Catalogue catalogue) {
        Set<String> known = catalogue.messages().in(Language.EN).keySet();
        Map<String, String> all = new HashMap<>(base.pictures());
        for (Picture picture : pictures) {
            if (!known.contains(picture.label())) {
                List<String> likely =
                        known.stream().filter(key -> key.startsWith(game + ".")).toList();
                throw file.faultAt(picture.line(), Spelling.reason("variant.unknown-key", picture.label(), likely));
            }
            all.put(picture.label(), picture.path());
        }
        return new Look(forChildren.orElse(base.forChildren()), all, metadata.withDefaultsFrom(base.metadata()));
    }
}
