package org.arkush.app.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.arkush.web.WebModule;

/** Holds what the server sends to its OpenAPI document. A field that the document lacks is a fault too. */
public final class Contract {
    private static final JsonNode DOCUMENT = closed();
    private static final SchemaRegistry REGISTRY =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    private static final Map<JsonNode, Schema> COMPILED = new ConcurrentHashMap<>();

    private Contract() {}

    public static void check(String schema, JsonNode value) {
        check(Arkush.json("{\"$ref\":\"#/components/schemas/" + schema + "\"}"), value, schema);
    }

    static void check(String method, String address, String sent, HttpResponse<String> response) {
        String path = URI.create(address).getPath();
        JsonNode operation = DOCUMENT.get("paths").properties().stream()
                .filter(route -> path.matches(route.getKey().replaceAll("\\{\\w+}", "[^/]+")))
                .map(route -> route.getValue().path(method.toLowerCase(Locale.ROOT)))
                .findFirst()
                .orElse(null);
        if (operation == null || operation.isMissingNode()) {
            return;
        }
        boolean refused = response.statusCode() >= 400;
        JsonNode described =
                operation.get("responses").get(refused ? "default" : Integer.toString(response.statusCode()));
        assertThat(described)
                .as("%s %s answers %s", method, path, response.statusCode())
                .isNotNull();
        checkBody(
                described.has("$ref")
                        ? DOCUMENT.at(described.get("$ref").asText().substring(1))
                        : described,
                response.body(),
                path);
        if (!refused) {
            checkBody(operation.path("requestBody"), sent, "the request to " + path);
        }
    }

    private static void checkBody(JsonNode described, String body, String what) {
        JsonNode schema = described.at("/content/application~1json/schema");
        if (!schema.isMissingNode()) {
            check(schema, Arkush.json(body), what);
        }
    }

    private static void check(JsonNode schema, JsonNode value, String what) {
        Schema compiled = COMPILED.computeIfAbsent(
                schema,
                bare -> REGISTRY.getSchema(
                        bare.<ObjectNode>deepCopy().<JsonNode>set("components", DOCUMENT.get("components"))));
        assertThat(compiled.validate(value)).as(what).isEmpty();
    }

    private static JsonNode closed() {
        try (InputStream in = WebModule.class.getResourceAsStream("openapi.yaml")) {
            JsonNode document = new YAMLMapper().readTree(in);
            for (JsonNode schema : document.at("/components/schemas")) {
                if (schema.has("properties")) {
                    ((ObjectNode) schema).put("additionalProperties", false);
                }
            }
            return document;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
