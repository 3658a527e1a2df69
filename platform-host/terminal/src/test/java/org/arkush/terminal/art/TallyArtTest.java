package org.arkush.terminal.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.arkush.api.Text;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.api.scene.Tally;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Words;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;

class TallyArtTest {
    private static final Tally FLEET = new Tally(
            Text.verbatim("Left\033[2J"),
            List.of(
                    shaped(".H./XXX", false),
                    new Tally.Bar(4, false),
                    shaped("XX/XX", true),
                    shaped(".H./XXX", false),
                    shaped("X/X/H", false),
                    new Tally.Bar(2, true)));

    @Test
    void rowsAreListedByTheirLengths() {
        assertThat(TallyArt.label(FLEET, new Words(Catalogue.EMPTY.messages(), Language.EN))
                        .toString())
                .endsWith("[2J: 4")
                .doesNotContain("\033");
    }

    @Test
    void eachStandingShapeIsDrawnOnceWithItsCount() {
        assertThat(TallyArt.shapes(FLEET, 40))
                .map(AttributedString::toString)
                .containsExactly("2 ×   O     1 × ■", "    ■ ■ ■       ■", "                O");
    }

    @Test
    void aShapeThatDoesNotFitBesideTheOthersGoesUnderThem() {
        assertThat(TallyArt.shapes(FLEET, 16))
                .map(AttributedString::toString)
                .containsExactly("2 ×   O", "    ■ ■ ■", "", "1 × ■", "    ■", "    O");
    }

    private static Tally.Bar shaped(String rows, boolean crossedOut) {
        return Tally.Bar.shaped(MarkedPiece.read(rows), crossedOut);
    }
}
