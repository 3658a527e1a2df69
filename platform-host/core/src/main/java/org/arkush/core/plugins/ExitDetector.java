package org.arkush.core.plugins;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.arkush.core.threads.Shutdown;
import org.arkush.engine.plugins.PluginFault;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.plugins.PluginJar;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A shutdown hook that finds a plugin which called {@code System.exit}, and switches it off so that the next start does
 * not end in the same way. A plugin with full rights cannot be prevented from making that call.
 */
@Singleton
final class ExitDetector {
    private static final Logger LOG = LoggerFactory.getLogger(ExitDetector.class);

    private final Map<Path, Consumer<PluginId>> switchesByCopy = new ConcurrentHashMap<>();

    @Inject
    ExitDetector(Shutdown shutdown) {
        shutdown.addFirst(this::blame);
    }

    void watch(Path copy, Consumer<PluginId> switchOff) {
        switchesByCopy.put(copy, switchOff);
    }

    private void blame() {
        if (!switchesByCopy.isEmpty()) {
            Thread.getAllStackTraces().values().stream()
                    .filter(stack -> Stream.of(stack).anyMatch(ExitDetector::isExit))
                    .forEach(this::blame);
        }
    }

    private void blame(StackTraceElement[] stack) {
        List<PluginJar> suspects = switchesByCopy.keySet().stream()
                .flatMap(copy -> PluginJar.readIfSound(copy).stream())
                .toList();
        Stream.of(stack)
                .map(frame -> suspects.stream()
                        .filter(jar -> jar.holdsAnyOf(List.of(frame.getClassName())))
                        .toList())
                .filter(holders -> !holders.isEmpty())
                .findFirst()
                .orElse(List.of())
                .forEach(jar -> {
                    LOG.error("The plugin {} is ending Arkush, at {}", jar.plugin(), PluginFault.placeIn(stack));
                    switchesByCopy.getOrDefault(jar.path(), any -> {}).accept(jar.plugin());
                });
    }

    private static boolean isExit(StackTraceElement frame) {
        return frame.getClassName().equals(Runtime.class.getName())
                && frame.getMethodName().equals("exit");
    }
}
