package org.arkush.web.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.javalin.http.HttpStatus;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequiredFieldsTest {
    private record Person(String name) {}

    private record Request(
            String base,
            boolean warn,
            @Nullable List<String> rules,
            @Nullable Map<String, String> settings,
            @Nullable List<@Nullable Person> people) {}

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                     | base
            {"base": null}                         | base
            {"base": "a", "rules": [null]}         | rules
            {"base": "a", "settings": {"b": null}} | settings
            {"base": "a", "people": [{}]}          | name
            """)
    void aMissingValueIsRefusedByItsName(String json, String field) {
        Refusal refusal = Failures.asRefusal(catchThrowable(() -> Json.read(json, Request.class)));

        assertThat(Denial.statusOf(refusal)).isEqualTo(HttpStatus.BAD_REQUEST);
        assertThat(refusal.reason()).isEqualTo(Text.of("web.missing-field", field));
    }

    @Test
    void whatIsNullableOrPrimitiveMayBeLeftOut() {
        assertThat(Json.read("{\"base\": \"a\", \"rules\": null, \"people\": [null]}", Request.class))
                .isEqualTo(new Request("a", false, null, null, Collections.singletonList(null)));
    }
}
