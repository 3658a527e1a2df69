package org.arkush.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Release;
import org.arkush.app.support.Server;
import org.arkush.distribution.support.Packaged;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag(Release.ONLY)
class OwnJavaIT {
    @TempDir
    Path scratch;

    @Test
    void thePackageWithItsOwnJavaPlaysChecksAndServesWhereThereIsNoOther() throws Exception {
        Packaged arkush = Packaged.ownCopy(scratch, "arkush-with-java.zip")
                .with("PATH", toolsButNoJava().toString())
                .with("JAVA_HOME", "");
        Path variant = Files.writeString(scratch.resolve("a.toml"), "name = 'A'\nbase = 'tic-tac-toe'");

        assertThat(arkush.run("play", "tanchyky", "--seats", "bot:hard,bot:easy", "--lang", "uk"))
                .extracting(Arkush.Result::status, Arkush.Result::err)
                .containsExactly(0, "");
        assertThat(arkush.run("check", variant.toString()).out()).contains("✓ The same moves give the same match");
        assertThat(arkush.run(
                                "arena",
                                "sea-battle",
                                "--with",
                                arkush.folder().resolve("examples/Planes.java").toString(),
                                "--rule",
                                "planes",
                                "--seats",
                                "bot:easy,bot:easy",
                                "--games",
                                "1")
                        .out())
                .contains("1 game");
        try (Server server = Server.serve(arkush, 0)) {
            assertThat(server.send(server.key(), "GET", "/api/games", "").body())
                    .contains("\"id\":\"paper-war\"");
        }
        assertThat(arkush.home().resolve("logs/arkush.log")).content().doesNotContain("WARN", "ERROR");
    }

    private Path toolsButNoJava() throws IOException {
        Path tools = Files.createDirectory(scratch.resolve("tools"));
        for (String tool : List.of("dirname", "locale", "uname")) {
            Path real = Splitter.on(':')
                    .splitToStream(System.getenv("PATH"))
                    .map(folder -> Path.of(folder, tool))
                    .filter(Files::isExecutable)
                    .findFirst()
                    .orElseThrow();
            Files.copy(real, tools.resolve(tool));
        }
        return tools;
    }
}
