package org.arkush.engine.containment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** The members of the JDK that a contained plugin may use, from {@code allowed-jdk.txt}, which explains its format. */
final class AllowList {
    private static final CharMatcher MARKS = CharMatcher.anyOf("@*#~");
    private static final Map<String, Map<String, Charges>> MEMBERS_BY_TYPE = read();

    /** What a call's work grows with. */
    record Charges(boolean receiver, boolean arguments, boolean sizes, boolean stream) {
        static final Charges NONE = marked("");

        static Charges marked(String marks) {
            return new Charges(marks.contains("@"), marks.contains("*"), marks.contains("#"), marks.contains("~"));
        }

        /** For a static method that shares its name with a listed one. */
        Charges withoutReceiver() {
            return new Charges(false, arguments, sizes, stream);
        }
    }

    private AllowList() {}

    static boolean hasType(String type) {
        return MEMBERS_BY_TYPE.containsKey(type);
    }

    /** Empty unless the member is listed under this very type. */
    static Optional<Charges> find(String type, Member member) {
        Map<String, Charges> members = MEMBERS_BY_TYPE.getOrDefault(type, Map.of());
        String name = member.isConstructor() ? "new" : member.name();
        return Optional.ofNullable(members.get(name + parametersOf(member)))
                .or(() -> Optional.ofNullable(members.get(name)));
    }

    private static String parametersOf(Member member) {
        return member.isField()
                ? ""
                : Stream.of(Type.getArgumentTypes(member.descriptor()))
                        .map(type -> type.getClassName().replaceFirst(".*\\.", ""))
                        .collect(joining(",", "(", ")"));
    }

    private static Map<String, Map<String, Charges>> read() {
        Map<String, Map<String, Charges>> types = new HashMap<>();
        Map<String, Charges> members = new HashMap<>();
        for (String word : words()) {
            if (word.endsWith(":")) {
                members = new HashMap<>();
                types.put(word.replace(":", "").replace('.', '/'), members);
            } else {
                members.put(MARKS.removeFrom(word), Charges.marked(word));
            }
        }
        return types;
    }

    private static List<String> words() {
        try {
            return Resources.readLines(Resources.getResource(AllowList.class, "allowed-jdk.txt"), UTF_8).stream()
                    .filter(line -> !line.startsWith("#"))
                    .flatMap(Splitter.on(' ').omitEmptyStrings()::splitToStream)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
