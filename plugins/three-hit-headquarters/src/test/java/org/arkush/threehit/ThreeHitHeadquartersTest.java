package org.arkush.threehit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.arkush.api.scene.SheetPanel;
import org.arkush.testkit.Playtest;
import org.arkush.testkit.PluginChecks;
import org.junit.jupiter.api.Test;

class ThreeHitHeadquartersTest implements PluginChecks {
    private static final String ARMIES = """
            set first=1
            set again=true
            1 place random
            1 ready
            2 place headquarters 250 50 tank 250 150
            2 place random
            2 ready""";

    @Test
    void theHeadquartersFallsToTheThirdDotAndATankToTheFirst() {
        Playtest match = Playtest.of("game tanchyky", ARMIES);
        assertThat(match.play(1, "fire 47 50")).containsExactly("hit");
        assertThat(((SheetPanel) match.scene(2).panels().get(0)).marks())
                .map(mark -> match.say(mark.label()))
                .contains("it has taken 1 of 3 hits");
        assertThat(match.play(1, "fire 47 50")).containsExactly("hit");
        assertThat(match.play(1, "fire 47 50")).containsExactly("destroyed");
        assertThat(match.play(1, "fire 47 150")).containsExactly("destroyed");
    }

    @Test
    void theFirstDotOnlyDamagesIt() {
        Playtest match = Playtest.of("""
                game paper-war
                rule three-hit-headquarters
                set first=1
                1 place random
                1 ready
                2 place headquarters 250 50
                2 place random
                2 ready""");
        assertEquals("hit", match.answer(1, "fire 47 50"));
    }

    @Test
    void withoutTheRuleItFallsToOneDot() {
        assertThat(Playtest.of("game paper-war", ARMIES).play(1, "fire 47 50")).containsExactly("destroyed");
    }
}
