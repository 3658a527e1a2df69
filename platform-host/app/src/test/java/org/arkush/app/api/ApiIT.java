package org.arkush.app.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.decoder.Decoder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arkush.app.support.Client;
import org.arkush.app.support.Contract;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.LiveSocket;
import org.arkush.app.support.Server;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A client written against the OpenAPI document. {@link Server#send} holds every answer to it. */
class ApiIT {
    private static Server server;

    private final Client host = Client.of(server);
    private final Client watcher = Client.of(server);

    @BeforeAll
    static void start(@TempDir Path home) throws IOException {
        server = Server.serve(InProcess.withHome(home), 0);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sea-battle-mini | mines sonar splash
            tanchyky        | three-hit-headquarters
            pencil-wars     | simultaneous fort
            tic-tac-toe     |
            dots-and-boxes  |
            bulls-and-cows  |
            """)
    void patchesKeepEveryGamesScreenRightAndItsEndCanBeSteppedThrough(String game, String rules) {
        Map<String, ?> draft = Map.of(
                "base",
                game,
                "rules",
                rules == null ? new String[0] : rules.split(" ", -1),
                "players",
                List.of("human", "bot:easy"));
        for (String route : List.of("setups", "guides", "blanks")) {
            host.post(route, draft).ok();
        }
        host.get("games/" + game + "/picture").ok();
        String id = host.start(draft);
        watcher.enter(host.link(id, "watch")).ok();
        Random choices = new Random(1);
        try (LiveSocket own = host.follow(id);
                LiveSocket watched = watcher.follow(id)) {
            for (int move = 0; move < 25; move++) {
                JsonNode screen = own.screenWhere(now -> now.get("over").asBoolean()
                        || (!now.get("prompts").isEmpty()
                                && !now.at("/seats/1/awaited").asBoolean()));
                assertThat(screen).isEqualTo(host.screen(id));
                assertThat(watched.screen()).isEqualTo(watcher.screen(id));
                if (screen.get("over").asBoolean()) {
                    break;
                }
                String verb = screen.get("prompts")
                        .get(choices.nextInt(screen.get("prompts").size()))
                        .get("verb")
                        .asText();
                String suggested = verb + " "
                        + host.post("matches/" + id + "/suggestions", Map.of("seat", 1, "move", verb))
                                .ok()
                                .get("details")
                                .asText();
                JsonNode answer = own.move(1, suggested, "m" + move);
                assertThat(answer.get("status").asInt())
                        .as("%s: %s", suggested, answer)
                        .isEqualTo(200);
            }
            boolean over = own.screenWhere(now -> now.get("over").asBoolean()
                            || !now.at("/seats/1/awaited").asBoolean())
                    .get("over")
                    .asBoolean();
            assertThat(own.move(1, "resign", "end").get("status").asInt()).isEqualTo(over ? 422 : 200);
            assertThat(own.screen()).isEqualTo(host.screen(id));
            assertThat(own.heard()).filteredOn(news -> news.has("screen")).hasSize(1);
            own.heard().forEach(news -> Contract.check("ServerMessage", news));
        }
        int steps = host.recordedMoves(id).size();
        List<JsonNode> told = new ArrayList<>();
        for (int step = 0; step <= steps; step++) {
            host.get("matches/" + id + "/steps/" + step).ok().get("told").forEach(told::add);
        }
        assertThat(host.screen(id).get("history")).containsExactlyElementsOf(told);
        assertThat(host.get("matches/" + id + "/steps/" + steps).ok().get("panels"))
                .isEqualTo(host.screen(id).get("panels"));
        assertThat(host.get("matches/" + id + "/steps/" + (steps + 1)).status()).isEqualTo(422);
    }

    @Test
    void theOtherRoutesAnswerAsDescribed() {
        Client operator = new Client(server, server.key());
        for (String route : List.of("session", "games", "plugins", "plugins/offers")) {
            operator.get(route).ok();
        }
        String file = operator.post("variant-files", Map.of("base", "sea-battle", "name", "Ours"))
                .ok()
                .get("text")
                .asText();
        operator.send("POST", "variant-inspections", file).ok();
        String id = operator.send("POST", "variants", file).ok().get("id").asText();
        operator.send("DELETE", "variants/" + id, "").ok();
        String ticket = operator.send("POST", "plugins/uploads?name=ours.toml", file)
                .ok()
                .get("ticket")
                .asText();
        assertThat(operator.post("plugins/plans/" + ticket, Map.of())
                        .ok()
                        .get("made")
                        .asBoolean())
                .isTrue();
        operator.post("plugins/plans", Map.of("action", "disable", "subject", "five-in-a-row"))
                .ok();
        assertThat(operator.get("/openapi.yaml").text()).startsWith("openapi: 3.1");
        assertThat(server.metric("process_uptime_seconds")).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"paper-war,place random;ready,false", "sea-battle,place random,true"})
    void aSharedScreenOffersAPeekOnlyWhileSomethingIsHidden(String game, String placing, boolean offered) {
        String id = host.start(game, "human", "human");
        for (int seat : List.of(1, 2)) {
            Stream.of(placing.split(";", -1))
                    .forEach(move -> host.move(id, seat, move).ok());
        }
        assertThat(host.screen(id).get("mayPeek").asBoolean()).isEqualTo(offered);
    }

    @Test
    void aLinksQrCodeReadsAsItsAddress() throws Exception {
        JsonNode link = host.post(
                        "matches/" + host.start("sea-battle", "human", "friend") + "/links", Map.of("kind", "invite"))
                .ok();
        BitMatrix modules = new BitMatrix(link.at("/qr/size").asInt());
        Pattern.compile("M(\\d+) (\\d+)")
                .matcher(link.at("/qr/path").asText())
                .results()
                .forEach(dark -> modules.set(Integer.parseInt(dark.group(1)), Integer.parseInt(dark.group(2))));
        assertThat(new Decoder().decode(modules).getText())
                .isEqualTo(link.get("url").asText());
    }

    @Test
    void thePageMayLoadNothingFromElsewhere() throws Exception {
        assertThat(server.send("", "GET", "/", "")
                        .headers()
                        .firstValue("Content-Security-Policy")
                        .orElseThrow())
                .startsWith("default-src 'self'; script-src 'self';")
                .doesNotContain("unsafe", "*", "http");
    }
}
