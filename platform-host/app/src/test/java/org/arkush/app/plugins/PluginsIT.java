package org.arkush.app.plugins;

import static org.arkush.engine.plugins.PluginLoading.HOST_VERSION;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arkush.api.rules.HouseRule;
import org.arkush.app.fixtures.Armour;
import org.arkush.app.fixtures.Broken;
import org.arkush.app.fixtures.Fog;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.PluginJars;
import org.arkush.app.support.Server;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Words;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pf4j.PluginClassLoader;

class PluginsIT {
    @TempDir
    Path scratch;

    @Test
    void eachPluginHasAClassLoaderOfItsOwn() throws IOException {
        Arkush arkush = InProcess.withHome(scratch);
        Catalogue catalogue = arkush.library().catalogue();
        assertThat(Stream.of(
                                catalogue.games().get("sea-battle").game(),
                                catalogue.rules().get("splash").rule(),
                                catalogue.rules().get("mines").rule())
                        .map(extension -> extension.getClass().getClassLoader()))
                .doesNotHaveDuplicates()
                .hasOnlyElementsOfType(PluginClassLoader.class);
    }

    @Test
    void withNoPluginsTheHostStartsAndSaysThatItHasNoGames() throws Exception {
        Arkush arkush = InProcess.ownCopy(scratch);
        for (Path jar : Folders.list(arkush.folder().resolve("plugins"), ".jar")) {
            Files.delete(jar);
        }
        Arkush.Result games = arkush.run("games");
        assertThat(games.status()).isZero();
        assertThat(games.err()).startsWith("No games are installed.");
        try (Server server = Server.serve(arkush, 0)) {
            assertThat(Arkush.json(server.send(server.key(), "GET", "/api/games", "")
                                    .body())
                            .get("games"))
                    .isEmpty();
        }
    }

    @Test
    void deletingAJarRemovesOnlyItsRulesAndTheVariantsThatNeedThem() throws Exception {
        Arkush arkush = InProcess.ownCopy(scratch);
        arkush.write("variants/wet.toml", "name = 'Wet'\nbase = 'sea-battle-mini'\nrules = ['splash']");
        arkush.write("variants/deep.toml", "name = 'Deep'\nbase = 'sea-battle-mini'\nrules = ['sonar']");
        arkush.pipe("place random\n", "play", "wet", "--set", "first=1");
        Path jar = arkush.folder().resolve("plugins/sea-battle-improved-" + HOST_VERSION + ".jar");
        Files.move(jar, scratch.resolve("aside.jar"));

        Arkush.Result games = arkush.run("games", "--json");
        assertThat(games.jsonLines().get(0))
                .map(entry -> entry.get("id").asText())
                .contains("sea-battle", "sea-battle-mini", "sea-battle-salvo", "deep")
                .doesNotContain("wet", "sea-battle-improved");
        assertThat(games.out()).doesNotContain("splash", "flagship-salvo");
        assertThat(games.err()).contains("wet.toml, line 3", "“splash”");
        assertThat(arkush.run("resume").err()).contains("This needs sea-battle-improved " + HOST_VERSION);

        Files.move(scratch.resolve("aside.jar"), jar);
        assertThat(arkush.run("resume").out()).contains("Player 1 has placed the fleet.");
    }

    @Test
    void besideBadJarsTheHealthyOnesPlayAndEachOtherHasItsReason() throws IOException {
        Arkush arkush = InProcess.withHome(scratch);
        arkush.write("plugins/corrupt.jar", "PK not really");
        new PluginJars("orphan", "1.0.0").needing("nobody").extension(Fog.class).install(arkush, "orphan.jar");
        new PluginJars("greedy", "1.0.0")
                .needing("sea-battle@>=99.0.0")
                .extension(Fog.class)
                .install(arkush, "greedy.jar");
        new PluginJars("hen", "1.0.0").needing("egg").install(arkush, "hen.jar");
        new PluginJars("egg", "1.0.0").needing("hen").install(arkush, "egg.jar");
        new PluginJars("future", "1.0.0").extension(Fog.class).fromTheFuture().install(arkush, "future.jar");
        new PluginJars("throwing", "1.0.0").extension(Broken.Throwing.class).install(arkush, "throwing.jar");
        new PluginJars("unbound", "1.0.0").extension(Broken.Unbound.class).install(arkush, "unbound.jar");
        new PluginJars("no-index", "1.0.0")
                .needing("sea-battle")
                .withClass(Fog.class)
                .file("arkush/messages_en.properties", "fog.name=Fog")
                .install(arkush, "no-index.jar");
        new PluginJars("stale", "1.0.0")
                .file("META-INF/extensions.idx", "gone.Rule")
                .install(arkush, "stale.jar");
        new PluginJars("../x", "1.0.0").install(arkush, "path.jar");
        new PluginJars("armour", "1.9.0")
                .needing("sea-battle")
                .extension(Armour.class)
                .install(arkush, "a.jar");
        new PluginJars("armour", "1.10.0")
                .needing("sea-battle")
                .extension(Armour.class)
                .withClass(HouseRule.class)
                .install(arkush, "b.jar");
        new PluginJars("armour", "1.2.0")
                .needing("sea-battle")
                .extension(Armour.class)
                .install(arkush, "c.jar");

        Library library = arkush.library();
        Words words = new Words(library.catalogue().messages(), Language.EN);
        Map<String, String> reasons = arkush.plugins().reports().stream()
                .filter(report -> report.reason().isPresent())
                .collect(Collectors.toMap(
                        report -> report.file().getFileName().toString(),
                        report -> words.say(report.reason().orElseThrow())));
        Map<String, String> expected = Map.ofEntries(
                Map.entry("corrupt.jar", "damaged"),
                Map.entry("orphan.jar", "needs the plugin nobody"),
                Map.entry("greedy.jar", "needs sea-battle >=99.0.0"),
                Map.entry("hen.jar", "cycle"),
                Map.entry("egg.jar", "cycle"),
                Map.entry("future.jar", "newer Java"),
                Map.entry("throwing.jar", "no ink"),
                Map.entry("unbound.jar", "Runnable"),
                Map.entry("no-index.jar", "annotationProcessorPaths"),
                Map.entry("stale.jar", "gone.Rule"),
                Map.entry("path.jar", "cannot be an id"),
                Map.entry("a.jar", "armour 1.10.0 is used"),
                Map.entry("c.jar", "armour 1.10.0 is used"));
        assertThat(reasons)
                .containsOnlyKeys(expected.keySet())
                .allSatisfy((jar, reason) -> assertThat(reason).contains(expected.get(jar)));
        assertThat(Playtest.of(library, "game sea-battle-mini", "rule armour")
                        .playOut(Playtest::randomMove)
                        .winners())
                .hasSize(1);
    }
}
