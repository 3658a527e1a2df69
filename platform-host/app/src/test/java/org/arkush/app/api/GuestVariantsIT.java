package org.arkush.app.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.arkush.app.support.Client;
import org.junit.jupiter.api.Test;

/** A variant as a link, and the variants that guests keep. */
class GuestVariantsIT extends SharedServerTest {
    @Test
    void aLinkHoldsTheWholeVariant() {
        JsonNode link = guest.post(
                        "/api/variant-links",
                        Map.of("base", "sea-battle", "name", "Ставок", "settings", Map.of("width", "9")))
                .ok();

        JsonNode opened = host.send(
                        "POST",
                        "/api/variant-inspections",
                        "Look: " + link.get("url").asText() + ".")
                .ok();

        assertThat(link.at("/qr/size").asInt()).isPositive();
        assertThat(opened.get("name").asText()).isEqualTo("Ставок");
        assertThat(opened.at("/draft/settings/width").asText()).isEqualTo("9");
    }

    @Test
    void whatIsMadeFromALinkKeepsItsPictures() {
        Map<String, String> mini = Map.of("base", "sea-battle-mini", "name", "Puddle");
        String original =
                guest.post("/api/variant-files", mini).ok().get("text").asText();
        String url = guest.post("/api/variant-links", mini).ok().get("url").asText();
        JsonNode draft = host.send("POST", "/api/variant-inspections", url).ok().get("draft");

        String made = host.send("POST", "/api/variant-files", draft.toString())
                .ok()
                .get("text")
                .asText();

        assertThat(made).contains(original.substring(original.indexOf("[pictures]")));
    }

    @Test
    void aLinkTooLongForAQrCodeIsStillALink() {
        int[] noise = new Random(1).ints(2000, 0x4E00, 0x9F00).toArray();
        String description = new String(noise, 0, noise.length);

        JsonNode link = guest.post(
                        "/api/variant-links", Map.of("base", "sea-battle", "name", "Long", "description", description))
                .ok();

        assertThat(link.get("qr").isNull()).isTrue();
        assertThat(host.send("POST", "/api/variant-inspections", link.get("url").asText())
                        .ok()
                        .get("description")
                        .asText())
                .isEqualTo(description);
    }

    @Test
    void aGuestsVariantIsListedForThemAloneAndItsMatchOutlivesIt() {
        String base = save(guest, "Pond", 9, false).ok().get("id").asText();
        String match = guest.start(base, "human", "human");

        assertThat(namesOf(guest)).containsExactly("Pond");
        assertThat(namesOf(host)).isEmpty();
        assertThat(namesOf(host.withKey())).isEmpty();
        assertThat(host.send("DELETE", "/api/guest-variants/" + base, "").status())
                .isEqualTo(422);

        guest.send("DELETE", "/api/guest-variants/" + base, "").ok();

        assertThat(namesOf(guest)).isEmpty();
        assertThat(guest.post("/api/setups", Map.of("base", base)).reason()).contains("no longer on the server");
        assertThat(guest.screen(match).get("name").asText()).isEqualTo("Pond");
    }

    @Test
    void savingAgainReplacesOnlyWhenAsked() {
        String base = save(guest, "Pond", 9, false).ok().get("id").asText();
        assertThat(rulesOf(base)).contains("9×10");
        JsonNode inspection = guest.send("POST", "/api/variant-inspections?guest=true", file("Pond", 12))
                .ok();
        assertThat(inspection.get("taken").asText()).isEqualTo("own");
        assertThat(inspection.at("/changes/0/before").asText()).isEqualTo("9");

        assertThat(save(guest, "Pond", 12, true).ok().get("id").asText()).isEqualTo(base);
        save(guest, "Pond", 11, false).ok();
        save(host, "Pond", 13, true).ok();

        assertThat(rulesOf(base)).contains("12×10");
        assertThat(namesOf(guest)).containsExactlyInAnyOrder("Pond", "Pond 2");
    }

    @Test
    void variantsGoAlongToAnotherDeviceBesideItsOwn() {
        save(guest, "Pond", 9, false).ok();
        save(guest, "Lake", 12, false).ok();
        save(guest, "Both", 11, false).ok();
        save(host, "Both", 11, false).ok();
        save(host, "Pond", 13, false).ok();

        carry(guest, host).ok();

        assertThat(namesOf(host)).containsExactlyInAnyOrder("Pond", "Pond 2", "Lake", "Both");
        assertThat(namesOf(guest)).hasSize(3);
    }

    @Test
    void pastTheLimitNothingIsAddedOrLost() {
        IntStream.range(0, 50)
                .forEach(number -> save(guest, "Pond " + number, 9, false).ok());
        save(host, "Lake", 9, false).ok();

        assertThat(save(guest, "More", 9, false).reason()).contains("up to 50 variants");
        assertThat(carry(host, guest).reason()).contains("more than 50 variants");
        save(guest, "Pond 7", 12, true).ok();
        assertThat(namesOf(guest)).hasSize(50);
    }

    @Test
    void aVariantWhosePluginIsGoneWaitsForItAndSaysWhy() throws Exception {
        guest.send("POST", "/api/guest-variants", "name = 'Tall'\nbase = 'domineering'")
                .ok();

        assertThat(arkush.run("plugins", "disable", "domineering", "--yes").status())
                .isZero();
        JsonNode unplayable = guest.get("/api/games").ok().get("unplayable");
        assertThat(arkush.run("plugins", "enable", "domineering").status()).isZero();

        assertThat(unplayable.at("/0/name").asText()).isEqualTo("Tall");
        assertThat(unplayable.at("/0/reason").asText()).contains("domineering");
        assertThat(namesOf(guest)).containsExactly("Tall");
    }

    private String rulesOf(String base) {
        return guest.post("/api/setups", Map.of("base", base))
                .ok()
                .at("/form/explanation")
                .toString();
    }

    private static String file(String name, int width) {
        return "id = '%s'\nname = '%s'\nbase = 'sea-battle'\n[options]\nwidth = %d"
                .formatted(name.replace(' ', '-'), name, width);
    }

    private static Client.Reply save(Client who, String name, int width, boolean replace) {
        return who.send("POST", "/api/guest-variants?replace=" + replace, file(name, width));
    }

    private static Client.Reply carry(Client from, Client to) {
        String code = from.post("/api/transfers", Map.of()).ok().get("code").asText();
        return to.post("/api/transfer-arrivals", Map.of("code", code));
    }

    private static List<String> namesOf(Client who) {
        return who.get("/api/games")
                .ok()
                .get("games")
                .valueStream()
                .filter(card -> card.get("own").asBoolean())
                .map(card -> card.get("name").asText())
                .toList();
    }
}
