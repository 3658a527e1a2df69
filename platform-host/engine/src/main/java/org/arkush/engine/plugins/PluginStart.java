package org.arkush.engine.plugins;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.engine.containment.NotContainable;
import org.arkush.engine.containment.Overrun;
import org.arkush.engine.containment.Sandbox;
import org.pf4j.PluginState;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts one jar in two steps: it is given its rights, which runs none of its code, and then it is run. */
final class PluginStart {
    private static final Logger LOG = LoggerFactory.getLogger(PluginStart.class);

    private final JarManager manager;
    private final PluginId plugin;
    private final Path copy;
    private final JarClassLoader loader;
    private Optional<Text> needs = Optional.empty();

    /** A separate record, so that a running plugin does not keep the loading state in memory. */
    private record Supervisor(PluginId plugin, Path copy, JarPolicy policy) implements Sandbox.Supervisor {
        @Override
        public RuntimeException stopped(Overrun overrun) {
            LOG.error("The plugin {} was stopped", plugin, overrun);
            return new PluginFault(plugin, overrun);
        }

        @Override
        public void switchOff() {
            policy.switchOff(plugin, copy);
        }
    }

    PluginStart(JarManager manager, PluginId plugin, Path copy) {
        this.manager = manager;
        this.plugin = plugin;
        this.copy = copy;
        this.loader = manager.add(copy);
    }

    void admitAsBundled() {
        loader.open(Trust.BUNDLED);
    }

    /** Throws {@link NotContainable} if it needs rights that it was not granted. */
    void admit(JarPolicy policy) throws IOException {
        Grant grant = policy.grantFor(copy);
        if (grant == Grant.FULL) {
            loader.open(Trust.FULL);
            return;
        }
        try {
            loader.contain(new Supervisor(plugin, copy, policy));
        } catch (NotContainable refusal) {
            if (grant == Grant.NONE) {
                throw refusal;
            }
            needs = Optional.of(refusal.needs());
            loader.open(Trust.FULL);
        }
    }

    Trust trust() {
        return loader.trust();
    }

    /** Why it could not be contained, if that was tried. */
    Optional<Text> needs() {
        return needs;
    }

    /** @param isLibrary whether others depend on it, which spares it the slow search for forgotten extensions */
    Contribution run(boolean isLibrary) throws Exception {
        Optional<Sandbox> sandbox = loader.sandbox();
        Contribution contribution =
                sandbox.isEmpty() ? start() : sandbox.get().start(loader, this::start, Contribution::extensions);
        if (contribution.extensions().isEmpty() && !isLibrary && PluginJar.hasAnExtensionClass(copy, loader)) {
            throw new Refusal("plugin.empty");
        }
        return contribution;
    }

    private Contribution start() throws IOException, ClassNotFoundException {
        if (manager.startPlugin(plugin.id()) != PluginState.STARTED) {
            throw new IllegalStateException(
                    "It did not start", manager.getPlugin(plugin.id()).getFailedException());
        }
        return Contribution.read(plugin, copy, loader);
    }
}
