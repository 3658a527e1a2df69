package org.arkush.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.arkush.app.support.InProcess;
import org.arkush.engine.variants.Library;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Head starts under the house rules that fit every game with no secrets. */
class OpenHandicapsIT {
    private static Library library;

    @BeforeAll
    static void load(@TempDir Path home) {
        library = InProcess.withHome(home).library();
    }

    @Test
    void spareBoxesStayWithTheirPlayerThroughASwap() {
        Playtest match = Playtest.of(
                library,
                "game dots-and-boxes",
                "rule pie",
                "set width=1",
                "set height=1",
                "set seat1.spare-points=2",
                "set first=1",
                "1 line A1:B1",
                "2 swap",
                "1 line A1:A2",
                "2 line A2:B2",
                "1 line B1:B2");
        assertThat(match.winners()).containsExactly(1);
    }

    @Test
    void aHeadStartThatWouldHelpTheOtherPlayerIsRefused() {
        assertThat(Playtest.setupRefusal(library, "game domineering", "rule pie", "set seat1.head-start=small"))
                .get()
                .asString()
                .contains("by changing sides");
        assertThat(Playtest.setupRefusal(library, "game dots-and-boxes", "rule misere", "set seat1.head-start=small"))
                .get()
                .asString()
                .contains("no head start");
    }
}
