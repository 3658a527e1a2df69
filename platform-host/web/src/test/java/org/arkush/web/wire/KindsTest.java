package org.arkush.web.wire;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.Input;
import org.arkush.api.sheet.Shape;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Java's compiler finds a kind that the server forgets. This finds one that the page or the API's document does. */
class KindsTest {
    private static final Path RESOURCES = Path.of("src/main/resources/org/arkush/web");

    @ParameterizedTest
    @ValueSource(classes = {Input.class, Figure.class, Shape.class})
    void thePageAndTheDocumentKnowEveryKind(Class<?> sealed) throws IOException {
        String types = Files.readString(RESOURCES.resolve("page/base/types.js"));
        String document = Files.readString(RESOURCES.resolve("openapi.yaml"));

        assertThat(sealed.getPermittedSubclasses())
                .isNotEmpty()
                .extracting(kind -> kind.getSimpleName().toLowerCase(Locale.ROOT))
                .allSatisfy(kind -> assertThat(types).contains('"' + kind + '"'))
                .allSatisfy(
                        kind -> assertThat(document).containsPattern("(?m)(const: |enum: \\[.*\\b)" + kind + "\\b"));
    }
}
