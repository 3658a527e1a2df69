package org.arkush.app.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.arkush.app.support.Client;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.Server;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class WorkshopRoutesIT {
    private Server server;
    private Client guest;

    @BeforeAll
    void serve(@TempDir Path home) throws IOException {
        InProcess arkush = InProcess.withHome(home);
        arkush.write("variants/kites.toml", """
        name = "Kites"
        base = "sea-battle"
        [options.ships.kite]
        name = { en = "Kite", uk = "Змій" }
        shape = ".H./XXX"
        """);
        arkush.write("variants/old.toml", """
        name = "Old"
        base = "sea-battle"
        options.formula.earns-another = "answer == 'sunck'"
        """);
        server = Server.serve(arkush, 0);
        guest = Client.of(server);
    }

    @AfterAll
    void shutDown() {
        server.close();
    }

    @Test
    void aBadValueIsToldByItsFieldsNameAndThePieceStaysToBeMended() {
        JsonNode workshop = guest.post(
                        "workshops", Map.of("base", "kites", "settings", Map.of("ships.kite.shape", "X.X")))
                .ok();

        assertThat(workshop.at("/form/refusal").asText())
                .startsWith("“Kite” (Shape): The shape is in more than one part");
        assertThat(workshop.at("/form/fault/key").asText()).isEqualTo("ships.kite.shape");
        assertThat(workshop.at("/tables/0/pieces/0/fields").findValuesAsText("value"))
                .contains("Kite", "X.X");
        assertThat(workshop.at("/tables/0/pieces/0/fields").findValuesAsText("name"))
                .anyMatch(label -> label.contains("A red dot is its head"));
    }

    @Test
    void aFieldsInstructionIsShownInTheFormButNotInARefusal() {
        Map<String, String> track = Map.of("tracks.own.name", "Kitchen", "tracks.own.road", "M20 20 40 40");
        JsonNode workshop = guest.post("workshops", Map.of("base", "paper-racing", "settings", track))
                .ok();

        assertThat(workshop.at("/form/refusal").asText())
                .isEqualTo("“Kitchen” (Road): The road is too short for a race. Draw a longer one.");
        assertThat(workshop.at("/tables/0/pieces/0/fields/1/name").asText()).startsWith("Draw the road as one line.");
    }

    @Test
    void aWordThatCanNeverMatchIsRefusedButAVariantSavedWithOnePlaysAndHasItsRematch() {
        Map<String, String> formula = Map.of("formula.earns-another", "answer == 'sunck'");
        List<String> players = List.of("human", "human");
        assertThat(guest.post("matches", Map.of("base", "sea-battle", "settings", formula, "players", players))
                        .reason())
                .endsWith("Did you mean “sunk”?");

        String id = guest.start(Map.of("base", "old", "complete", true, "settings", formula, "players", players));
        guest.move(id, 1, "resign").ok();
        assertThat(guest.rematch(id)).isNotEqualTo(id);
    }

    @Test
    void aRefusedFormKeepsItsSeats() {
        JsonNode form = guest.post(
                        "setups", Map.of("base", "dots-and-boxes", "settings", Map.of("players", "3", "width", "")))
                .ok()
                .get("form");

        assertThat(form.at("/fault/key").asText()).isEqualTo("width");
        assertThat(form.get("seats").asInt()).isEqualTo(3);
        assertThat(form.at("/handicaps/seats")).hasSize(3);
    }

    @Test
    void anOptionThatAnotherOverridesSaysSo() {
        Map<String, String> track = Map.of("tracks.own.name", "Kitchen", "tracks.own.road", "M20 20 130 20 130 130");

        assertThat(unusedIn("paper-racing", Map.of())).isEmpty();
        assertThat(unusedIn("paper-racing", track)).containsExactly("track");
        assertThat(unusedIn("five-in-a-row", Map.of("width", "7"))).isEmpty();
        assertThat(unusedIn("five-in-a-row", Map.of("width", "7", "height", "6")))
                .containsExactly("size");
        assertThat(unusedIn("pencil-wars", Map.of())).containsExactly("head.turns", "body.turns");
        assertThat(unusedIn("pencil-wars", Map.of("seat2.head.wound", "stun"))).containsExactly("body.turns");
    }

    @Test
    void aSavedVariantNeverTakesAnotherOnesName() {
        assertThat(nameOnceSaved("variants", "mini SEA battle")).isEqualTo("mini SEA battle 2");
        assertThat(nameOnceSaved("variants", "Mini sea battle")).isEqualTo("Mini sea battle 3");
        assertThat(nameOnceSaved("variants", "Морський бій")).isEqualTo("Морський бій 2");
        assertThat(nameOnceSaved("variants", "Sunday")).isEqualTo("Sunday");
        assertThat(nameOnceSaved("variants?replace=true", "Sunday")).isEqualTo("Sunday");
        assertThat(nameOnceSaved("variants", "Sunday")).isEqualTo("Sunday 2");

        String longest = "x".repeat(97) + "🐉x";
        assertThat(nameOnceSaved("variants", longest)).isEqualTo(longest);
        assertThat(nameOnceSaved("variants", longest)).isEqualTo("x".repeat(97) + " 2");
    }

    @Test
    void aCompleteDraftCanDropItsBasesPiece() {
        JsonNode workshop = guest.post(
                        "workshops",
                        Map.of("base", "kites", "complete", true, "settings", Map.of("seat2.ships.rod.shape", "XH")))
                .ok();

        assertThat(workshop.at("/tables/0/pieces"))
                .extracting(piece -> piece.get("key").asText())
                .containsExactly("seat2.ships.rod");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sea-battle", "paper-war", "pencil-wars"})
    void aNewPieceCanBePlayedAsItComesAndShowsInThePicture(String game) {
        JsonNode table = guest.post("workshops", Map.of("base", game)).ok().at("/tables/0");
        String key = table.get("key").asText() + ".gadget.";
        Map<String, String> settings = new HashMap<>(Map.of(key + "name", "Gadget"));
        table.get("fresh")
                .properties()
                .forEach(field ->
                        settings.put(key + field.getKey(), field.getValue().asText()));
        Map<String, Object> draft = Map.of("base", game, "settings", settings);

        assertThat(guest.post("workshops", draft).ok().at("/form/explanation").toString())
                .contains("Gadget");
        assertThat(guest.post("pictures", draft).ok().at("/0/marks"))
                .hasSizeGreaterThan(guest.post("pictures", Map.of("base", game))
                        .ok()
                        .at("/0/marks")
                        .size());
    }

    @Test
    void aMatchGivesItsSetUpBackWithItsHeadStartSpelledOutButOnlyToThoseInIt() {
        Map<String, Object> draft = Map.of(
                "base", "kites", "settings", Map.of("seat2.head-start", "big"), "players", List.of("human", "human"));
        JsonNode differing = guest.post("setups", draft).ok().at("/form/handicaps/seats/1/differing");
        String id = guest.start(draft);

        JsonNode given = guest.get("matches/" + id + "/draft").ok();

        assertThat(differing).isNotEmpty().allMatch(key -> given.get("settings").has(key.asText()));
        assertThat(given.at("/settings/ships.kite.name.uk").asText()).isEqualTo("Змій");
        assertThat(Client.of(server).get("matches/" + id + "/draft").status()).isEqualTo(404);
    }

    @Test
    void aVisitorHasOneFairnessRunWhichEndsInWordsAndAChart() {
        String first = startRun(Map.of("base", "kites"));
        String second = startRun(Map.of("base", "bulls-and-cows", "settings", Map.of("formula.wins", "seat == 2")));
        Client.of(server).post("fairness-runs", Map.of("base", "tic-tac-toe")).ok();

        assertThat(guest.post(first, Map.of()).reason()).contains("another was started");
        JsonNode findings = Stream.generate(() -> guest.post(second, Map.of()).ok())
                .filter(step -> step.has("findings"))
                .findFirst()
                .orElseThrow()
                .get("findings");
        assertThat(findings.at("/lines/0").asText()).isEqualTo("It is not fair.");
        assertThat(findings.get("bars").findValuesAsText("share")).containsExactly("0.5", "0.0", "1.0");
    }

    private List<String> unusedIn(String game, Map<String, String> settings) {
        JsonNode form = guest.post("setups", Map.of("base", game, "settings", settings))
                .ok()
                .get("form");
        assertThat(form.get("refusal").textValue()).isNull();
        return form.findParents("unused").stream()
                .map(field -> field.get("key").asText())
                .toList();
    }

    private String nameOnceSaved(String route, String name) {
        Client operator = new Client(server, server.key());
        String file = guest.post("variant-files", Map.of("base", "sea-battle", "name", name))
                .ok()
                .get("text")
                .asText();
        String id = operator.send("POST", route, file).ok().get("id").asText();
        return operator.post("setups", Map.of("base", id)).ok().at("/base/name").asText();
    }

    private String startRun(Map<String, ?> draft) {
        return "fairness-runs/"
                + guest.post("fairness-runs", draft).ok().get("id").asText() + "/steps";
    }
}
