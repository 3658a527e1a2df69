package org.arkush.app.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.arkush.app.api.SchemaComparison.Direction;
import org.arkush.web.wire.PatchOperation;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class SchemaComparisonTest {
    private static final String SCHEMAS = """
            Pen: { type: object, required: [tip], properties: { tip: { type: string } } }
            Pens: { type: object, required: [tips], properties: { tips: { type: array, items: { enum: [fine, bold] } } } }
            Operation: { oneOf: [{ $ref: "#/components/schemas/Remove" }] }
            Remove: { type: object, required: [op, path], properties: { op: { const: remove }, path: { type: string } } }
            """;

    private enum Tip {
        FINE,
        WIDE
    }

    @Test
    void findsAComponentThatWasAddedRenamedOrGivenAnotherType() throws JsonProcessingException {
        record Same(String tip) {}
        record Added(String tip, int width) {}
        record Renamed(String point) {}
        record Retyped(int tip) {}

        assertThat(differences("Pen", Same.class, Direction.ANSWER)).isEmpty();
        assertThat(differences("Pen", Added.class, Direction.ANSWER)).containsExactly("Pen: the document lacks width");
        assertThat(differences("Pen", Renamed.class, Direction.ANSWER))
                .containsExactly("Pen: Java lacks tip", "Pen: the document lacks point");
        assertThat(differences("Pen", Retyped.class, Direction.ANSWER))
                .containsExactly("Pen.tip: type is integer in Java, and string in the document");
    }

    @Test
    void findsAComponentThatWasMadeNullable() throws JsonProcessingException {
        record MayBeNull(@Nullable String tip) {}
        @JsonInclude(JsonInclude.Include.NON_NULL)
        record MayBeAbsent(@Nullable String tip) {}

        assertThat(differences("Pen", MayBeNull.class, Direction.ANSWER))
                .containsExactly("Pen.tip: nullable is true in Java, and false in the document");
        assertThat(differences("Pen", MayBeAbsent.class, Direction.ANSWER))
                .isEqualTo(differences("Pen", MayBeNull.class, Direction.REQUEST))
                .containsExactly("Pen.tip: required is false in Java, and true in the document");
    }

    @Test
    void findsAWordOrAKindThatOneSideLacks() throws JsonProcessingException {
        record Pens(List<Tip> tips) {}

        assertThat(differences("Pens", Pens.class, Direction.ANSWER))
                .containsExactly("Pens.tips[]: Java lacks bold", "Pens.tips[]: the document lacks wide");
        assertThat(differences("Operation", PatchOperation.class, Direction.ANSWER))
                .containsExactly("Operation: the document lacks add", "Operation: the document lacks replace");
    }

    private static Set<String> differences(String schema, Class<?> type, Direction direction)
            throws JsonProcessingException {
        SchemaComparison comparison = new SchemaComparison(new YAMLMapper().readTree(SCHEMAS), Map.of());
        comparison.compare(schema, type, direction);
        return comparison.differences();
    }
}
