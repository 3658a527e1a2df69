package org.arkush.app.cli;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import jakarta.inject.Inject;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.arkush.api.Text;
import org.arkush.core.words.Originals;
import org.arkush.engine.words.Coverage;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Messages;

/** What {@code arkush check} says of a language pack. A broken text fails it, and a missing one does not. */
final class PackCheck {
    private static final int MOST_NAMED = 10;

    private final CommandIo io;
    private final Originals originals;

    @Inject
    PackCheck(CommandIo io, Originals originals) {
        this.io = io;
        this.originals = originals;
    }

    int report(Messages pack) {
        Map<String, Messages> parts = originals.byPart();
        boolean sound = true;
        for (Language language : pack.languages()) {
            sound &= report(pack, language, parts);
            reportUnknownKeys(pack.in(language).keySet(), parts);
        }
        return sound ? Exit.DONE : Exit.REFUSED;
    }

    private boolean report(Messages pack, Language language, Map<String, Messages> parts) {
        Map<String, Coverage> byPart =
                new LinkedHashMap<>(Maps.transformValues(parts, texts -> Coverage.of(pack, language, texts)));
        Coverage whole = byPart.values().stream().reduce(Coverage.NONE, Coverage::and);
        io.say(whole.summaryFor(language.code()));
        byPart.forEach((part, coverage) -> {
            if (coverage.translated() < coverage.total()) {
                print("  ", coverage.summaryFor(part));
            }
        });
        whole.faults().forEach(fault -> print("✗ ", fault));
        io.say("check.pack.broken", whole.faults().size());
        return whole.faults().isEmpty();
    }

    private void reportUnknownKeys(Set<String> keys, Map<String, Messages> parts) {
        Set<String> unknown = new TreeSet<>(keys);
        parts.values().stream().flatMap(Messages::keys).forEach(unknown::remove);
        if (!unknown.isEmpty()) {
            String named = String.join(", ", Iterables.limit(unknown, MOST_NAMED));
            print(
                    "! ",
                    Text.of("check.pack.unknown", unknown.size(), unknown.size() > MOST_NAMED ? named + ", …" : named));
        }
    }

    private void print(String sign, Text text) {
        io.print(sign + io.words().say(text));
    }
}
