package org.arkush.engine.checks;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Text;
import org.arkush.engine.plugins.ClassUses;
import org.arkush.engine.plugins.Contribution;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.Promised;
import org.objectweb.asm.Type;

/** Finds where a plugin's classes use a plugin that it does not declare, or API that is not promised. */
record LinkageCheck(ClassUses uses, ClassLoader classes) {
    /** Returns whether the plugin's classes link, so that the other checks can play with them. */
    static boolean run(
            Contribution plugin, Map<String, byte[]> classFiles, List<PluginJar> jars, CheckContext context) {
        if (plugin.extensions().isEmpty() || classFiles.isEmpty()) {
            return true;
        }
        LinkageCheck linkage = new LinkageCheck(
                ClassUses.of(classFiles), plugin.extensions().get(0).getClass().getClassLoader());
        Optional<Finding> undeclared = linkage.undeclaredAmong(
                Immutables.only(jars, jar -> !jar.plugin().equals(plugin.plugin())));
        undeclared.ifPresent(context.findings::add);
        if (!jars.isEmpty()) {
            context.tried.add(Check.DEPENDENCIES);
        }
        List<String> internals = linkage.internals();
        if (!internals.isEmpty()) {
            context.warnings.add(Text.of("check.internals", internals));
        }
        return undeclared.isEmpty();
    }

    private Optional<Finding> undeclaredAmong(List<PluginJar> others) {
        List<String> unreachable = uses.types().stream()
                .filter(type -> !type.startsWith("java.") && load(type).isEmpty())
                .toList();
        return others.stream()
                .filter(jar -> jar.holdsAnyOf(unreachable))
                .findFirst()
                .map(jar -> new Finding(
                        Check.DEPENDENCIES,
                        Text.of("plugin.undeclared", jar.plugin().id()),
                        Optional.empty()));
    }

    private List<String> internals() {
        List<String> types = uses.types().stream()
                .filter(type -> type.startsWith("org.arkush.")
                        && load(type).filter(Promised::isInternal).isPresent())
                .toList();
        Stream<String> members = uses.members().stream()
                .filter(member -> member.owner().startsWith("org.arkush.")
                        && !types.contains(member.owner())
                        && isInternal(member))
                .map(member -> member.name().equals("<init>")
                        ? "new " + member.owner()
                        : member.owner() + "." + member.name());
        return Stream.concat(types.stream(), members)
                .map(name -> name.replace('$', '.'))
                .distinct()
                .toList();
    }

    private boolean isInternal(ClassUses.Member member) {
        return load(member.owner()).stream()
                .flatMap(owner ->
                        Stream.<Executable>concat(Stream.of(owner.getMethods()), Stream.of(owner.getConstructors())))
                .filter(each -> each.isAnnotationPresent(Internal.class))
                .anyMatch(each -> (member.name() + member.descriptor())
                        .equals(
                                each instanceof Method method
                                        ? method.getName() + Type.getMethodDescriptor(method)
                                        : "<init>" + Type.getConstructorDescriptor((Constructor<?>) each)));
    }

    private Optional<Class<?>> load(String name) {
        try {
            return Optional.of(Class.forName(name, false, classes));
        } catch (ClassNotFoundException | LinkageError unreachable) {
            return Optional.empty();
        }
    }
}
