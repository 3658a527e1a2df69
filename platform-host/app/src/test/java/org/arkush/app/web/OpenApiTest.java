package org.arkush.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import io.javalin.Javalin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.arkush.app.AppModule;
import org.arkush.app.Home;
import org.arkush.app.store.StoreModule;
import org.arkush.engine.words.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpenApiTest {
    @Test
    void theDocumentNamesEveryRouteAndNoOther(@TempDir Path home) throws IOException {
        Routes routes = Guice.createInjector(
                        new AppModule(new Home(home, Optional.empty()), Language.EN), new StoreModule(Optional.empty()))
                .getInstance(Routes.class);
        ServerSettings settings = ServerSettings.onLoopback(0, Optional.empty());
        List<String> served = new ArrayList<>();
        Javalin.create(config -> {
            config.events.handlerAdded(route -> served.add(route.getHttpMethod() + " " + route.getPath()));
            config.events.wsHandlerAdded(route -> served.add("GET " + route.getPath()));
            routes.addTo(config.routes, settings, new Reach(settings));
        });
        served.removeIf(route -> route.startsWith("BEFORE ") || route.contains("UPGRADE "));
        served.removeAll(List.of("GET /", "GET /page/<path>"));

        List<String> described = new ArrayList<>();
        String path = "";
        for (String line : Files.readAllLines(Path.of("src/main/resources/org/arkush/app/openapi.yaml"))) {
            if (line.startsWith("  /")) {
                path = line.strip().replace(":", "");
            } else if (line.matches(" {4}(get|post|put|patch|delete):")) {
                described.add(line.strip().replace(":", " ").toUpperCase(Locale.ROOT) + path);
            }
        }
        assertThat(described).contains("POST /api/matches").containsExactlyInAnyOrderElementsOf(served);
    }
}
