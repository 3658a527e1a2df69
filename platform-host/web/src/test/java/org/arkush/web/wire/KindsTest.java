package org.arkush.web.wire;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Panel;
import org.arkush.api.sheet.Shape;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Finds a kind that the API's document lacks. Each sealed type is looked up in its own union alone, because
 * {@code line} is both an input and a shape, and {@code none} is also a way for pieces to touch.
 */
class KindsTest {
    private static final Path RESOURCES = Path.of("src/main/resources/org/arkush/web");

    @ParameterizedTest
    @ValueSource(classes = {Input.class, Panel.class, Figure.class, Shape.class})
    void theDocumentKnowsEveryKind(Class<?> sealed) throws IOException {
        String document = Files.readString(RESOURCES.resolve("openapi.yaml"));

        assertThat(kindsInSchema(sealed.getSimpleName(), document)).containsAll(kindsOf(sealed));
    }

    /** The compiler does this for inputs and panels, which have {@code Cases}. */
    @Test
    void everyFigureAndShapeHasItsRecord() {
        assertThat(kindsOf(FigureJson.class)).hasSameElementsAs(kindsOf(Figure.class));
        assertThat(kindsOf(ShapeJson.class)).containsAll(kindsOf(Shape.class));
    }

    private static List<String> kindsOf(Class<?> sealed) {
        return Stream.of(sealed.getPermittedSubclasses())
                .map(kind -> kind.getSimpleName().replace("Panel", "").toLowerCase(Locale.ROOT))
                .toList();
    }

    /** The kinds in a schema, and in those of its {@code oneOf}. */
    private static List<String> kindsInSchema(String name, String document) {
        String schema = find("(?ms)^ {4}" + name + ":$(.*?)^ {4}\\w", document).get(0);
        List<String> kinds = new ArrayList<>();
        find(" type: \\{ (?:const|enum): (.*)", schema).forEach(values -> kinds.addAll(find("(\\w+)", values)));
        find("- \\$ref: .*/(\\w+)", schema).forEach(member -> kinds.addAll(kindsInSchema(member, document)));
        return kinds;
    }

    private static List<String> find(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
