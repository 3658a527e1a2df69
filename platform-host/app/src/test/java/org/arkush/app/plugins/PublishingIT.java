package org.arkush.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.arkush.app.fixtures.Counting;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.PluginJars;
import org.arkush.app.support.SmallPackage;
import org.arkush.app.support.StaticSite;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What keeps an author's next version from harming those who have the last one. */
class PublishingIT {
    @TempDir
    Path scratch;

    private InProcess arkush;
    private Path site;

    @BeforeEach
    void unpack() throws IOException {
        arkush = SmallPackage.with(scratch);
        site = Files.createDirectory(scratch.resolve("site"));
    }

    @Test
    void anIndexRefusesOtherBytesUnderAVersionThatItLists() throws Exception {
        new PluginJars("notes", "1.0.0").write(site.resolve("notes.jar"));
        Files.writeString(site.resolve("calm.toml"), "name='Calm'\nversion='1.0.0'\nbase='counting'");
        assertThat(index().status()).isZero();
        assertThat(index().status()).isZero();
        String published = Files.readString(site.resolve("index.json"));

        new PluginJars("notes", "1.0.0").file("more", "x").write(site.resolve("notes.jar"));
        assertThat(index().err()).contains("notes 1.0.0", "higher version");
        new PluginJars("notes", "1.0.1").write(site.resolve("notes.jar"));
        new PluginJars("notes", "1.0.1").file("more", "x").write(site.resolve("twin.jar"));
        assertThat(index().err()).contains("notes 1.0.1", "higher version");
        Files.delete(site.resolve("twin.jar"));
        Files.writeString(site.resolve("calm.toml"), "name='Calmer'\nversion='1.0.0'\nbase='counting'");
        assertThat(index().err()).contains("calm 1.0.0", "higher version");

        assertThat(site.resolve("index.json")).hasContent(published);
    }

    @Test
    void packingDoesNotOverwriteAPublishedJar() throws Exception {
        arkush.run("pack", rule("My rule."), "-o", site.toString());
        index();
        byte[] published = Files.readAllBytes(site.resolve("mine-1.0.0.jar"));

        String changed = rule("My better rule.");
        assertThat(arkush.run("pack", changed, "-o", site.toString()).err()).contains("mine 1.0.0", "higher version");
        assertThat(site.resolve("mine-1.0.0.jar")).hasBinaryContent(published);
    }

    @Test
    void usersAreToldWhenAnIndexHasOtherBytesUnderTheirVersion() throws Exception {
        new PluginJars("notes", "1.0.0").install(arkush, "notes.jar");
        new PluginJars("notes", "1.0.0").file("more", "x").write(site.resolve("notes.jar"));
        index();
        try (StaticSite served = new StaticSite(site)) {
            arkush.write("sources.txt", served.address());
            assertThat(arkush.run("plugins", "update").out())
                    .contains("notes 1.0.0", "differs from yours")
                    .doesNotContain("up to date");
            arkush.run("plugins", "install", "notes", "--yes");
            assertThat(arkush.run("plugins", "update").out()).contains("up to date");
        }
    }

    @Test
    void checkNamesTheFirstMoveOfEachRecordThatTheNewVersionChanges() throws Exception {
        Path records = Files.createDirectory(scratch.resolve("records"));
        Files.writeString(records.resolve("begun.txt"), "game counting\n1 add");
        Files.writeString(records.resolve("won.txt"), "game counting\n1 add\n2 add\n1 add");
        Files.writeString(records.resolve("wrong.txt"), "game counting\n1 add two");
        Files.writeString(records.resolve("yet-longer.txt"), "game counting\n1 add\n2 add\n1 add\n2 add");
        PluginJars.counting("1.0.0", Counting.ByOnes.class).install(arkush, "counting.jar");
        Path next = PluginJars.counting("1.1.0", Counting.ToFour.class).write(scratch.resolve("next.jar"));

        Arkush.Result checked = arkush.run("check", next.toString(), "--yes", "--records", records.toString());

        assertThat(checked.out())
                .containsPattern("✓ .*begun.txt plays the same")
                .containsPattern("✗ .*won.txt, line 4: “add” now comes out differently")
                .containsPattern("✗ .*wrong.txt, line 2: .*Just add")
                .containsPattern("✓ .*yet-longer.txt is accepted");
        assertThat(checked.status()).isEqualTo(1);
        assertThat(arkush.run("check", next.toString(), "--records", site.toString())
                        .err())
                .contains("holds no record");
    }

    private String rule(String about) throws IOException {
        return Files.writeString(scratch.resolve("Mine.java"), """
                // en: about = %s
                import org.arkush.api.options.*;
                import org.arkush.api.rules.*;
                public class Mine implements HouseRule {
                    public RuleInfo info() { return RuleInfo.of("mine", "counting"); }
                    public void amend(Amendments rules, Options options) {}
                }
                """.formatted(about))
                .toString();
    }

    private Arkush.Result index() throws Exception {
        return arkush.run("plugins", "index", site.toString());
    }
}
