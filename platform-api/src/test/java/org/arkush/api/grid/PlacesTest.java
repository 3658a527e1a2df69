package org.arkush.api.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.arkush.api.Refusal;
import org.arkush.api.open.Paper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlacesTest {
    private static final Grid BOARD = Grid.of(List.of(
            Place.point("1", 0, 0).joinedTo("Inn"),
            Place.point("12", 3, 0),
            Place.circle("C2", 0, 3),
            Place.square("Inn", 3, 3),
            Place.at("I", 4, 3)));

    @ParameterizedTest
    @CsvSource({"12 1, 12 1", "c2, C2", "C-2 1, C2 1", "с 2, C2", "inn:i, Inn I", "IInn, I Inn", "'1, 12.', 1 12"})
    void namesAreReadAsPeopleTypeThem(String typed, String meant) {
        assertThat(BOARD.readEnds(typed)).map(BOARD::name).containsExactly(meant.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource({
        "'', place.missing",
        "13, place.unknown",
        "C22, place.unknown",
        "B2, place.unknown",
        "1 12, place.just-one"
    })
    void whatIsNotOnePlaceIsRefused(String typed, String reason) {
        assertThatThrownBy(() -> BOARD.readCell(typed))
                .isInstanceOfSatisfying(
                        Refusal.class,
                        refusal -> assertThat(refusal.reason().key()).isEqualTo(reason));
    }

    @Test
    void neighboursTouchOrAreJoinedFromEitherEnd() {
        Grid triangle = Paper.triangle(6).grid();

        assertThat(neighbours(triangle, "C2")).containsExactly("B1", "B2", "C1", "C3", "D2", "D3");
        assertThat(neighbours(triangle, "F6")).containsExactly("E5", "F5");
        assertThat(neighbours(BOARD, "Inn")).containsExactly("1", "I");
        assertThat(neighbours(BOARD, "12")).isEmpty();
        assertThat(neighbours(Grid.latin(3, 3), "A2")).containsExactly("A-1", "B-2", "A-3");
    }

    @Test
    void anAuthorIsToldOfNamesThatPlayersCouldNotType() {
        assertThatIllegalArgumentException().isThrownBy(() -> Place.at("two words", 0, 0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Grid.of(List.of(Place.at("a", 0, 0), Place.at("А", 1, 0))))
                .withMessageContaining("look like");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Grid.of(List.of(Place.at("A", 0, 0).joinedTo("B"))))
                .withMessageContaining("unknown place");
    }

    private static List<String> neighbours(Grid grid, String name) {
        return grid.neighbours(grid.readCell(name)).stream().map(grid::name).toList();
    }
}
