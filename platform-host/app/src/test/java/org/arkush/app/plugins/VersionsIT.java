package org.arkush.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.PluginJars;
import org.arkush.app.support.StaticSite;
import org.arkush.core.installing.Index;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which version of a plugin is chosen, kept and gone back to. */
class VersionsIT {
    @TempDir
    Path scratch;

    private InProcess arkush;

    @BeforeEach
    void unpack() throws IOException {
        arkush = InProcess.withHome(scratch);
    }

    @Test
    void aBareRequirementAndAPreReleaseBoundAreMetByLaterVersions() throws Exception {
        PluginJars.sailing("1.0.0")
                .saying("Plugin-Requires", "0.9.0")
                .needing("sea-battle@>=1.0.0-SNAPSHOT")
                .install(arkush, "sailing.jar");
        assertThat(arkush.pluginStates()).containsEntry("sailing", "1.0.0 started");
    }

    @ParameterizedTest
    @CsvSource({"Plugin-Requires,>=9.0.0", "Plugin-Dependencies,sea-battle@>=9.0.0"})
    void theNewestVersionThatFitsIsInstalled(String attribute, String tooMuch) throws Exception {
        Path site = Files.createDirectory(scratch.resolve("site"));
        PluginJars.sailing("1.2.0").write(site.resolve("fit.jar"));
        PluginJars.sailing("2.0.0").saying(attribute, tooMuch).write(site.resolve("unfit.jar"));
        Index.write(site);
        try (StaticSite served = new StaticSite(site)) {
            arkush.write("sources.txt", served.address());
            assertThat(arkush.run("plugins", "install", "sailing", "--yes").err())
                    .isEmpty();
        }
        assertThat(arkush.pluginStates()).containsEntry("sailing", "1.2.0 started");
    }

    @Test
    void goingBackNeverGoesForward() throws Exception {
        install("1.0.0");
        install("1.1.0");
        arkush.run("plugins", "rollback", "sailing", "--yes");
        assertThat(arkush.run("plugins", "rollback", "sailing", "--yes").err()).contains("no earlier");
        assertThat(arkush.pluginStates()).containsEntry("sailing", "1.0.0 started");
    }

    @Test
    void aDisabledPluginStaysSoThroughAnUpdateAndItsMatchesSayToEnableIt() throws Exception {
        install("1.0.0");
        String match = arkush.pipe("game sea-battle\nrule sailing\n1 place random", "import", "-")
                .out()
                .strip();
        arkush.run("plugins", "disable", "sailing", "--yes");

        assertThat(install("1.1.0").out()).contains("sailing stays disabled");

        assertThat(arkush.pluginStates()).containsEntry("sailing", "1.1.0 disabled");
        assertThat(arkush.run("resume", match).err())
                .contains("which is disabled. Enable it")
                .doesNotContain("Install");
    }

    private Arkush.Result install(String version) throws Exception {
        return arkush.run(
                "plugins",
                "install",
                PluginJars.sailing(version).write(scratch.resolve("next.jar")).toString(),
                "--yes");
    }
}
