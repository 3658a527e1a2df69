package org.arkush.app.cli;

import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.arkush.api.Refusal;
import org.arkush.core.installing.PublishedVersions;
import org.arkush.core.plugins.Packing;
import org.arkush.core.plugins.Scratch;
import org.arkush.core.words.Vocabulary;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.sources.PluginSources;
import org.arkush.engine.words.Language;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code arkush pack}: makes a plugin's jar of its sources. */
@Command(name = "pack")
final class PackCommand implements Callable<Integer> {
    @Parameters(paramLabel = "PATH")
    String sources = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE")
    Optional<String> output = Optional.empty();

    private final CommandIo io;
    private final Vocabulary vocabulary;
    private final Language language;
    private final Packing packing;

    @Inject
    PackCommand(CommandIo io, Vocabulary vocabulary, Language language, Packing packing) {
        this.io = io;
        this.vocabulary = vocabulary;
        this.language = language;
        this.packing = packing;
    }

    @Override
    public Integer call() throws IOException {
        if (!PluginSources.are(Shell.path(sources), sources)) {
            throw new Refusal("pack.not-sources", sources);
        }
        PluginJar jar = packing.jarOf(Shell.path(sources), sources, List.of());
        String name = jar.plugin().id() + "-" + jar.plugin().version() + ".jar";
        Path given = Shell.path(output.orElse(name));
        Path file = Files.isDirectory(given) ? given.resolve(name) : given;
        // A mistyped output path must not overwrite the source.
        if (Files.exists(file)
                && PluginJar.readIfSound(file).isEmpty()
                && file.toFile().length() > 0) {
            throw new Refusal("new.exists", file.toString());
        }
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        new PublishedVersions(folder).addJar(jar.plugin(), Scratch.sha256(jar.path()));
        Shell.write(file, Files.readAllBytes(jar.path()));
        io.using(vocabulary.own(language)).say("pack.done", file.toString());
        return Exit.DONE;
    }
}
