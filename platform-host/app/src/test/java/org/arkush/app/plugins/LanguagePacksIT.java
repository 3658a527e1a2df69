package org.arkush.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.arkush.app.scaffold.NewLanguage;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.LiveSocket;
import org.arkush.app.support.Server;
import org.arkush.app.support.SmallPackage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LanguagePacksIT {
    private static final String GERMAN = """
            page.close = \u00A0Schließen
            headline.your-turn = Du bist dran
            five-in-a-row.name = Fünf in einer Reihe
            five-in-a-row.event.marked = {0} markiert {1}.
            """;

    @TempDir
    Path scratch;

    private InProcess arkush;

    @BeforeEach
    void unpack() throws IOException {
        arkush = SmallPackage.with(scratch, "five-in-a-row");
    }

    @Test
    void aNewFolderIsTranslatedCheckedPackedAndInstalled() throws Exception {
        arkush.run("games");
        arkush.injector().getInstance(NewLanguage.class).write("pt_BR", scratch);
        Path folder = scratch.resolve("language-pt-br");
        assertThat(arkush.run("check", folder.toString()).out()).contains("pt-br: 0 of ", "No text is broken.");

        Path texts = folder.resolve("five-in-a-row/messages_pt_BR.properties");
        Files.writeString(
                texts,
                Files.readString(texts)
                        .replace("name = Five in a row\n", "name = Cinco em linha\n")
                        .replace("= Tic-tac-toe\n", "= Jogo da velha\n"));
        assertThat(arkush.run("check", folder.toString()).out()).contains("five-in-a-row: 2 of ");
        arkush.run("pack", folder.toString(), "-o", scratch.toString());
        install(scratch.resolve("language-pt-br-1.0.0.jar"));

        assertThat(arkush.run("games", "--lang", "pt-BR").out())
                .contains("Cinco em linha", "Jogo da velha", "Three in a row");
        assertThat(arkush.with("LANG", "pt_PT.UTF-8").run("games").out()).contains("Cinco em linha");
        assertThat(arkush.run("games").out()).doesNotContain("Cinco");
    }

    @Test
    void checkNamesEachBrokenTextAndUnknownKeyAndTheRestIsStillUsed() throws Exception {
        Path pack = pack(GERMAN + """
                five-in-a-row.about = Für {0} Spieler
                matches.moves = {0, plural, other {# Züge}}
                five-in-a-row.guide.9.marked = Alt
                """);

        Arkush.Result checked = arkush.run("check", pack.toString());
        install(pack);

        assertThat(checked.status()).isEqualTo(1);
        assertThat(checked.out())
                .contains(
                        "de: 4 of ",
                        "✗ five-in-a-row.about: It has {0}, which the original does not have.",
                        "✗ matches.moves: It lacks these plural forms: one.",
                        "1 key is mistyped, outdated, or for a plugin that is not here: five-in-a-row.guide.9.marked");
        assertThat(arkush.run("games", "--lang", "de").out()).contains("Fünf in einer Reihe", "Noughts and crosses on");
    }

    @Test
    void aHelpTextIsNeverReadAsAFormat() throws Exception {
        install(pack("help.arkush.usage.description = 100%d %999999999% $'{'sys:user.home} @|x y|@"));

        Arkush.Result help = arkush.run("--help", "--lang", "de");

        assertThat(help.out()).contains("100%d %999999999% ", "sys:user.home");
        assertThat(help.err()).isEmpty();
    }

    @Test
    void aLanguageIsSpokenOnlyWhileItsPackIsInUse() throws Exception {
        Path pack = pack(GERMAN);
        assertThat(arkush.run("games", "--lang", "de").err()).contains("“de” is not one of: uk, en.");
        assertThat(arkush.pipe(
                                "mark H8",
                                "play",
                                "five-in-a-row",
                                "--seats",
                                "human,human",
                                "--lang",
                                "de",
                                "--with",
                                pack.toString())
                        .out())
                .contains("markiert H-8");

        install(pack);
        assertThat(arkush.run("games", "--lang", "fr").err()).contains("is not one of: uk, en, de.");
        arkush.run("plugins", "disable", "german");
        assertThat(arkush.run("games", "--lang", "de").status()).isEqualTo(2);
    }

    @Test
    void twoPeopleInOneMatchEachReadTheirOwnLanguageThoughItBeganBeforeThePack() throws Exception {
        try (Server server = Server.serve(arkush, 0)) {
            Client host = Client.of(server);
            Client guest = Client.of(server);
            String id = host.start(Map.of(
                    "base", "five-in-a-row", "players", List.of("human", "friend"), "settings", Map.of("first", "1")));
            guest.join(host.link(id, "invite"), "Guest").ok();
            host.move(id, 1, "mark H8").ok();

            install(pack(GERMAN));
            Client german = guest.sending("Accept-Language", "fr-CH, de-AT;q=0.9, en;q=0.5");
            german.get("games").ok();
            JsonNode session = german.get("session").ok();

            assertThat(session.get("language").asText()).isEqualTo("de");
            assertThat(session.get("languages")).map(JsonNode::asText).containsExactly("uk", "en", "de");
            assertThat(session.at("/messages/close").asText()).isEqualTo("Schließen");
            assertThat(session.at("/messages/rules").asText()).isEqualTo("The rules");
            try (LiveSocket inEnglish = host.follow(id);
                    LiveSocket inGerman = LiveSocket.open(server, id)
                            .send(Map.of("type", "follow", "token", guest.token(), "language", "de"))) {
                assertThat(inGerman.screen().toString()).contains("Du bist dran", "Player 1 markiert H-8.");
                assertThat(inEnglish.screen().toString()).contains("Player 1 marks H-8.");
            }
        }
    }

    @Test
    void aVariantAndAPluginOfOneFileTakeAnyLanguage() throws Exception {
        install(pack(GERMAN));
        arkush.write(
                "variants/tiny.toml",
                "base = 'tic-tac-toe'\nname.en = 'Tiny'\nname.de = 'Winzig'\nname.pt-BR = 'Mini'");
        Path rule = Files.writeString(scratch.resolve("Calm.java"), """
                // id: calm
                // en: name = Calm
                // en: about = Nothing changes.
                // de: name = Ruhe
                // id: name = Tenang
                // so: x = 1
                // so: x = 2
                import org.arkush.api.rules.*;
                public class Calm implements HouseRule {
                    public RuleInfo info() { return RuleInfo.of("calm", "five-in-a-row"); }
                    public void amend(Amendments rules, org.arkush.api.options.Options options) {}
                }
                """);
        assertThat(arkush.run("check", rule.toString(), "--yes").out())
                .contains("! de: 1 of 2 texts", "! id: 1 of 2 texts")
                .doesNotContain("✗", "so:");
        install(rule);

        assertThat(arkush.pipe(
                                "mark A1\nrules",
                                "play",
                                "tiny",
                                "--rule",
                                "calm",
                                "--seats",
                                "human,human",
                                "--lang",
                                "de")
                        .out())
                .contains("Winzig", "Ruhe. Nothing changes.");
        String match = arkush.run("matches").out().split("\\s", 2)[0];
        String record = arkush.run("export", match).out();
        assertThat(record).contains("title.de Winzig", "title.pt-br Mini");
        assertThat(arkush.pipe(record, "replay", "-").status()).isZero();
    }

    @Test
    void aFileThatCannotBeReadIsNamed() throws Exception {
        Path pack = pack("page.close = Zu\npage.rules = C:\\users");
        assertThat(arkush.run("check", pack.toString()).err()).contains("messages_de.properties, line 2: A backslash");

        Files.writeString(pack.resolve("messages_de.properties"), GERMAN, StandardCharsets.ISO_8859_1);
        assertThat(arkush.run("check", pack.toString()).err())
                .contains("messages_de.properties: this is not text in UTF-8");

        Files.writeString(pack.resolve("messages_de.properties"), "page.close =\n");
        assertThat(arkush.run("check", pack.toString()).err()).contains("nor messages in any language but English");

        Files.move(pack.resolve("messages_de.properties"), pack.resolve("messages_german.properties"));
        assertThat(arkush.run("check", pack.toString()).err()).contains("messages_german.properties names no language");
    }

    @Test
    void anUnreadableListOfDisabledPluginsIsReportedAndDoesNotStopTheHelp() throws Exception {
        arkush.run("games");
        Files.write(arkush.write("plugins/disabled.txt", ""), new byte[] {0});

        assertThat(arkush.run("--help").status()).isZero();
        assertThat(arkush.run("games").err()).contains("disabled.txt");
    }

    /** Nothing here compares it with the English, which may be ahead. */
    @Test
    void polishIsOfferedAndSaysHowItWasMade() throws Exception {
        Arkush whole = InProcess.withHome(scratch);

        assertThat(whole.run("plugins", "install", "polish", "--yes").out()).contains("model-translated");
        assertThat(whole.run("games", "--lang", "pl").out()).contains("Statki");
    }

    private Path pack(String texts) throws IOException {
        Path folder = Files.createDirectories(scratch.resolve("german"));
        Files.writeString(folder.resolve("messages_de.properties"), texts);
        return folder;
    }

    private void install(Path plugin) throws Exception {
        Arkush.Result result = arkush.run("plugins", "install", plugin.toString(), "--yes");
        assertThat(result.status()).as(result.err()).isZero();
    }
}
