package org.arkush.api;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class TypedTest {
    /** A leading tab sends any text the long way round. */
    @Property(seed = "1")
    void plainTextIsTidiedJustAsAnyOther(
            @ForAll
                    @StringLength(max = 5)
                    @CharRange(from = 0, to = 0xFF)
                    @CharRange(from = 0x300, to = 0x4FF)
                    @Chars({' ', 'и', 'a'})
                    String text) {
        assertThat(Typed.tidy(text)).isEqualTo(Typed.tidy("\t" + text));
    }

    @Test
    void aPileOfAccentsIsCutBeforeItIsNormalised() {
        assertThat(Typed.tidy("q" + "\u0301\u200B\u0323".repeat(60_000) + " end"))
                .hasSize(1 + 30 + 4)
                .endsWith(" end");
    }
}
