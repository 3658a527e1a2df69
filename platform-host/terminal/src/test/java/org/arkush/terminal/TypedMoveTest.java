package org.arkush.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.arkush.api.Text;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Place;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedMoveTest {
    private static final Grid BOARD = Grid.of(List.of(Place.at("5", 0, 0), Place.at("C3", 1, 0)));
    private static final List<Prompt> PROMPTS = List.of(
            prompt("ray", new Input.Cells("board", BOARD, BOARD.readCells("5"), 1)),
            prompt("guess", new Input.Cells("board", BOARD, BOARD.readCells("C3"), 1)),
            prompt(
                    "join",
                    new Input.Places("board", List.of(), List.of(Input.Places.Answer.between("A", "C", "A C")))));

    @ParameterizedTest
    @CsvSource({"5, ray", "c3, guess", "c a, join", "D4, ray", "hlep, nothing"})
    void placesWithNoVerbAnswerThePromptThatHasThem(String line, String verb) {
        assertThat(TypedMove.promptFor(line, PROMPTS).map(Prompt::verb).orElse("nothing"))
                .isEqualTo(verb);
    }

    private static Prompt prompt(String verb, Input input) {
        return Prompt.of(verb, Text.of(verb), input);
    }
}
