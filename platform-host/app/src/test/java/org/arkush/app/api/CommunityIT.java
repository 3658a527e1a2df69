package org.arkush.app.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.LiveSocket;
import org.arkush.web.visitors.Visitors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Moderators, shutting out, and a server for members only. */
class CommunityIT extends SharedServerTest {
    private static final String JOIN_LINK = "/api/community/join-link";
    private static final String MODERATOR_LINKS = "/api/community/moderator-links";

    private Client operator;

    @BeforeEach
    void openTheServerToAll() {
        operator = Client.of(server).withKey();
        describe(operator, "", "", false).ok();
    }

    @Test
    void aModeratorsLinkWorksOnceAndTheOperatorUnmakesThem() {
        String code = codeOf(operator, MODERATOR_LINKS);
        assertThat(arrive(operator, code).reason()).contains("it still works");

        assertThat(arrive(host, "See http://x/#/moderate/" + code + ".")
                        .ok()
                        .get("role")
                        .asText())
                .isEqualTo("moderator");
        assertThat(arrive(guest, code).status()).isEqualTo(404);
        assertThat(assign(guest, host, "member").status()).isEqualTo(403);

        assign(operator, host, "member").ok();
        assertThat(host.get("/api/community/visitors").status()).isEqualTo(403);
    }

    @Test
    void aWithdrawnLinkGivesNothing() {
        String join = codeOf(operator, JOIN_LINK);
        String moderate = codeOf(operator, MODERATOR_LINKS);
        assertThat(codeOf(operator, JOIN_LINK)).isEqualTo(join);

        operator.send("DELETE", JOIN_LINK, "").ok();
        operator.send("DELETE", MODERATOR_LINKS, "").ok();

        assertThat(List.of(join, moderate, ""))
                .allMatch(code -> arrive(guest, code).status() == 404);
        assertThat(codeOf(operator, JOIN_LINK)).isNotEqualTo(join);
    }

    @Test
    void aModeratorHasNoneOfTheOperatorsRights() {
        Client moderator = newModerator();

        assertThat(List.of(
                        moderator.post("/api/plugins/plans", Map.of("action", "install", "subject", "x")),
                        moderator.send("POST", "/api/plugins/uploads?name=A.java", "class A {}"),
                        moderator.post("/api/plugins/sources", Map.of("address", "x")),
                        moderator.send("POST", "/api/variants", "base = \"sea-battle\""),
                        moderator.post(MODERATOR_LINKS, Map.of()),
                        describe(moderator, "Mine", "", true),
                        assign(moderator, newModerator(), "barred")))
                .extracting(Client.Reply::status)
                .containsOnly(403);
        assertThat(assign(moderator, guest, "moderator").status()).isEqualTo(422);
    }

    @Test
    void whoeverIsShutOutLosesTheirSocketAndGetsTheirMatchBackLater() {
        Client moderator = newModerator();
        String id = host.startWith(guest, "sea-battle");
        String carry = codeOf(guest, "/api/transfers");
        try (LiveSocket socket = guest.follow(id)) {
            socket.screen();

            assign(moderator, guest, "barred").ok();

            assertThat(socket.refusal().get("reason").asText()).contains("shut you out");
        }
        try (LiveSocket socket = guest.follow(id)) {
            assertThat(socket.refusal().get("status").asInt()).isEqualTo(403);
        }
        assertThat(guest.move(id, 2, "place random").status()).isEqualTo(403);
        assertThat(arrive(guest, codeOf(moderator, JOIN_LINK)).status()).isEqualTo(403);
        assertThat(Client.of(server)
                        .post("/api/transfer-arrivals", Map.of("code", carry))
                        .status())
                .isEqualTo(404);

        assign(moderator, guest, "member").ok();
        guest.move(id, 2, "place random").ok();
    }

    @Test
    void aServerForMembersAnswersAStrangerOnlyAtTheDoor() throws IOException {
        JsonNode paths =
                new YAMLMapper().readTree(guest.get("/openapi.yaml").text()).get("paths");
        describe(operator, "Club", "Fridays", true).ok();

        List<String> answering = new ArrayList<>();
        paths.forEachEntry((path, operations) -> operations.fieldNames().forEachRemaining(method -> {
            if (!List.of("parameters", "head").contains(method)) {
                Client.Reply reply = guest.send(method.toUpperCase(Locale.ROOT), path.replaceAll("\\{\\w+}", "x"), "");
                if (reply.status() != 403 || !reply.reason().contains("for its members")) {
                    answering.add(path);
                }
            }
        }));

        assertThat(answering)
                .containsOnly(
                        "/healthz",
                        "/metrics",
                        "/openapi.yaml",
                        "/api/session",
                        "/api/token",
                        "/api/community/arrivals",
                        "/api/club-previews",
                        "/api/admissions",
                        "/api/transfer-arrivals");
        assertThat(new Client(server, "").get("/api/games").status()).isEqualTo(403);
        JsonNode session = guest.get("/api/session").ok();
        assertThat(session.get("admitted").asBoolean()).isFalse();
        assertThat(session.at("/server/name").asText()).isEqualTo("Club");
        assertThat(session.at("/server/notice").asText()).isEmpty();
    }

    @Test
    void anotherLauncherFollowsAServerForMembersByTheJoinCodeAlone(@TempDir Path home) throws Exception {
        describe(operator, "Club", "", true).ok();
        String text = "id = 'pond'\nname = 'Pond'\nbase = 'sea-battle'\n[options]\nwidth = 9";
        String entry = operator.post("/api/gallery", Map.of("text", text))
                .ok()
                .get("id")
                .asText();
        operator.post("/api/gallery/" + entry + "/approval", Map.of()).ok();
        String code = codeOf(operator, JOIN_LINK);
        String index = server.address() + "/index.json";
        Arkush follower = InProcess.withHome(home);

        assertThat(follower.run("plugins", "source", "add", index).err()).contains("403");
        assertThat(follower.run("plugins", "source", "add", index.replace("//", "//member:" + code + "@"))
                        .status())
                .isZero();
        String plugin = operator.get("/index.json").ok().findValue("id").asText();
        assertThat(follower.run("plugins", "install", plugin, "--yes").status()).isZero();

        assertThat(follower.run("games").out()).contains("Pond");
    }

    @Test
    void anInvitationWorksOnlyAfterTheJoinLink() {
        describe(operator, "Club", "", true).ok();
        String invitation = operator.link(operator.start("sea-battle", "human", "friend"), "seat");
        assertThat(guest.join(invitation, "Ann").status()).isEqualTo(403);

        arrive(guest, codeOf(operator, JOIN_LINK)).ok();

        guest.join(invitation, "Ann").ok();
    }

    @Test
    void aModeratorsOtherDeviceIsOnlyAMember() {
        describe(operator, "", "", true).ok();

        guest.post("/api/transfer-arrivals", Map.of("code", codeOf(newModerator(), "/api/transfers")))
                .ok();

        assertThat(guest.get("/api/session").ok().get("role").asText()).isEqualTo("member");
    }

    @Test
    void aNoticeKeepsItsLinesAndHasALimit() {
        describe(operator, " Гурток\u0000", "<b>One</b> \r\nTwo\n", false).ok();
        assertThat(describe(operator, "", "x".repeat(1001), true).reason()).contains("up to 60");

        JsonNode about = guest.get("/api/session").ok().get("server");
        assertThat(about.get("name").asText()).isEqualTo("Гурток");
        assertThat(about.get("notice").asText()).isEqualTo("<b>One</b>\nTwo");
    }

    private Client newModerator() {
        Client moderator = Client.of(server);
        arrive(moderator, codeOf(operator, MODERATOR_LINKS)).ok();
        return moderator;
    }

    private static String codeOf(Client maker, String route) {
        return maker.post(route, Map.of()).ok().get("code").asText();
    }

    private static Client.Reply arrive(Client who, String code) {
        return who.post("/api/community/arrivals", Map.of("code", code, "name", "Ann"));
    }

    private static Client.Reply assign(Client by, Client whom, String role) {
        return by.send(
                "PUT", "/api/community/visitors/" + Visitors.hashOf(whom.token()), Client.json(Map.of("role", role)));
    }

    private static Client.Reply describe(Client by, String name, String notice, boolean membersOnly) {
        return by.send(
                "PUT",
                "/api/community",
                Client.json(Map.of("name", name, "notice", notice, "membersOnly", membersOnly)));
    }
}
