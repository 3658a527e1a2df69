package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.core.installing.Installer;
import org.arkush.core.installing.Planner;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.core.plugins.PluginChange;
import org.arkush.core.threads.Waits;
import org.arkush.core.words.Vocabulary;
import org.arkush.engine.checks.Check;
import org.arkush.engine.checks.Checks;
import org.arkush.engine.checks.Finding;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginSet;
import org.arkush.engine.plugins.PluginTexts;
import org.arkush.engine.sources.PluginSources;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.Variant;
import org.arkush.engine.variants.VariantFile;
import org.arkush.engine.variants.VariantLine;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.TextFile;
import org.arkush.engine.words.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * {@code arkush check}: tests a variant file, or a plugin's jar or sources, beside the installed plugins, and installs
 * nothing.
 */
@Command(name = "check")
final class CheckCommand implements Callable<Integer> {
    @Parameters(paramLabel = "PATH")
    String file = "";

    @Mixin
    Consent consent = new Consent();

    @Option(names = "--records", paramLabel = "PATH")
    List<String> records = new ArrayList<>();

    private final CommandIo io;
    private final Language language;
    private final Vocabulary vocabulary;
    private final Waits waits;
    private final LoadedPlugins plugins;
    private final Planner planner;
    private final Installer installer;
    private final PluginDialogue dialogue;
    private final RecordCheck recordCheck;
    private final PackCheck packCheck;
    private final Provider<Library> library;

    @Inject
    CheckCommand(
            CommandIo io,
            Language language,
            Vocabulary vocabulary,
            Waits waits,
            LoadedPlugins plugins,
            Planner planner,
            Installer installer,
            PluginDialogue dialogue,
            RecordCheck recordCheck,
            PackCheck packCheck,
            Provider<Library> library) {
        this.io = io;
        this.language = language;
        this.vocabulary = vocabulary;
        this.waits = waits;
        this.plugins = plugins;
        this.planner = planner;
        this.installer = installer;
        this.dialogue = dialogue;
        this.recordCheck = recordCheck;
        this.packCheck = packCheck;
        this.library = library;
    }

    @Override
    public Integer call() throws IOException {
        return file.toLowerCase(Locale.ROOT).endsWith(".jar") || PluginSources.are(Shell.path(file), file)
                ? checkJar()
                : checkVariant();
    }

    private int checkVariant() throws IOException {
        if (!records.isEmpty()) {
            throw new Refusal("check.records.not-for-variants");
        }
        Variant variant =
                library.get().resolve(VariantFile.read(VariantLine.unpack(io.read(file, VariantFile.MOST_BYTES))));
        PluginSet current = plugins.current();
        return report(checksOn(current).variant(variant), current);
    }

    private int checkJar() throws IOException {
        List<TextFile> toReplay = records.stream()
                .flatMap(path -> RecordCheck.read(path).stream())
                .toList();
        PluginChange planned = planner.installFile(Shell.path(file), file);
        PluginJar jar = planned.added().get(planned.added().size() - 1);
        PluginTexts texts = PluginTexts.inJar(jar.path());
        if (texts.isAPack()) {
            return packCheck.report(texts.translations());
        }
        PluginChange change = dialogue.agreed(planned, consent);
        PluginSet trial = plugins.tryOut(change);
        try {
            installer.requireStarted(change, trial);
        } catch (Refusal refusal) {
            throw new Exit.Refused(refusal.reason());
        }
        int status = report(checksOn(trial).plugin(jar.plugin()), trial);
        // A plugin that has failed may be one that never returns.
        return status == Exit.DONE ? replay(toReplay, trial) : status;
    }

    private int replay(List<TextFile> files, PluginSet trial) {
        Words words = vocabulary.of(trial.catalogue(), language);
        int status = Exit.DONE;
        for (TextFile record : files) {
            RecordCheck.Verdict verdict =
                    recordCheck.judge(record, library.get().with(trial.catalogue(), List.of()));
            io.print((verdict.passed() ? "✓ " : "✗ ") + words.say(verdict.text()));
            status = verdict.passed() ? status : Exit.REFUSED;
        }
        return status;
    }

    private Checks checksOn(PluginSet set) {

        Words words = vocabulary.own(language);
        return new Checks(
                new Library(set.catalogue(), List.of()),
                set.startedJars(),
                waits.checkStep(),
                step -> io.using(words).warn(Text.verbatim("… " + words.say(step))));
    }

    /** A match stops at its first fault, so with any failure the other checks are not called passed. */
    private int report(Checks checks, PluginSet set) throws IOException {
        List<Finding> findings = checks.findings();
        Words words = vocabulary.of(set.catalogue(), language);
        if (findings.isEmpty()) {
            checks.tried().forEach(check -> io.print("✓ " + words.say(check.claim())));
            if (!checks.tried().contains(Check.SETUP) && !checks.tried().contains(Check.BOTS)) {
                io.print(words.say("check.nothing-played"));
            }
        }
        for (Finding finding : findings) {
            print(finding, words);
        }
        checks.warnings().forEach(warning -> io.print("! " + words.say(warning)));
        io.print(words.say(checks.summary()));
        return findings.isEmpty() ? Exit.DONE : Exit.REFUSED;
    }

    private void print(Finding finding, Words words) throws IOException {
        io.print("✗ " + words.say(finding.check().claim()));
        io.print("  " + words.say(finding.detail()));
        io.print("  " + words.say(finding.check().advice()));
        if (finding.record().isPresent()) {
            Path record = Files.createTempFile("arkush-check-", ".txt");
            Files.writeString(record, finding.record().get());
            io.print("  " + words.say("check.record", record.toString()));
        }
    }
}
