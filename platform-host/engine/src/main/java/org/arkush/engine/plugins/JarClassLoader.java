package org.arkush.engine.plugins;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import com.google.common.net.UrlEscapers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.arkush.api.Game;
import org.arkush.engine.containment.ClassFiles;
import org.arkush.engine.containment.NotContainable;
import org.arkush.engine.containment.Sandbox;
import org.arkush.engine.containment.TypeInfo;
import org.arkush.engine.containment.TypeInfo.Origin;
import org.arkush.engine.containment.Violation;
import org.jspecify.annotations.Nullable;
import org.pf4j.Plugin;
import org.pf4j.PluginClassLoader;
import org.pf4j.PluginDescriptor;
import org.pf4j.PluginManager;

/** The class loader of one plugin. It finds nothing of the jar until it is either opened with full rights or contained. */
final class JarClassLoader extends PluginClassLoader {
    /** A jar that carries a copy of one of these still gets the host's. */
    private static final List<String> SHARED =
            List.of("java.", "org.arkush.api.", "org.arkush.engine.containment.", "jakarta.inject.", "org.slf4j.");

    private final Path jar;
    private final PluginDescriptor descriptor;
    private volatile Trust trust = Trust.CONTAINED;
    private volatile @Nullable Sandbox sandbox;

    JarClassLoader(PluginManager manager, PluginDescriptor descriptor, Path jar) {
        super(manager, descriptor, JarClassLoader.class.getClassLoader());
        this.descriptor = descriptor;
        this.jar = jar;
    }

    /** Whether this is the class loader of a contained plugin. */
    static boolean isContained(@Nullable ClassLoader classes) {
        return classes instanceof JarClassLoader loader && loader.trust == Trust.CONTAINED;
    }

    void open(Trust given) {
        trust = given;
        addFile(jar.toFile());
    }

    /** The jar never joins the class path, so no class and no Class-Path entry of it can be loaded unverified. */
    void contain(Sandbox.Supervisor supervisor) throws IOException {
        Map<String, byte[]> classes =
                Maps.filterKeys(ClassFiles.in(jar), name -> !shouldDelegateToParent(name.replace('/', '.')));
        for (String name : classes.keySet()) {
            if (outside(name)
                    .filter(type -> type.getClassLoader() != getParent())
                    .isPresent()) {
                throw refusal(name, "namesake");
            }
        }
        String main = descriptor.getPluginClass();
        if (!main.equals(Plugin.class.getName()) && !classes.containsKey(main.replace('.', '/'))) {
            throw refusal(main, "namesake");
        }
        sandbox = Sandbox.of(classes, name -> outside(name).map(this::outlineOf), supervisor);
    }

    Trust trust() {
        return trust;
    }

    Optional<Sandbox> sandbox() {
        return Optional.ofNullable(sandbox);
    }

    @Override
    protected boolean shouldDelegateToParent(String className) {
        return SHARED.stream().anyMatch(className::startsWith) || super.shouldDelegateToParent(className);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Optional<byte[]> metered = sandbox().flatMap(own -> own.classFile(name.replace('.', '/')));
        return metered.isPresent() ? defineClass(name, metered.get(), 0, metered.get().length) : super.findClass(name);
    }

    /** For a library that reads a contained plugin's files for it, such as word lists. */
    @Override
    public @Nullable URL findResource(String name) {
        if (trust != Trust.CONTAINED) {
            return super.findResource(name);
        }
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            String entry = UrlEscapers.urlFragmentEscaper().escape(name);
            return zip.getEntry(name) == null
                    ? null
                    : URI.create("jar:" + jar.toUri() + "!/" + entry).toURL();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Loads it without initialising it, so none of its code runs. */
    private Optional<Class<?>> outside(String internalName) {
        try {
            return Optional.of(loadClass(internalName.replace('/', '.')));
        } catch (ClassNotFoundException | NoClassDefFoundError missing) {
            return Optional.empty();
        }
    }

    private TypeInfo outlineOf(Class<?> type) {
        if (!(type.getClassLoader() instanceof JarClassLoader owner)) {
            return TypeInfo.of(
                    type, type.getName().startsWith(Game.class.getPackageName() + ".") ? originOf(type) : Origin.OTHER);
        }
        // Types are judged by name, so two dependencies must not mean different classes by one.
        Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                .filter(above -> outside(above.getName()).filter(above::equals).isEmpty())
                .findFirst()
                .ifPresent(above -> {
                    throw refusal(above.getName(), "namesake");
                });
        return switch (owner.trust) {
            case CONTAINED ->
                requireNonNull(owner.sandbox)
                        .type(type.getName().replace('.', '/'))
                        .orElseThrow();
            case FULL -> TypeInfo.of(type, Origin.TRUSTED);
            case BUNDLED -> TypeInfo.of(type, originOf(type));
        };
    }

    /** A bundled plugin may carry a library, which is not promised. */
    private static Origin originOf(Class<?> type) {
        return type.getName().startsWith("org.arkush.") && !Promised.isInternal(type) ? Origin.PROMISED : Origin.OTHER;
    }

    private NotContainable refusal(String className, String advice) {
        return new NotContainable(new Violation(descriptor.getPluginId(), className.replace('/', '.'), advice));
    }
}
