package org.arkush.app.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.Server;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Variants in the gallery. The tests share a server, so each looks only for its own names. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class GalleryIT {
    private Server server;
    private Client moderator;
    private Client author;
    private Client stranger;

    @BeforeAll
    void serve(@TempDir Path home) throws IOException {
        server = Server.serve(InProcess.withHome(home), 0);
        moderator = Client.moderatorOf(server);
    }

    @BeforeEach
    void arrive() {
        author = Client.of(server);
        stranger = Client.of(server);
    }

    @AfterAll
    void shutDown() {
        server.close();
    }

    @Test
    void anOfferIsHiddenFromStrangersUntilAModeratorApprovesIt() {
        String id = offer(author, file("Hidden", 7));
        String path = "gallery/" + id;

        assertThat(ids(author, "")).contains(id);
        assertThat(ids(moderator, "shelf=waiting")).contains(id);
        for (String shelf : List.of("approved", "own", "waiting", "removed")) {
            assertThat(ids(stranger, "shelf=" + shelf)).doesNotContain(id);
        }
        for (String hidden : List.of(path, path + "/source", path + "/preview", "/gallery/" + id + ".toml")) {
            assertThat(stranger.get(hidden).status()).as(hidden).isEqualTo(404);
        }
        assertThat(stranger.post("setups", Map.of("base", "gallery:" + id)).status())
                .isEqualTo(422);
        assertThat(stranger.get("/index.json").text()).doesNotContain(id);
        assertThat(author.post(path + "/approval", Map.of()).status()).isEqualTo(403);
        author.start(baseOf(id), "human", "human");

        moderator.post(path + "/approval", Map.of()).ok();
        String match = stranger.start(baseOf(id), "human", "human");

        assertThat(stranger.screen(match).get("name").asText()).isEqualTo("Hidden");
        assertThat(stranger.get(path).ok().get("plays").asInt()).isEqualTo(1);
        assertThat(stranger.get(path + "/preview").ok().get("differences").toString())
                .contains("7")
                .doesNotContain("by lot");
    }

    @Test
    void whatDiffersIncludesTheNumberOfPlayersAndNothingThatIsUsual() {
        assertThat(differencesOf("base = 'dots-and-boxes'")).isEmpty();
        assertThat(differencesOf("base = 'dots-and-boxes'\noptions.players = 3"))
                .containsExactly("Players: 3.");
        assertThat(differencesOf("base = 'sea-battle'\noptions.formula.earns-another = 'turn < 9'"))
                .singleElement()
                .asString()
                .contains("turn < 9");
    }

    @Test
    void itIsSearchedByNameAuthorAndGameAndSortedByPlays() {
        String older = publish(file("Sorted one", 7));
        String newer = publish(file("Sorted two", 8));
        stranger.start(baseOf(older), "human", "human");

        assertThat(ids(stranger, "q=SORTED&sort=played")).containsExactly(older, newer);
        assertThat(ids(stranger, "q=sorted&sort=new")).containsExactly(newer, older);
        assertThat(ids(stranger, "q=sorted+anna+two+battle")).containsExactly(newer);
        assertThat(ids(stranger, "q=sorted+hangman")).isEmpty();
        assertThat(stranger.get("gallery?sort=best").reason()).contains("played");
        assertThat(stranger.get("gallery?after=nonsense").status()).isEqualTo(400);
    }

    @Test
    void oneAddressAddsOnlyTenPlaysADayWhateverItsTokens() {
        String id = publish("name = 'Inflated'\nbase = 'dots-and-boxes'");
        for (int match = 0; match < 11; match++) {
            Client.of(server).start("gallery:" + id, "human", "human");
        }

        assertThat(stranger.get("gallery/" + id).ok().get("plays").asInt()).isEqualTo(10);
    }

    @Test
    void aNewVersionOrAWithdrawalLeavesMatchesAloneAndReachesFollowers(@TempDir Path elsewhere) throws Exception {
        String id = publish(file("Змій", 7));
        String match = stranger.start(baseOf(id), "human", "human");
        Arkush follower = InProcess.withHome(elsewhere);
        Path installed = follower.home().resolve("variants/" + id + ".toml");
        succeed(follower, "plugins", "source", "add", server.address());
        succeed(follower, "plugins", "install", id, "--yes");

        Map<String, String> wider = Map.of("text", file("Змій", 9));
        assertThat(stranger.post("gallery/" + id + "/versions", wider).status()).isEqualTo(403);
        author.post("gallery/" + id + "/versions", wider).ok();
        succeed(follower, "plugins", "update", "--yes");
        assertThat(Files.readString(installed)).contains("width = 7", "author = \"Anna\"");

        moderator.post("gallery/" + id + "/approval", Map.of()).ok();
        succeed(follower, "plugins", "update", "--yes");
        assertThat(Files.readString(installed)).contains("width = 9", "version = \"2.0.0\"");

        assertThat(stranger.send("DELETE", "gallery/" + id, "").status()).isEqualTo(403);
        author.send("DELETE", "gallery/" + id, "").ok();
        assertThat(stranger.get("/index.json").text()).doesNotContain(id);
        assertThat(stranger.get("matches/" + match + "/draft")
                        .ok()
                        .at("/settings/width")
                        .asText())
                .isEqualTo("7");
    }

    @Test
    void approvingAVersionThatWasSwappedMeanwhileApprovesNothing() {
        String id = offer(author, file("Polite", 7));
        String seen = moderator.get("gallery/" + id).ok().get("versionId").asText();
        author.post("gallery/" + id + "/versions", Map.of("text", file("Rude", 7)))
                .ok();

        assertThat(moderator.post("gallery/" + seen + "/approval", Map.of()).status())
                .isEqualTo(404);
        assertThat(stranger.get("gallery/" + id).status()).isEqualTo(404);
    }

    @Test
    void whatIsMadeFromAnEntryKeepsTheCreditWhicheverWayItIsMade() {
        String id = publish(file("Kites", 7));
        String base = baseOf(id);
        String renamed = written(Map.of("base", base, "name", "Big kites"));
        String unrenamed = written(Map.of("base", base));
        String byHand = "name = \"By hand\"\nbase = \"" + base + "\"";

        for (String text : List.of(renamed, unrenamed, byHand)) {
            String made = stranger.post("gallery", Map.of("text", text, "author", "Bohdan"))
                    .ok()
                    .get("id")
                    .asText();
            assertThat(stranger.get("gallery/" + made + "/source")
                            .ok()
                            .get("text")
                            .asText())
                    .contains("author = \"Bohdan\"", "based-on = [\"Kites (Anna)\"]", "base = \"sea-battle\"");
        }
        String next = author.post("gallery/" + id + "/versions", Map.of("text", renamed, "author", "Anna"))
                .ok()
                .get("versionId")
                .asText();
        assertThat(author.get("gallery/" + next).ok().get("basedOn")).isEmpty();
    }

    @Test
    void aReportReachesOnlyModeratorsAndTheAuthorLearnsWhyItWasTakenDown() {
        String id = publish(file("Reported", 7));
        String path = "gallery/" + id;
        stranger.post(path + "/reports", Map.of("reason", "<b>Rude</b>")).ok();

        assertThat(moderator.get(path).ok().at("/reports/0").asText()).isEqualTo("<b>Rude</b>");
        assertThat(ids(moderator, "shelf=reported")).contains(id);
        assertThat(author.get(path).ok().get("reports")).isEmpty();
        assertThat(author.get("gallery?shelf=reported").status()).isEqualTo(403);
        for (String act : List.of("/removal", "/barring")) {
            assertThat(stranger.post(path + act, Map.of()).status()).isEqualTo(403);
        }
        assertThat(author.send("DELETE", path + "/reports", "").status()).isEqualTo(403);

        moderator.post(path + "/removal", Map.of("reason", "Mind your words")).ok();
        assertThat(stranger.get(path).status()).isEqualTo(404);
        assertThat(stranger.post("setups", Map.of("base", "gallery:" + id)).status())
                .isEqualTo(422);
        assertThat(author.get(path).ok().get("note").asText()).isEqualTo("Mind your words");
    }

    @Test
    void barringAnAuthorDeclinesAllThatWaitsOfTheirs() {
        String first = offer(author, file("Spam", 7));
        String second = offer(author, file("More spam", 7));
        moderator.post("gallery/" + first + "/barring", Map.of()).ok();

        assertThat(ids(moderator, "shelf=waiting")).doesNotContain(first, second);
        assertThat(author.post("gallery", Map.of("text", file("Again", 7))).status())
                .isEqualTo(403);
    }

    @Test
    void aBarredAuthorOffersNoNewVersionFromAnotherDevice() {
        String id = offer(author, file("Stubborn", 7));
        Client phone = otherDeviceOf(author);
        moderator.post("gallery/" + id + "/barring", Map.of()).ok();

        assertThat(phone.post("gallery/" + id + "/versions", Map.of("text", file("Stubborn", 8)))
                        .status())
                .isEqualTo(403);
    }

    @Test
    void theOperatorCannotBeBarredAsAnAuthor() {
        String id = offer(Client.of(server).withKey(), file("Official", 7));

        assertThat(moderator.post("gallery/" + id + "/barring", Map.of()).reason())
                .isEqualTo("The operator cannot be shut out.");
    }

    @Test
    void aVariantWhoseProseBeginsAsJavaDoesIsStillAVariant() {
        String id = offer(author, "description = '''Made by\nclass 5B'''\n" + file("Prose", 7));

        assertThat(baseOf(id)).startsWith("gallery:");
    }

    @Test
    void anAuthorsEntriesGoAlongToAnotherDevice() {
        String id = offer(author, file("Carried", 7));
        Client phone = otherDeviceOf(author);

        assertThat(ids(phone, "shelf=own")).containsExactly(id);
        phone.send("DELETE", "gallery/" + id, "").ok();
    }

    @Test
    void aFileMayBeLongerThanAnyOtherTextAndABadOneIsRefusedWithItsCause() {
        offer(author, "\uFEFF" + file("Long", 7).replace("\n", "\r\n") + "# " + "ї".repeat(20_000));

        assertThat(refusalOf(Map.of("text", file("Huge", 7) + "#".repeat(70_000))))
                .contains("64 KB");
        assertThat(refusalOf(Map.of("text", file("Narrow", 1)))).containsIgnoringCase("line 4");
        assertThat(refusalOf(Map.of("text", ""))).contains("name");
        assertThat(refusalOf(Map.of("text", file("Wordy", 7), "about", "x".repeat(301))))
                .contains("300");
        assertThat(refusalOf(Map.of("text", file("Signed", 7), "author", "x".repeat(41))))
                .contains("40");
    }

    @Test
    void offersAreLimitedInNumberAndRateAndAVerdictComesByItself(@TempDir Path home) throws IOException {
        String[] limits = {"--limit", "entries=1", "--limit", "waiting-offers=2", "--limit", "offers=4"};
        Map<String, String> unfair =
                Map.of("text", "name = \"Unfair\"\nbase = \"bulls-and-cows\"\noptions.formula.wins = \"seat == 2\"");
        try (Server small = Server.serve(InProcess.withHome(home), 0, limits)) {
            Client first = Client.of(small);
            String id = first.post("gallery", unfair).ok().get("id").asText();
            Client.Reply second = first.post("gallery", unfair);
            Client.of(small).post("gallery", unfair).ok();
            List<Client.Reply> refused = List.of(
                    second,
                    Client.of(small).post("gallery", unfair),
                    Client.of(small).post("gallery", unfair));

            assertThat(refused).extracting(Client.Reply::status).containsOnly(429);
            assertThat(refused.get(0).reason()).contains("Withdraw one");
            assertThat(refused.get(1).reason()).contains("wait for approval");
            assertThat(refused.get(2).reason()).contains("an hour");
            JsonNode judged = await().atMost(Duration.ofMinutes(3))
                    .until(() -> first.get("gallery/" + id).ok(), entry -> entry.hasNonNull("verdict"));
            assertThat(judged.get("verdict").asText()).isEqualTo("unfair");
        }
    }

    private static String file(String name, int width) {
        return "name = \"%s\"\nauthor = \"Anna\"\nbase = \"sea-battle-mini\"\noptions.width = %d\n"
                .formatted(name, width);
    }

    @CanIgnoreReturnValue
    private static String offer(Client by, String text) {
        Client.Reply reply = by.post("gallery", Map.of("text", text));
        assertThat(reply.status()).as(reply.text()).isEqualTo(201);
        return reply.json().get("id").asText();
    }

    private Client otherDeviceOf(Client visitor) {
        String code = visitor.post("transfers", Map.of()).ok().get("code").asText();
        Client device = Client.of(server);
        device.post("transfer-arrivals", Map.of("code", code)).ok();
        return device;
    }

    private String publish(String text) {
        String id = offer(author, text);
        moderator.send("POST", "gallery/" + id + "/approval", "").ok();
        return id;
    }

    private List<String> differencesOf(String rules) {
        JsonNode preview = author.get("gallery/" + offer(author, "name = 'Differing'\n" + rules) + "/preview")
                .ok();
        return preview.get("differences").valueStream().map(JsonNode::asText).toList();
    }

    private String baseOf(String id) {
        return author.get("gallery/" + id).ok().get("base").asText();
    }

    private String written(Map<String, String> draft) {
        return stranger.post("variant-files", draft).ok().get("text").asText();
    }

    private String refusalOf(Map<String, String> offer) {
        Client.Reply reply = author.post("gallery", offer);
        assertThat(reply.status()).isEqualTo(422);
        return reply.reason();
    }

    private static List<String> ids(Client reader, String query) {
        return reader.get("gallery?" + query).ok().findValuesAsText("id");
    }

    private static void succeed(Arkush arkush, String... command) throws Exception {
        Arkush.Result result = arkush.run(command);
        assertThat(result.status()).as(result.err()).isZero();
    }
}
