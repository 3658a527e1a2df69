package org.arkush.app.plugins;

import static org.arkush.engine.plugins.PluginLoading.HOST_VERSION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Guice;
import com.google.inject.Injector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.app.fixtures.Broken;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.PluginJars;
import org.arkush.app.support.Reachable;
import org.arkush.app.support.Server;
import org.arkush.app.support.StaticSite;
import org.arkush.core.CoreModule;
import org.arkush.core.home.Home;
import org.arkush.core.installing.Index;
import org.arkush.core.installing.Installer;
import org.arkush.core.installing.Planner;
import org.arkush.core.matches.Attempt;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.MatchFactory;
import org.arkush.core.plugins.PluginChange;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.records.RecordReader;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.VariantLine;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.TextFile;
import org.arkush.engine.words.Words;
import org.arkush.store.StoreModule;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstallingIT {
    private static final String SAILED =
            "game sea-battle\nrule sailing\nset fleet=1\nset first=1\nset labels=latin\n1 place A1\n2 place A1\n1 sail A1 A2";

    @TempDir
    Path scratch;

    private Arkush arkush;

    @BeforeEach
    void unpack() throws IOException {
        arkush = InProcess.withHome(scratch);
    }

    @Test
    void installingShowsTheManifestAsksAndThenOffersToPlay() throws Exception {
        String jar = PluginJars.sailing("1.0.0")
                .write(scratch.resolve("any name.jar"))
                .toString();
        Arkush.Result unasked = arkush.run("plugins", "install", jar);
        assertThat(unasked.out()).contains("sailing 1.0.0", "The tests", "A fixture.", "runs contained", "[y/N]");
        assertThat(unasked.status()).isEqualTo(1);
        assertThat(arkush.pluginStates()).doesNotContainKey("sailing");

        assertThat(arkush.pipe("y\n", "plugins", "install", jar).out())
                .endsWith("arkush play sea-battle --rule sailing\n");
        assertThat(arkush.pluginStates()).containsEntry("sailing", "1.0.0 started");
    }

    @Test
    void anIndexBringsDependenciesAndUpdatesAndItsChecksumsAreHeldTo() throws Exception {
        Path site = Files.createDirectory(scratch.resolve("site"));
        PluginJars.sailing("1.9.0").write(site.resolve("вітрила 1.jar"));
        new PluginJars("regatta", "1.0.0")
                .needing("sailing@>=1.0.0")
                .file("arkush/variants/regatta.toml", "name='Regatta'\nbase='sea-battle'\nrules=['sailing']")
                .write(site.resolve("regatta.jar"));
        Files.writeString(
                site.resolve("calm.toml"), "name='Calm'\nversion='1.0.0'\nbase='regatta'\n[needs]\nregatta='1.0.0'");
        arkush.run("plugins", "index", site.toString());
        assertThat(Arkush.json(Files.readString(site.resolve("index.json")))
                        .at("/variants/0")
                        .fieldNames())
                .toIterable()
                .containsExactly("id", "version", "name", "author", "description", "file", "sha256", "buildsOn");
        try (StaticSite served = new StaticSite(site)) {
            assertThat(arkush.run("plugins", "source", "add", served.address()).out())
                    .contains("3 entries");
            assertThat(arkush.run("plugins", "search", "REG").out().lines())
                    .singleElement()
                    .asString()
                    .startsWith("regatta 1.0.0");
            assertThat(arkush.run("plugins", "install", "calm", "--yes").out()).contains("arkush play calm");
            assertThat(arkush.pluginStates())
                    .containsEntry("sailing", "1.9.0 started")
                    .containsEntry("regatta", "1.0.0 started")
                    .containsEntry("calm", "1.0.0 started");

            PluginJars.sailing("1.10.0").write(site.resolve("next.jar"));
            arkush.run("plugins", "index", site.toString());
            byte[] honest = Files.readAllBytes(site.resolve("next.jar"));
            PluginJars.sailing("1.10.0").file("extra", "x").write(site.resolve("next.jar"));
            assertThat(arkush.run("plugins", "update", "--yes").err()).contains("does not have the SHA-256");
            Files.write(site.resolve("next.jar"), honest);
            arkush.run("plugins", "update", "--yes");
            assertThat(arkush.pluginStates()).containsEntry("sailing", "1.10.0 started");
            assertThat(arkush.run(
                                    "plugins",
                                    "update",
                                    site.resolve("вітрила 1.jar").toString(),
                                    "--yes")
                            .err())
                    .contains("sailing 1.10.0 is used in its place");
            arkush.run("plugins", "rollback", "sailing", "--yes");
            assertThat(arkush.pluginStates()).containsEntry("sailing", "1.9.0 started");

            Files.writeString(
                    site.resolve("index.json"),
                    Files.readString(site.resolve("index.json")).replace("sha256", "md5"));
            assertThat(arkush.run("plugins", "search").err()).contains("gives no SHA-256");
            arkush.run("plugins", "source", "remove", served.address());
            assertThat(arkush.run("plugins", "source", "list").out()).isEmpty();
        }
    }

    @Test
    void aRollbackAsksForTrustAndTakesNothingFromAnIndex() throws Exception {
        Path site = Files.createDirectory(scratch.resolve("site"));
        PluginJars.sailing("1.0.0").write(site.resolve("sailing.jar"));
        Index.write(site);
        new PluginJars("regatta", "1.0.0").needing("sailing").install(arkush, "previous/regatta.jar");
        try (StaticSite served = new StaticSite(site)) {
            arkush.write("sources.txt", "# Written by hand\r\n" + served.address() + " \r\n");

            Arkush.Result unasked = arkush.run("plugins", "rollback", "regatta");
            assertThat(unasked.out()).contains("regatta 1.0.0", "[y/N]").doesNotContain("sailing");
            assertThat(unasked.status()).isEqualTo(1);
            assertThat(arkush.run("plugins", "rollback", "regatta", "--yes").err())
                    .contains("nothing was changed", "sailing");
            Arkush.Result offered = arkush.run("plugins", "search");
            assertThat(offered.out()).contains("sailing 1.0.0");
            assertThat(offered.err()).isEmpty();
        }
        assertThat(arkush.pluginStates()).doesNotContainKeys("regatta", "sailing");
    }

    @Test
    void aDisabledJarIsNotRunUntilItIsEnabledAndTrusted() throws Exception {
        new PluginJars("throwing", "2.0.0").extension(Broken.Throwing.class).install(arkush, "throwing.jar");
        arkush.write("plugins/disabled.txt", "throwing");
        Path older = new PluginJars("throwing", "1.0.0").write(scratch.resolve("older.jar"));

        assertThat(arkush.run("plugins", "enable", "throwing").out()).contains("throwing 2.0.0", "[y/N]");
        assertThat(arkush.run("plugins", "install", older.toString(), "--yes").err())
                .contains("throwing 2.0.0 is used in its place");

        assertThat(arkush.pluginStates()).containsEntry("throwing", "2.0.0 disabled");
        assertThat(arkush.home().resolve("logs")).doesNotExist();
    }

    @Test
    void aPluginThatCannotStartIsNotEnabled() throws Exception {
        arkush.write("plugins/disabled.txt", "paper-war\nfolded-sheet");
        Arkush.Result refused = arkush.run("plugins", "enable", "paper-war");
        assertThat(refused.err()).contains("paper-war " + HOST_VERSION + " cannot be used", "folded-sheet");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(arkush.pluginStates()).containsEntry("paper-war", HOST_VERSION + " disabled");
    }

    @Test
    void aListOfDisabledPluginsThatCannotBeReadIsNamed() throws Exception {
        arkush.write("plugins/disabled.txt", "paper-war\0");
        Arkush.Result games = arkush.run("games");
        assertThat(games.err()).contains("disabled.txt: this is not text");
        assertThat(games.status()).isEqualTo(2);
    }

    @Test
    void aPlanThatAnotherChangeHasOvertakenIsRefused() throws IOException {
        Injector app = appWithOnlySeaBattle();
        PluginChange stale = app.getInstance(Planner.class)
                .installFile(PluginJars.sailing("1.0.0").write(scratch.resolve("a.jar")), "a.jar");
        Path disabled = arkush.write("plugins/disabled.txt", "stranger");
        assertThatThrownBy(() -> app.getInstance(Installer.class).make(stale, losses -> true))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.reason()).isEqualTo(Text.of("plugins.plan-gone")));
        assertThat(disabled).hasContent("stranger");
    }

    @Test
    void aVariantAndThePluginThatItNeedsAreInstalledTogetherOrNotAtAll() throws Exception {
        Path site = Files.createDirectory(scratch.resolve("site"));
        PluginJars.sailing("1.0.0").write(site.resolve("sailing.jar"));
        Index.write(site);
        String calm = Files.writeString(
                        scratch.resolve("calm.toml.txt"),
                        VariantLine.encode(
                                "name='Calm'\nbase='sea-battle'\nrules=['sailing']\n[needs]\nsailing='1.0.0'"))
                .toString();
        Path own = arkush.write("variants/calm.toml", "name='Mine'\nbase='sea-battle'");
        // With a file in the place of this folder the old variant cannot be kept, so the jar is not installed either.
        Path obstacle = arkush.write("variants/previous", "");
        try (StaticSite served = new StaticSite(site)) {
            arkush.write("sources.txt", served.address());
            assertThat(arkush.run("plugins", "install", calm, "--yes").err()).contains("cannot be written to");
            assertThat(Folders.list(arkush.home().resolve("plugins"), "")).noneMatch(Files::isRegularFile);
            assertThat(own).content().contains("Mine");

            Files.delete(obstacle);
            assertThat(arkush.run("plugins", "install", calm, "--yes").out())
                    .contains("“Mine” would be replaced", "arkush play calm\n");
        }
        assertThat(arkush.pluginStates()).containsEntry("sailing", "1.0.0 started");
        assertThat(own).content().contains("Calm", "sailing");
        assertThat(arkush.home().resolve("variants").toFile().list())
                .containsExactlyInAnyOrder("calm.toml", "previous");
    }

    @Test
    void aPluginThatWouldTakeTheIdOfOnesOwnVariantSaysSo() throws Exception {
        arkush.write("variants/regatta.toml", "name='Mine'\nbase='sea-battle'");
        Path jar = new PluginJars("regatta", "1.0.0")
                .file("arkush/variants/regatta.toml", "name='Regatta'\nbase='sea-battle'")
                .write(scratch.resolve("regatta.jar"));
        assertThat(arkush.pipe("y\nn\n", "plugins", "install", jar.toString()).out())
                .contains("Your variant “Mine” could no longer be played.");
        assertThat(arkush.pluginStates()).containsEntry("regatta", " started");
    }

    @Test
    void aBrokenVariantFileIsListedWithItsCauseAndCanBeRemoved() throws Exception {
        arkush.write("variants/torn.toml", "name = 'Torn'\nbase = 'sea-batle'");
        arkush.write("variants/blot.toml", "name = ");

        assertThat(arkush.run("plugins", "list").out())
                .containsPattern("blot — failed \\(variant file\\)\n .*blot.toml")
                .containsPattern("torn — failed \\(variant file\\)\n .*sea-battle");
        arkush.write("variants/twin.toml", "id = 'torn'\nname = 'Twin'\nbase = 'sea-battle'");
        assertThat(arkush.pluginStates()).containsEntry("twin", " failed");
        arkush.run("plugins", "remove", "blot");
        arkush.run("plugins", "remove", "twin");
        assertThat(arkush.home().resolve("variants").toFile().list())
                .containsExactlyInAnyOrder("torn.toml", "previous");
    }

    @Test
    void aBadUpdateOrAnIdLikeAPathChangesNothing() throws Exception {
        List<Path> bad = List.of(
                Files.writeString(scratch.resolve("sea-battle-2.0.0.jar"), "corrupt"),
                new PluginJars("sea-battle", "2.0.0")
                        .extension(Broken.Throwing.class)
                        .write(scratch.resolve("throws.jar")),
                new PluginJars("../x", "1.0.0").write(scratch.resolve("path.jar")),
                Files.write(scratch.resolve("huge.jar"), new byte[(50 << 20) + 1]));
        List<String> causes = List.of("damaged", "no ink", "cannot be an id", "over 50 MB");
        for (int index = 0; index < bad.size(); index++) {
            assertThat(arkush.run("plugins", "install", bad.get(index).toString(), "--yes")
                            .err())
                    .contains(causes.get(index));
        }
        assertThat(Folders.list(arkush.home().resolve("plugins"), "")).isEmpty();
        assertThat(arkush.pluginStates())
                .containsEntry("sea-battle", HOST_VERSION + " started")
                .containsEntry("sea-battle-improved", HOST_VERSION + " started");
    }

    @Test
    void whatARemovalWouldStopIsNamedFirstAndARunningServerFollowsEachChange() throws Exception {
        PluginJars.installSailing(arkush);
        String id = arkush.pipe(SAILED, "import", "-").out().strip();
        try (Server server = Server.serve(arkush, 0)) {
            Callable<String> screen = () ->
                    server.send(server.key(), "GET", "/api/matches/" + id, "").body();
            assertThat(screen.call()).contains("sails a ship");

            assertThat(arkush.pipe("n\n", "plugins", "remove", "sailing").out())
                    .contains("The unfinished match “Sea battle” of Player 1 and Player 2", id);
            assertThat(screen.call()).contains("sails a ship");
            arkush.run("plugins", "remove", "sailing", "--yes");
            assertThat(screen.call()).contains("sails a ship");
            arkush.run("plugins", "rollback", "sailing", "--yes");
            assertThat(server.send(
                                    server.key(),
                                    "POST",
                                    "/api/matches/" + id + "/moves",
                                    "{\"seat\":2,\"move\":\"fire A2\"}")
                            .statusCode())
                    .isEqualTo(200);

            assertThat(arkush.run("plugins", "disable", "folded-sheet", "--yes").out())
                    .contains("The plugin “Paper war” would stop working");
            assertThat(server.send(server.key(), "GET", "/api/games", "").body())
                    .doesNotContain("\"id\":\"paper-war\"");
            assertThat(arkush.pluginStates())
                    .containsEntry("folded-sheet", HOST_VERSION + " disabled")
                    .containsEntry("paper-war", HOST_VERSION + " failed");
            arkush.run("plugins", "enable", "folded-sheet");
            assertThat(server.send(server.key(), "GET", "/api/games", "").body())
                    .contains("\"id\":\"paper-war\"");
            for (String route : List.of(
                    "GET /api/plugins",
                    "GET /api/plugins/offers",
                    "POST /api/plugins/plans",
                    "POST /api/plugins/plans/x",
                    "POST /api/plugins/uploads",
                    "POST /api/plugins/sources")) {
                assertThat(server.send(
                                        "a-guest-with-a-long-random-token",
                                        route.split(" ", 2)[0],
                                        route.split(" ", 2)[1],
                                        "")
                                .statusCode())
                        .as(route)
                        .isEqualTo(403);
            }
        }
    }

    @Test
    void afterUpdatesNothingHoldsTheOldClassLoadersAndTheMatchPlaysOn() throws Exception {
        Injector app = appWithOnlySeaBattle();
        PluginJars.installSailing(arkush);
        Match match = app.getInstance(MatchFactory.class)
                .importRecord(
                        RecordReader.read(new TextFile("record", SAILED), app.getInstance(Library.class)),
                        app.getInstance(Catalogue.class),
                        (line, refusal) -> refusal);

        List<ClassLoader> old = new ArrayList<>();
        for (int swap = 1; swap <= 3; swap++) {
            old.addAll(classLoadersOf(match));
            Path jar = PluginJars.sailing("1.0." + swap).write(scratch.resolve("next.jar"));
            assertThat(app.getInstance(Installer.class)
                            .make(app.getInstance(Planner.class).installFile(jar, "next.jar"), losses -> false)
                            .made())
                    .isTrue();
            match.catchUp();
            assertThat(app.getInstance(Words.class).say("sailing.name")).isEqualTo("Sailing");
        }
        assertThat(match.referee().setup().plugins()).contains(new PluginId("sailing", "1.0.3"));
        match.play(Attempt.in(match.progress().position(), Seat.TWO, Move.of("fire A2")));
        assertThat(app.getInstance(Library.class).problems()).isEmpty();
        assertThat(Reachable.from(ClassLoader.class, app, match))
                .containsAll(classLoadersOf(match))
                .doesNotContainAnyElementsOf(old);
    }

    private static List<ClassLoader> classLoadersOf(Match match) {
        return List.of(
                match.referee().setup().rules().get(0).rule().getClass().getClassLoader(),
                match.referee().setup().game().game().getClass().getClassLoader());
    }

    private Injector appWithOnlySeaBattle() throws IOException {
        Files.createDirectories(scratch.resolve("bundled"));
        Files.copy(
                arkush.folder().resolve("plugins/sea-battle-" + HOST_VERSION + ".jar"),
                scratch.resolve("bundled/sea-battle.jar"));
        return Guice.createInjector(
                new CoreModule(new Home(arkush.home(), Optional.of(scratch.resolve("bundled"))), Language.EN),
                new StoreModule(Optional.empty()));
    }
}
