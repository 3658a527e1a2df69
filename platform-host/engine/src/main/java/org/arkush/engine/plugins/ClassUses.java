package org.arkush.engine.plugins;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;

/**
 * What some class files refer to, read without loading them.
 *
 * @param types by their binary names
 */
public record ClassUses(Set<String> types, Set<Member> members) {
    private static final int CLASS = 7;
    private static final List<Integer> MEMBER_TAGS = List.of(9, 10, 11);

    /** A field, a method or a constructor, with the JVM's descriptor of its type. */
    public record Member(String owner, String name, String descriptor) {}

    /** Takes classes by their binary names, and leaves out their uses of one another. */
    public static ClassUses of(Map<String, byte[]> classes) {
        ClassUses uses = new ClassUses(new TreeSet<>(), new LinkedHashSet<>());
        classes.values().forEach(bytes -> uses.read(new ClassReader(bytes)));
        uses.types().removeIf(classes::containsKey);
        uses.members().removeIf(member -> classes.containsKey(member.owner()));
        return uses;
    }

    /** Reads the class files of a jar or a folder, by their binary names. */
    public static Map<String, byte[]> filesIn(Path root) throws IOException {
        try (FileSystem jar = Files.isDirectory(root) ? null : FileSystems.newFileSystem(root)) {
            Path top = jar == null ? root : jar.getPath("/");
            Map<String, byte[]> classes = new HashMap<>();
            try (Stream<Path> files = Files.walk(top)) {
                for (Path file :
                        files.filter(each -> each.toString().endsWith(".class")).toList()) {
                    classes.put(
                            top.relativize(file)
                                    .toString()
                                    .replaceFirst("\\.class$", "")
                                    .replaceAll("[/\\\\]", "."),
                            Files.readAllBytes(file));
                }
            }
            return classes;
        }
    }

    /** Returns the plugins that hold any of the used types. */
    public List<PluginJar> providersAmong(Collection<PluginJar> plugins) {
        return plugins.stream().filter(plugin -> plugin.holdsAnyOf(types)).toList();
    }

    private void read(ClassReader file) {
        char[] buffer = new char[file.getMaxStringLength()];
        for (int item = 1; item < file.getItemCount(); item++) {
            // The place after a long or a double is empty.
            int at = file.getItem(item);
            int tag = at == 0 ? 0 : file.readByte(at - 1);
            if (tag == CLASS) {
                types.add(file.readUTF8(at, buffer).replaceAll("^\\[+L|;$", "").replace('/', '.'));
            } else if (MEMBER_TAGS.contains(tag)) {
                int nameAndType = file.getItem(file.readUnsignedShort(at + 2));
                members.add(new Member(
                        file.readClass(at, buffer).replace('/', '.'),
                        file.readUTF8(nameAndType, buffer),
                        file.readUTF8(nameAndType + 2, buffer)));
            }
        }
    }
}
