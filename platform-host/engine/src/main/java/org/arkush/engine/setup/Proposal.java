package org.arkush.engine.setup;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.engine.words.Phrase;

/**
 * A set-up as it is asked for, stored or written down: all text, and not yet checked.
 *
 * @param settings option values by key; a rule's key is {@code RULE.KEY}
 * @param title the variant's name, if it came from one
 */
public record Proposal(String game, Set<String> rules, Map<String, String> settings, Phrase title) {
    public Proposal {
        game = Typed.keyword(game);
        rules = Collections.unmodifiableSet(
                new TreeSet<>(rules.stream().map(Typed::keyword).toList()));
        Map<String, String> tidied = new LinkedHashMap<>();
        settings.forEach((key, value) -> tidied.put(Typed.keyword(key), Typed.tidy(value)));
        settings = Collections.unmodifiableMap(tidied);
    }

    public static Proposal of(String game) {
        return new Proposal(game, Set.of(), Map.of(), Phrase.NONE);
    }

    /** Adds rules, and settings that override this one's. */
    public Proposal with(Collection<String> moreRules, Map<String, String> moreSettings) {
        Set<String> allRules = new HashSet<>(rules);
        allRules.addAll(moreRules);
        Map<String, String> allSettings = new LinkedHashMap<>(settings);
        moreSettings.forEach((key, value) -> allSettings.put(Typed.keyword(key), value));
        return new Proposal(game, allRules, allSettings, title);
    }

    /** Drops a rule together with its options. */
    public Proposal withoutRule(String rule) {
        Map<String, String> otherSettings =
                Maps.filterKeys(settings, key -> !Setting.shared(key).startsWith(rule + "."));
        return new Proposal(game, Sets.difference(rules, Set.of(rule)), otherSettings, title);
    }

    /** Drops the setting with this key, and all whose keys go on from it after a dot. */
    public Proposal without(String key) {
        return new Proposal(
                game, rules, Maps.filterKeys(settings, other -> !(other + ".").startsWith(key + ".")), title);
    }

    public Proposal titled(Phrase name) {
        return new Proposal(game, rules, settings, name);
    }

    /** The variant's name, or else the game's. */
    public Text name() {
        return title.isEmpty() ? Text.of(game + ".name") : title.asText();
    }
}
