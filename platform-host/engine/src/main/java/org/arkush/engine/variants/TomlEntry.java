package org.arkush.engine.variants;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.engine.words.TextFile;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/**
 * One value of a TOML file.
 *
 * @param key dotted from the top, in lower case
 */
record TomlEntry(String key, int line, Object value) {
    /**
     * Matches a string or a comment, to skip it. Group 1 is an unusual space from a pasted text, and group 2 is a word.
     */
    private static final Pattern TOKEN = Pattern.compile(
            "\"\"\".*?\"\"\"|'''.*?'''|\"(?:[^\"\\\\\n]++|\\\\.)*+\"|'[^'\n]*'|#[^\n]*"
                    + "|([\\p{Zs}\\p{Cf}&&[^ ]])|([\\p{L}\\p{M}\\p{N}_-]++)",
            Pattern.DOTALL);

    /** The lines that a chat puts around code. */
    private static final Pattern FENCE = Pattern.compile("(?m)^ *```[a-z]* *$");

    /** Every value in the order of its line, or a refusal that names the line. */
    static List<TomlEntry> allOf(TextFile file) {
        TomlParseResult toml;
        try {
            toml = Toml.parse(
                    TOKEN.matcher(FENCE.matcher(file.text()).replaceAll("")).replaceAll(TomlEntry::normalised));
        } catch (StackOverflowError e) {
            throw file.faultAt(1, Text.of("variant.too-deep"));
        }
        if (toml.hasErrors()) {
            TomlParseError error = toml.errors().get(0);
            throw file.faultAt(error.position().line(), Text.of("variant.syntax", String.valueOf(error.getMessage())));
        }
        List<TomlEntry> entries = new ArrayList<>();
        for (List<String> path : toml.keyPathSet(true)) {
            Object value = requireNonNull(toml.get(path));
            TomlPosition position = toml.inputPositionOf(path);
            if (!(value instanceof TomlTable table) || table.isEmpty()) {
                entries.add(new TomlEntry(
                        Typed.keyword(String.join(".", path)), position == null ? 1 : position.line(), value));
            }
        }
        entries.sort(comparing(TomlEntry::line).thenComparing(TomlEntry::key));
        return entries;
    }

    /** TOML wants quotes around a key in any letters but Latin, and nobody expects that. */
    private static String normalised(MatchResult token) {
        if (token.group(1) != null) {
            return " ";
        }
        return token.group(2) == null || CharMatcher.ascii().matchesAllOf(token.group()) ? "$0" : "\"$0\"";
    }

    boolean isEmptyTable() {
        return value instanceof TomlTable;
    }

    String string(int longest) {
        if (!(value instanceof String text)) {
            throw new Refusal("variant.needs-string", key);
        } else if (text.length() > longest) {
            throw new Refusal("variant.too-long", key, longest);
        }
        return Typed.tidy(text);
    }

    List<String> keywords() {
        return strings().stream().map(Typed::keyword).toList();
    }

    List<String> strings() {
        if (value instanceof TomlArray array && array.toList().stream().allMatch(String.class::isInstance)) {
            return array.toList().stream().map(Object::toString).toList();
        }
        throw new Refusal("variant.needs-strings", key);
    }

    /** The value as it would be typed after {@code --set}. A list keeps its brackets, so no single value takes it. */
    String asTyped() {
        return value instanceof TomlArray array
                ? array.toList().stream().map(this::scalar).collect(joining(",", "[", "]"))
                : scalar(value);
    }

    private String scalar(Object item) {
        if (item instanceof String || item instanceof Number || item instanceof Boolean) {
            return item.toString();
        }
        throw new Refusal("variant.needs-value", key);
    }
}
