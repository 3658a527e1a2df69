package org.arkush.app.api;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.google.common.io.Resources;
import com.google.common.reflect.ClassPath;
import com.google.inject.Guice;
import io.javalin.Javalin;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.options.OptionType;
import org.arkush.api.scene.Ink;
import org.arkush.app.api.SchemaComparison.Direction;
import org.arkush.core.CoreModule;
import org.arkush.core.gallery.SourceChecker;
import org.arkush.core.home.Home;
import org.arkush.core.people.Colour;
import org.arkush.core.people.Link;
import org.arkush.core.tournament.Criterion;
import org.arkush.core.tournament.Format;
import org.arkush.core.tournament.Result;
import org.arkush.core.ui.ServerSettings;
import org.arkush.engine.plugins.Trust;
import org.arkush.engine.setup.Player;
import org.arkush.engine.words.Language;
import org.arkush.store.StoreModule;
import org.arkush.web.WebModule;
import org.arkush.web.routes.Routes;
import org.arkush.web.wire.ScreenJson;
import org.arkush.web.wire.Values;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the document to the server's code. {@code Contract} holds each route's real answers to the document. */
class OpenApiTest {
    /** The closed sets of words that Java keeps as strings, or as part of a larger enum. */
    private static final Map<String, List<String>> WORDS = Map.of(
            "Colour", named(Stream.of(Colour.values())),
            "LinkKind", named(Stream.of(Link.Kind.values())),
            "ClubFormat", new OptionType.Choice<>(List.of(Format.values())).named(),
            "ClubResult", new OptionType.Choice<>(List.of(Result.values())).named(),
            "Criterion", new OptionType.Choice<>(List.of(Criterion.values())).named(),
            "Trust", named(Stream.of(Trust.values())),
            "SeatInk",
                    named(IntStream.rangeClosed(1, Ink.values().length)
                            .mapToObj(Seat::new)
                            .map(Ink::of)),
            "Player",
                    Stream.concat(Player.all().stream().map(Player::toString), Stream.of(ScreenJson.FRIEND))
                            .toList(),
            "OptionField.type",
                    Stream.of(OptionType.class.getPermittedSubclasses())
                            .map(type -> type.getSimpleName().toLowerCase(Locale.ROOT))
                            .toList());

    private final JsonNode document;

    OpenApiTest() throws IOException {
        document = new YAMLMapper()
                .readTree(Resources.toByteArray(Resources.getResource(WebModule.class, "openapi.yaml")));
    }

    @Test
    void theDocumentNamesEveryRouteAndNoOther(@TempDir Path home) {
        Routes routes = Guice.createInjector(
                        new CoreModule(new Home(home, Optional.empty()), Language.EN),
                        new StoreModule(Optional.empty()),
                        binder -> binder.bind(SourceChecker.class)
                                .toInstance(
                                        (source, language, limit) -> new SourceChecker.Result("", Optional.empty())),
                        binder -> binder.bind(ServerSettings.class)
                                .toInstance(ServerSettings.onLoopback(0, Optional.empty())))
                .getInstance(Routes.class);
        List<String> served = new ArrayList<>();
        Javalin.create(config -> {
            config.events.handlerAdded(route -> served.add(route.getHttpMethod() + " " + route.getPath()));
            config.events.wsHandlerAdded(route -> served.add("GET " + route.getPath()));
            routes.addTo(config.routes);
        });
        served.removeIf(
                route -> route.startsWith("BEFORE ") || route.startsWith("AFTER ") || route.contains("UPGRADE "));
        served.removeAll(List.of("GET /", "GET /page/<path>"));

        List<String> described = new ArrayList<>();
        document.get("paths")
                .forEachEntry((path, operations) -> operations
                        .fieldNames()
                        .forEachRemaining(method -> described.add(method.toUpperCase(Locale.ROOT) + " " + path)));
        described.removeIf(route -> route.startsWith("PARAMETERS "));
        assertThat(described).contains("POST /api/matches").containsExactlyInAnyOrderElementsOf(served);
    }

    @Test
    void everySchemaSaysWhatItsRecordDoes() throws IOException {
        JsonNode schemas = document.at("/components/schemas");
        List<Class<?>> types = typesOfTheServer();
        SchemaComparison comparison = new SchemaComparison(schemas, WORDS);

        for (String name : bodies("requestBody", "ClientMessage")) {
            comparison.compare(name, typeNamed(name, types), Direction.REQUEST);
        }
        for (String name : bodies("responses", "ServerMessage")) {
            comparison.compare(name, typeNamed(name, types), Direction.ANSWER);
        }

        // An entry is put in one language before it is offered, so its translations are empty and never written.
        assertThat(comparison.differences()).containsExactly("IndexEntry: the document lacks translations");
        assertThat(schemas.fieldNames()).toIterable().hasSameElementsAs(comparison.compared());
    }

    /** The schemas that are named in this part of any route, and the socket's, which OpenAPI has no place for. */
    private Set<String> bodies(String part, String socketMessage) {
        Stream<String> ofRoutes = document.findValues(part).stream()
                .flatMap(body -> body.findValues("schema").stream())
                .map(schema -> schema.has("items") ? schema.get("items") : schema)
                .filter(schema -> schema.has("$ref"))
                .map(SchemaComparison::nameOf);
        return Stream.concat(ofRoutes, Stream.of(socketMessage)).collect(toSet());
    }

    /** A union's members are left out, since they are reached through it. */
    private static List<Class<?>> typesOfTheServer() throws IOException {
        return ClassPath.from(WebModule.class.getClassLoader()).getAllClasses().stream()
                .filter(type -> type.getName().startsWith("org.arkush.web."))
                .<Class<?>>map(ClassPath.ClassInfo::load)
                .filter(type -> type.isSealed() || (type.isRecord() && type.getInterfaces().length == 0))
                .toList();
    }

    private static Class<?> typeNamed(String schema, List<Class<?>> types) {
        List<Class<?>> found = types.stream()
                .filter(type -> type.getSimpleName().matches(schema + "(Json)?"))
                .toList();
        assertThat(found).as("the records named %s or %sJson", schema, schema).hasSize(1);
        return found.get(0);
    }

    private static List<String> named(Stream<? extends Enum<?>> constants) {
        return constants.map(Values::named).toList();
    }
}
