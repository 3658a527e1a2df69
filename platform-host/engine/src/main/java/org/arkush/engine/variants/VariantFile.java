package org.arkush.engine.variants;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.setup.CustomTexts;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.ProposalSource;
import org.arkush.engine.words.Phrase;
import org.arkush.engine.words.TextFile;

/**
 * What a variant file says, before its base is looked up.
 *
 * @param changes its own rules and options, with their lines
 * @param needs the plugins that it asks for, with their lines
 */
public record VariantFile(
        String id,
        Phrase name,
        Phrase description,
        String version,
        Credits credits,
        String base,
        ProposalSource changes,
        LookChanges look,
        Map<PluginId, Integer> needs) {
    public static final int MOST_BYTES = 64 * 1024;

    /** Refuses a broken file with its name, the line and the cause. */
    public static VariantFile read(TextFile file) {
        return new VariantReader(file).read();
    }

    /** A file's name without its folder, and without the endings that it or Notepad gave it. */
    public static String stemOf(String name) {
        return name.replaceFirst("(?s).*[/\\\\]", "").replaceFirst("(?i)(\\.toml)?(\\.txt)?$", "");
    }

    /** All that it says in words: its name and description, its pieces' names and its formulas' sentences. */
    public Stream<Phrase> phrases() {
        Map<String, String> settings = new TreeMap<>();
        changes.parts().forEach(part -> settings.putAll(part.setting()));
        return Stream.concat(Stream.of(name, description), CustomTexts.allIn(settings));
    }

    Refusal faultAtBase(Text cause) {
        return changes.file().faultAt(changes.baseLine(), cause);
    }

    void requirePluginsIn(Catalogue catalogue) {
        List<PluginId> lacking = catalogue.lacking(needs.keySet());
        if (!lacking.isEmpty()) {
            throw changes.file().faultAt(needs.getOrDefault(lacking.get(0), 1), catalogue.howToGet(lacking));
        }
    }

    Variant on(Proposal basis, Look inherited, List<String> basedOn, Catalogue catalogue) {
        return new Variant(
                id,
                changes.on(basis, catalogue).titled(name),
                description,
                version,
                credits.and(basedOn),
                look.on(inherited, basis.game(), catalogue));
    }
}
