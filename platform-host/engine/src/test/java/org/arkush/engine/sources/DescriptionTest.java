package org.arkush.engine.sources;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Phrase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DescriptionTest {
    private static final String RULE = """
            // en: about = {1, plural, one {Once} other {# times}} a match, it''s {0} mm wide. It costs {2}. Have fun!
            // uk: about = {1, plural, one {# раз} few {# рази} other {# разів}} за партію.
            import org.arkush.api.options.*;
            import org.arkush.api.rules.*;
            public class Probe implements HouseRule {
                static final Option<Integer> USES = Option.range("uses", 1, 9).orElse(3);
                static final Option<Integer> COST = Option.range("cost", 1, 9).orElse("worked out".length() - 2);
                static final Option<Double> WIDTH = Option.length("width", 1, 50).orElse(12.5);
                public RuleInfo info() { return RuleInfo.of("probe", "any", WIDTH, USES).withEachSeatsOwn(USES, COST); }
                public void amend(Amendments rules, Options options) {}
            }
            """;

    @Test
    void optionsStandAtTheirDefaultsAndASentenceWithAnUnknownOneIsLeftOut(@TempDir Path folder) throws IOException {
        Path source = Files.writeString(folder.resolve("Probe.java"), RULE);
        Path jar = Files.write(folder.resolve("probe.jar"), Packer.pack(source, "Probe.java", List.of()));

        Phrase description = PluginJar.read(jar).description();

        assertThat(description.in(Language.EN)).isEqualTo("3 times a match, it's 12.5 mm wide. Have fun!");
        assertThat(description.in(new Language("uk"))).isEqualTo("3 рази за партію.");
    }
}
