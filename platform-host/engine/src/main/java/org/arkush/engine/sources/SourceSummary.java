package org.arkush.engine.sources;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arkush.api.Refusal;
import org.arkush.engine.plugins.Ids;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Phrase;
import org.arkush.engine.words.TextFile;

/** What the text of a one-file plugin says of it. Nothing is compiled to find that out. */
public record SourceSummary(PluginId plugin, Phrase name, Phrase about, String author) {
    private static final Pattern DECLARATION = Pattern.compile("(?m)^[ \\t]{0,40}(?:(?:import|package) [\\w .*]{1,200};"
            + "|(?:public )?(?:final )?(?:class|record) \\w{1,64}\\s{0,40}(?:[({<]|implements |extends ))");
    private static final Pattern TYPE = Pattern.compile("\\bpublic +(?:final +)?(?:class|record) +(\\w{1,64})\\b");
    private static final int MOST_LANGUAGES = 8;
    private static final int LONGEST_VERSION = 40;

    /** Tells Java from a variant file, in which a line of prose may begin with "class" or "record" too. */
    public static boolean isJava(String text) {
        return DECLARATION.matcher(text).find();
    }

    /** Pasted text has no file, and a plugin that declares no id takes it from its file's name. */
    public static String fileNameOf(String text) {
        Matcher type = TYPE.matcher(text);
        return (type.find() ? type.group(1) : "Plugin") + ".java";
    }

    public static SourceSummary of(String text) {
        SourceFile source = new SourceFile(new TextFile(fileNameOf(text), text));
        String id = Ids.require(source.id());
        PluginId plugin = new PluginId(id, source.metadata("version").orElse(Packer.FIRST_VERSION));
        if (plugin.version().length() > LONGEST_VERSION || !plugin.isAtLeast(plugin.version())) {
            throw new Refusal("plugin.bad-version", plugin.version());
        }
        String key = source.declaredId().orElse(id);
        Map<Language, String> names = new TreeMap<>();
        Map<Language, String> abouts = new TreeMap<>();
        source.languages().distinct().limit(MOST_LANGUAGES).forEach(language -> {
            Map<String, String> messages = source.messages(language);
            names.put(language, plain(messages.getOrDefault(key + ".name", ""), language));
            abouts.put(language, plain(messages.getOrDefault(key + ".about", ""), language));
        });
        names.values().removeIf(String::isEmpty);
        abouts.values().removeIf(String::isEmpty);
        return new SourceSummary(
                plugin,
                names.isEmpty() ? Phrase.inEveryLanguage(id) : new Phrase(names),
                new Phrase(abouts),
                source.metadata("author").orElse(""));
    }

    private static String plain(String message, Language language) {
        return Description.of(message, List.of(), language);
    }
}
