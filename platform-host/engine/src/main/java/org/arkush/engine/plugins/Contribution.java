package org.arkush.engine.plugins;

import com.google.common.collect.Sets;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.matcher.Matchers;
import com.google.inject.spi.ProvisionListener;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.arkush.api.Bot;
import org.arkush.api.Game;
import org.arkush.api.GameInfo;
import org.arkush.api.Immutables;
import org.arkush.api.open.Solver;
import org.arkush.api.rules.HouseRule;
import org.arkush.engine.words.Messages;
import org.arkush.engine.words.TextFile;
import org.pf4j.processor.ExtensionStorage;

/** One plugin's extensions, messages and variants. */
public record Contribution(
        PluginId plugin,
        List<Object> extensions,
        Messages messages,
        Map<String, byte[]> variantFiles,
        Precedence precedence) {

    public Contribution(PluginId plugin, List<Object> extensions, Messages messages, Map<String, byte[]> variantFiles) {
        this(plugin, extensions, messages, variantFiles, Precedence.INSTALLED);
    }

    /** Makes the listed extensions, and reads the messages and variants under {@code arkush/} in a jar or a folder. */
    static Contribution read(PluginId plugin, Path jarOrFolder, ClassLoader classes)
            throws IOException, ClassNotFoundException {
        if (Files.isDirectory(jarOrFolder)) {
            return readTree(plugin, jarOrFolder, classes);
        }
        try (FileSystem jar = FileSystems.newFileSystem(jarOrFolder)) {
            return readTree(plugin, jar.getPath("/"), classes);
        }
    }

    public Stream<GameInfo> games() {
        return extensions.stream()
                .flatMap(extension -> extension instanceof Game<?, ?> game ? Stream.of(game.info()) : Stream.empty());
    }

    /** The ids of its games and rules. */
    public Stream<String> ids() {
        return Stream.concat(
                games().map(GameInfo::id),
                extensions(HouseRule.class).map(rule -> rule.info().id()));
    }

    Contribution with(Precedence other) {
        return new Contribution(plugin, extensions, messages, variantFiles, other);
    }

    /** Drops the games and rules that the user's own plugins override, with their messages and dependent extensions. */
    Contribution withoutOverridden(Set<String> usersOwn) {
        Set<String> lost = Set.copyOf(Sets.filter(usersOwn, precedence::givesUp));
        if (lost.isEmpty()) {
            return this;
        }
        return new Contribution(
                plugin,
                extensions.stream()
                        .filter(extension -> Collections.disjoint(idsBehind(extension), lost))
                        .toList(),
                messages.without(key -> lost.contains(key.split("\\.", 2)[0])),
                variantFiles,
                precedence);
    }

    private static List<String> idsBehind(Object extension) {
        if (extension instanceof Game<?, ?> game) {
            return List.of(game.info().id());
        } else if (extension instanceof HouseRule rule) {
            return Immutables.joined(
                    List.of(rule.info().id(), rule.info().game()), rule.info().needs());
        } else if (extension instanceof Solver solver) {
            return Immutables.plus(List.copyOf(solver.rules()), solver.game());
        }
        return extension instanceof Bot<?> bot ? List.of(bot.game()) : List.of();
    }

    public <T> Stream<T> extensions(Class<T> type) {
        return extensions.stream().filter(type::isInstance).map(type::cast);
    }

    private static Contribution readTree(PluginId plugin, Path root, ClassLoader classes)
            throws IOException, ClassNotFoundException {
        Set<String> names = new TreeSet<>();
        ExtensionStorage.read(new StringReader(textOrNothing(root.resolve("META-INF/extensions.idx"))), names);
        // An injector with no parent, so that nothing of the host's keeps the plugin's classes alive.
        Injector injector = JarClassLoader.isContained(classes)
                ? Guice.createInjector(binder -> binder.bindListener(Matchers.any(), new OnlyContainedClasses()))
                : Guice.createInjector();
        List<Object> extensions = new ArrayList<>();
        for (String name : names) {
            extensions.add(injector.getInstance(classes.loadClass(name)));
        }
        PluginTexts texts = PluginTexts.under(root);
        return new Contribution(plugin, List.copyOf(extensions), texts.messages(), texts.variantFiles());
    }

    /** Without this, a contained plugin could have Guice inject a {@code Timer}, and so start a thread. */
    private static final class OnlyContainedClasses implements ProvisionListener {
        @Override
        public <T> void onProvision(ProvisionInvocation<T> provision) {
            Class<?> type = provision.getBinding().getKey().getTypeLiteral().getRawType();
            if (!JarClassLoader.isContained(type.getClassLoader())) {
                throw new IllegalArgumentException(
                        "A contained plugin is given only its own classes, and not " + type.getName());
            }
        }
    }

    private static String textOrNothing(Path file) {
        return Files.exists(file) ? TextFile.read(file, 1 << 22).text() : "";
    }
}
