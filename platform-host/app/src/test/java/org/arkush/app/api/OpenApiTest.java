package org.arkush.app.api;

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
import org.arkush.core.CoreModule;
import org.arkush.core.home.Home;
import org.arkush.core.ui.ServerSettings;
import org.arkush.engine.words.Language;
import org.arkush.store.StoreModule;
import org.arkush.web.routes.Routes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpenApiTest {
    @Test
    void theDocumentNamesEveryRouteAndNoOther(@TempDir Path home) throws IOException {
        Routes routes = Guice.createInjector(
                        new CoreModule(new Home(home, Optional.empty()), Language.EN),
                        new StoreModule(Optional.empty()),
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
        String path = "";
        for (String line : Files.readAllLines(Path.of("../web/src/main/resources/org/arkush/web/openapi.yaml"))) {
            if (line.startsWith("  /")) {
                path = line.strip().replace(":", "");
            } else if (line.matches(" {4}(head|get|post|put|patch|delete):")) {
                described.add(line.strip().replace(":", " ").toUpperCase(Locale.ROOT) + path);
            }
        }
        assertThat(described).contains("POST /api/matches").containsExactlyInAnyOrderElementsOf(served);
    }
}
