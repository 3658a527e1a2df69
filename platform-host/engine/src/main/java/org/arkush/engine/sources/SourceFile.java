package org.arkush.engine.sources;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.CaseFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.engine.variants.Variant;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.TextFile;

/**
 * A Java file, and what its comments say of its plugin: {@code // id:}, {@code // version:} and {@code // author:}, and
 * messages such as {@code // en: name = Armour}. A language's line with no key goes on with its last message. Comments
 * such as {@code // blitz.toml: base = "dots"} are the lines of a variant file.
 */
record SourceFile(TextFile file) {
    private static final Pattern NOTE =
            Pattern.compile("(?i)//+ ?(version|author|[\\w-]+\\.toml|" + Language.CODE + ") ?: ?(.*)");
    private static final Pattern MESSAGE = Pattern.compile("([\\w.-]+) ?= ?(.*)");
    private static final Pattern DECLARED_ID = Pattern.compile("(?:Rule|Game)Info\\s*\\.\\s*of\\(\\s*\"([^\"]*)\"");
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([^\\s;]+)\\s*;");

    private record Note(int line, String kind, String text) {
        Optional<String> key() {
            return Optional.of(MESSAGE.matcher(text)).filter(Matcher::matches).map(message -> message.group(1));
        }
    }

    /** The file's name without its folder, or the ending that Notepad gives it. */
    String name() {
        return file.name().replaceFirst("(?s).*[/\\\\]", "").replaceFirst("(?i)\\.txt$", "");
    }

    /** Where its classes lie in a jar, such as {@code org/example/}. */
    String packageFolder() {
        Matcher declared = PACKAGE.matcher(file.text());
        return declared.find() ? declared.group(1).replace('.', '/') + "/" : "";
    }

    /** Returns the id from a comment, or else that of the file's game or rule, or else one made of the file's name. */
    String id() {
        return metadata("id")
                .or(this::declaredId)
                .orElseGet(() -> Variant.idFrom(
                        CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_HYPHEN, name().replaceFirst("(?i)\\.java$", ""))));
    }

    Optional<String> declaredId() {
        return DECLARED_ID
                .matcher(file.text())
                .results()
                .map(found -> found.group(1))
                .findFirst();
    }

    Optional<String> metadata(String kind) {
        return metadataNote(kind).map(Note::text);
    }

    /**
     * Many a short word is some language's code, as in {@code // so: x = 1}. So a code counts only if it gives the name,
     * or a key that a built-in language gives too.
     */
    Stream<Language> languages() {
        Set<String> keys = Language.BUILT_IN.stream()
                .flatMap(this::notesIn)
                .flatMap(note -> note.key().stream())
                .collect(toSet());
        return notes().filter(note -> note.key()
                        .filter(key -> key.equals("name") || keys.contains(key))
                        .isPresent())
                .flatMap(note -> Language.of(note.kind()).stream());
    }

    /** A key gets the file's id before it, unless it begins with the id of a game or rule that the file declares. */
    Map<String, String> messages(Language language) {
        List<String> owners = Stream.concat(
                        Stream.of(id()),
                        DECLARED_ID.matcher(file.text()).results().map(found -> found.group(1)))
                .toList();
        Map<String, String> messages = new LinkedHashMap<>();
        String key = null;
        for (Note note : notesIn(language).toList()) {
            Matcher message = MESSAGE.matcher(note.text());
            if (message.matches()) {
                String given = message.group(1);
                key = owners.stream().anyMatch(owner -> given.startsWith(owner + ".") && !given.equals(owner + ".how"))
                        ? given
                        : declaredId().orElse(id()) + "." + given;
                if (messages.put(key, message.group(2)) != null) {
                    throw file.faultAt(note.line(), Text.of("source.message-twice", given));
                }
            } else if (key == null) {
                throw file.faultAt(note.line(), Text.of("source.no-key", language.code()));
            } else {
                messages.merge(key, note.text(), (before, more) -> before + " " + more);
            }
        }
        return messages;
    }

    List<TextFile> variants() {
        return notes()
                .filter(note -> note.kind().endsWith(".toml"))
                .collect(groupingBy(Note::kind, TreeMap::new, mapping(note -> note.text() + "\n", joining())))
                .entrySet()
                .stream()
                .map(variant -> new TextFile(variant.getKey(), variant.getValue()))
                .toList();
    }

    /** Indonesian's code is {@code id}, and its lines are told from the plugin's id by their keys. */
    private Optional<Note> metadataNote(String kind) {
        return notes().filter(note -> note.kind().equals(kind) && note.key().isEmpty())
                .findFirst();
    }

    private Stream<Note> notesIn(Language language) {
        Optional<Note> id = metadataNote("id");
        return notes().filter(note ->
                Language.of(note.kind()).equals(Optional.of(language)) && !id.equals(Optional.of(note)));
    }

    private Stream<Note> notes() {
        List<String> lines = file.text().lines().toList();
        return IntStream.range(0, lines.size())
                .boxed()
                .flatMap(index -> Stream.of(NOTE.matcher(Typed.tidy(lines.get(index))))
                        .filter(Matcher::matches)
                        .map(note -> new Note(index + 1, Typed.keyword(note.group(1)), note.group(2))));
    }
}
