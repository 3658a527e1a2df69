package org.arkush.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.InstalledGame;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.MessageFaults;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Tests that every plugin should pass. A test class gets them by implementing this. */
public interface PluginChecks {
    /** The set-ups to play, each as the header of a record, such as {@code "game GAME\nrule RULE"}. */
    List<String> setups();

    @Test
    default void everyVariantLoads() {
        assertEquals(List.of(), Playtest.library().problems());
    }

    @Test
    default void bothLanguagesHaveEveryMessageWithItsPlurals() {
        assertEquals(List.of(), MessageFaults.in(Playtest.library().catalogue().messages()));
    }

    @Test
    default void everyGameRuleAndOptionIsNamed() {
        Catalogue catalogue = Playtest.library().catalogue();
        List<String> keys = new ArrayList<>();
        Stream.concat(catalogue.games().keySet().stream(), catalogue.rules().keySet().stream())
                .forEach(id -> keys.addAll(List.of(id + ".name", id + ".about")));
        for (InstalledGame game : catalogue.games().values()) {
            game.info().verbs().forEach(verb -> keys.add(game.id() + ".verb." + verb));
            Setting.of(game.info()).forEach(setting -> keys.add(setting.messageKey()));
        }
        catalogue
                .rules()
                .values()
                .forEach(rule -> Setting.of(rule.info()).forEach(setting -> keys.add(setting.messageKey())));
        keys.removeIf(catalogue.messages().in(Language.EN)::containsKey);
        assertEquals(List.of(), keys, "Messages are missing");
    }

    @TestFactory
    default Stream<DynamicTest> randomPlayEndsAndItsRecordReplaysAlike() {
        return setups().stream()
                .map(setup -> dynamicTest(setup, () -> {
                    for (int seed = 1; seed <= 2; seed++) {
                        Playtest match = Playtest.of(setup, "seed " + seed).playOut(Playtest::randomMove);
                        Playtest replayed = Playtest.of(match.record());
                        assertEquals(match.events(), replayed.events(), match::record);
                        assertEquals(match.winners(), replayed.winners(), match::record);
                    }
                }));
    }
}
