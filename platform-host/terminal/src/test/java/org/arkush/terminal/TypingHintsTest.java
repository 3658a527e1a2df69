package org.arkush.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Text;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Touching;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Drawing;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Messages;
import org.arkush.engine.words.Words;
import org.junit.jupiter.api.Test;

class TypingHintsTest {
    private static final Words WORDS =
            new Words(Messages.beside(TerminalModule.class, "messages").and(Catalogue.EMPTY.messages()), Language.EN);

    @Test
    void aDrawingsHintGivesItsBox() {
        assertThat(hintsFor(
                        new Input.Strokes("tank", new Box(0, 0, 24, 14.5), 12, List.of(), true, dice -> Drawing.NONE)))
                .endsWith("go tank: X from 0 to 24, Y from 0 to 14.5, up to 12 strokes");
    }

    @Test
    void onlyPiecesWithKindsNeedOne() {
        Input.Pieces plain = new Input.Pieces("sea", Grid.latin(5, 5), List.of(), Touching.ANY, dice -> List.of());
        assertThat(hintsFor(plain)).isEmpty();
        assertThat(hintsFor(plain.withKinds(
                        List.of(new Input.Pieces.Kind("sub", Text.verbatim("U-{0}"), Optional.empty())))))
                .endsWith("Type sub for “U-{0}”.");
    }

    private static List<String> hintsFor(Input input) {
        return TypingHints.of(Prompt.of("go", Text.of("go"), input)).hints().stream()
                .map(WORDS::say)
                .toList();
    }
}
