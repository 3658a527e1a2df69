package org.arkush.app.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.sources.Packer;
import org.arkush.testkit.Playtest;

/** Writes one-file plugins, as an author would. */
public final class OneFile {
    private static final String IMPORTS = """
        import java.util.*;
        import org.arkush.api.*;
        import org.arkush.api.grid.*;
        import org.arkush.api.open.*;
        import org.arkush.api.options.*;
        import org.arkush.api.rules.*;
        import org.arkush.api.scene.*;
        import org.arkush.api.sheet.*;
        import org.arkush.bullsandcows.*;
        import org.arkush.foldedsheet.*;
        import org.arkush.paperwar.*;
        import org.arkush.pencilwars.*;
        import org.arkush.seabattle.*;
        import org.arkush.wordgames.*;
        """.replace('\n', ' ');

    private OneFile() {}

    /** The rule "mine", whose amendments begin at line 3. It has the message "word", and those of a move "act". */
    public static String rule(Path folder, String game, String amendments) throws IOException {
        return Files.writeString(folder.resolve("Mine.java"), """
            %s
            public class Mine implements HouseRule { public RuleInfo info() { return RuleInfo.of("mine", "%s"); } public void amend(Amendments rules, Options options) {
            %s
            } }
            // en: name = Mine
            // en: about = My rule.
            // en: word = my word
            // en: verb.act = act
            // en: act = Act
            // en: act.how = Act.
            """.formatted(IMPORTS, game, amendments))
                .toString();
    }

    /** The match of a record, under such a rule and the bundled plugins. */
    public static Playtest played(Path folder, String game, String amendments, String... lines) throws IOException {
        Arkush arkush = InProcess.withHome(folder);
        List<PluginJar> bundled = Folders.list(arkush.folder().resolve("plugins"), ".jar").stream()
                .map(PluginJar::read)
                .toList();
        String source = rule(folder, game, amendments);
        Files.write(arkush.write("plugins/mine.jar", ""), Packer.pack(Path.of(source), source, bundled));
        return Playtest.of(arkush.library(), "game " + game, "rule mine", "set first=1", String.join("\n", lines));
    }
}
