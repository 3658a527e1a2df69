package org.arkush.engine.setup;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.engine.plugins.PluginLoading;
import org.arkush.engine.words.Phrase;

/**
 * A set-up as it is asked for, stored or written down: all text, and not yet checked.
 *
 * @param settings option values by key; a rule's key is {@code RULE.KEY}
 * @param title the variant's name, if it came from one
 * @param release the release of Arkush that the match began on, and whose rules judge it
 */
public record Proposal(String game, Set<String> rules, Map<String, String> settings, Phrase title, String release) {
    /** Saved matches and records from this release or earlier do not say which release they began on. */
    public static final String LAST_UNNAMED_RELEASE = "1.1.0";

    public Proposal {
        game = Typed.keyword(game);
        rules = Collections.unmodifiableSet(
                new TreeSet<>(rules.stream().map(Typed::keyword).toList()));
        Map<String, String> tidied = new LinkedHashMap<>();
        settings.forEach((key, value) -> tidied.put(Typed.keyword(key), Typed.tidy(value)));
        settings = Collections.unmodifiableMap(tidied);
    }

    /** Makes a proposal for a new match, under this release's rules. */
    public Proposal(String game, Set<String> rules, Map<String, String> settings, Phrase title) {
        this(game, rules, settings, title, PluginLoading.HOST_VERSION);
    }

    public static Proposal of(String game) {
        return new Proposal(game, Set.of(), Map.of(), Phrase.NONE);
    }

    /**
     * Adds rules, and settings that override this one's. A new name takes the place of the old one in every language, and
     * a new formula loses the old one's sentence.
     */
    public Proposal with(Collection<String> moreRules, Map<String, String> moreSettings) {
        Set<String> allRules = new HashSet<>(rules);
        allRules.addAll(moreRules);
        Map<String, String> allSettings = new LinkedHashMap<>(settings);
        Map<String, String> given = new LinkedHashMap<>();
        moreSettings.forEach((key, value) -> given.put(Typed.keyword(key), value));
        Set<String> outdated = given.keySet().stream()
                .filter(key -> !Objects.equals(given.get(key), settings.get(key)))
                .map(FormulaSettings::sentenceKeyOf)
                .collect(Collectors.toSet());
        allSettings.keySet().removeIf(key -> !given.containsKey(key) && outdated.contains(CustomTexts.stemOf(key)));
        allSettings.putAll(given);
        return new Proposal(game, allRules, allSettings, title, release);
    }

    public Proposal with(String key, String value) {
        return with(List.of(), Map.of(key, value));
    }

    /** Drops a rule together with its options. */
    public Proposal withoutRule(String rule) {
        Map<String, String> otherSettings =
                Maps.filterKeys(settings, key -> !Setting.shared(key).startsWith(rule + "."));
        return new Proposal(game, Sets.difference(rules, Set.of(rule)), otherSettings, title, release);
    }

    /** Drops the setting with this key, and those nested under it, such as {@code KEY.en}. */
    public Proposal without(String key) {
        return new Proposal(
                game, rules, Maps.filterKeys(settings, other -> !(other + ".").startsWith(key + ".")), title, release);
    }

    /** Drops a setting as {@link #without} does, along with each seat's own value and any formula's sentence. */
    public Proposal withoutAny(String key) {
        Proposal rest = this;
        for (String dropped : List.of(key, FormulaSettings.sentenceKeyOf(key))) {
            rest = rest.without(dropped);
            for (Seat seat : Setting.seatsIn(settings)) {
                rest = rest.without(Setting.keyFor(seat, dropped));
            }
        }
        return rest;
    }

    public Proposal titled(Phrase name) {
        return new Proposal(game, rules, settings, name, release);
    }

    public Proposal begunOn(String otherRelease) {
        return new Proposal(game, rules, settings, title, otherRelease);
    }

    /** Returns the same set-up under this release's rules. */
    public Proposal forNewMatch() {
        return new Proposal(game, rules, settings, title);
    }

    /** The variant's name, or else the game's. */
    public Text name() {
        return title.isEmpty() ? Text.of(game + ".name") : title.asText();
    }
}
