package org.arkush.engine.setup;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.options.BadValue;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.words.TextFile;

/**
 * The changes that a file makes to a base proposal, with their line numbers, so that an error can name its line.
 *
 * @param baseLine where the file names its base
 */
public record ProposalSource(TextFile file, int baseLine, List<Part> parts) {
    /** Tracing tries the set-up once for each part, so it looks at this many at most. */
    private static final int MOST_TRACED = 40;

    /** One line's change: either an option that it sets, or another change, which is applied before all options. */
    public record Part(int line, Map<String, String> setting, UnaryOperator<Proposal> change) {
        public Part(int line, UnaryOperator<Proposal> change) {
            this(line, Map.of(), change);
        }

        public static Part rule(int line, String id) {
            return new Part(line, proposal -> proposal.with(List.of(id), Map.of()));
        }

        public static Part setting(int line, String key, String value) {
            return new Part(line, Map.of(key, value), UnaryOperator.identity());
        }
    }

    /** Applies the changes to the base and checks the result. A refusal names the file and the line. */
    public Proposal on(Proposal base, Catalogue catalogue) {
        Optional<Refusal> fault = faultOf(base, parts, catalogue);
        if (fault.isPresent()) {
            Text cause = fault.get().reason();
            throw file.faultAt(
                    fault.filter(BadValue.class::isInstance)
                            .flatMap(bad -> lineOf(((BadValue) bad).key()))
                            .orElseGet(() -> lineToBlame(cause, base, catalogue)),
                    cause);
        }
        return apply(base, parts);
    }

    /** Finds the line that sets this key. For a field that a piece lacks, finds the piece's first line. */
    private Optional<Integer> lineOf(String key) {
        String piece = key.substring(0, key.lastIndexOf('.') + 1);
        return Stream.<Predicate<String>>of(
                        key::equals,
                        other -> key.equals(Setting.shared(other)),
                        other -> piece.indexOf('.') < piece.length() - 1
                                && Setting.shared(other).startsWith(piece))
                .flatMap(sets -> parts.stream()
                        .filter(part -> part.setting().keySet().stream().anyMatch(sets)))
                .map(Part::line)
                .findFirst();
    }

    /** Finds the last line whose removal fixes the set-up, or else the last whose removal changes the error. */
    private int lineToBlame(Text fault, Proposal base, Catalogue catalogue) {
        int suspect = 0;
        for (int index = Math.min(parts.size(), MOST_TRACED) - 1; index >= 0; index--) {
            List<Part> others = new ArrayList<>(parts);
            Part leftOut = others.remove(index);
            Optional<Text> remaining = faultOf(base, others, catalogue).map(Refusal::reason);
            if (remaining.isEmpty()) {
                return leftOut.line();
            }
            if (suspect == 0 && !remaining.get().equals(fault)) {
                suspect = leftOut.line();
            }
        }
        return suspect == 0 ? baseLine : suspect;
    }

    private static Optional<Refusal> faultOf(Proposal base, List<Part> parts, Catalogue catalogue) {
        try {
            Setup.of(apply(base, parts), catalogue);
            return Optional.empty();
        } catch (Refusal refusal) {
            return Optional.of(refusal);
        }
    }

    private static Proposal apply(Proposal base, List<Part> parts) {
        Proposal proposal = base;
        Map<String, String> settings = new LinkedHashMap<>();
        for (Part part : parts) {
            proposal = part.change().apply(proposal);
            settings.putAll(part.setting());
        }
        return proposal.with(List.of(), settings);
    }
}
