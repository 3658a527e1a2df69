package org.arkush.engine.setup;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Bot;
import org.arkush.api.Text;
import org.arkush.api.open.OpenGames;
import org.arkush.api.open.Solver;
import org.arkush.api.rules.Question;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Panel;
import org.arkush.api.scene.Scene;
import org.arkush.engine.plugins.InstalledRule;

/** Decides whether what a game or a bot takes for granted still holds under a match's house rules and formulas. */
public record Assumptions(Setup setup) {
    /** The keys that {@link Text#assuming} and {@link Text#usually} give a sentence. */
    private static final String ASSUMING = "assuming";

    private static final List<String> MARKED = List.of(ASSUMING, "usually");

    private static final String WITH_EXCEPTIONS = "with-exceptions";

    public boolean holdFor(Bot<?> bot) {
        if (bot instanceof Solver solver) {
            return setup.rules().stream().map(InstalledRule::id).toList().containsAll(solver.rules())
                    && setup.rulebook().changesPlayOnlyBy(solver.rules());
        }
        return !setup.isAmended(OpenGames.OUTCOME) && bot.assumes().stream().noneMatch(setup::isAmended);
    }

    /** Leaves out the status lines and the marks that no longer hold. */
    public Scene applyTo(Scene scene) {
        List<Panel> panels = scene.panels().stream()
                .map(panel -> panel instanceof GridPanel grid ? applyTo(grid) : panel)
                .toList();
        return new Scene(panels, applyTo(scene.status()), scene.prompts());
    }

    /** A mark cannot warn of exceptions, so it is left out if there are any. */
    private GridPanel applyTo(GridPanel grid) {
        if (grid.marks().stream().noneMatch(mark -> mark.label().key().equals(ASSUMING))) {
            return grid;
        }
        List<GridMark> marks = grid.marks().stream()
                .flatMap(mark -> applyTo(mark.label())
                        .filter(label -> !label.key().equals(WITH_EXCEPTIONS))
                        .map(label -> new GridMark(mark.place(), mark.figure(), mark.ink(), label))
                        .stream())
                .toList();
        return new GridPanel(grid.id(), grid.title(), grid.grid(), marks, grid.tallies(), grid.lattice());
    }

    /** Leaves out the sentences that no longer hold, and adds a warning to those that have exceptions. */
    public List<Text> applyTo(List<Text> sentences) {
        return sentences.stream()
                .flatMap(sentence -> applyTo(sentence).stream())
                .toList();
    }

    /** A sentence is also left out if one that it quotes is. */
    private Optional<Text> applyTo(Text sentence) {
        if (MARKED.contains(sentence.key())
                && sentence.arguments().get(0) instanceof Text bare
                && sentence.arguments().get(1) instanceof List<?> listed) {
            List<Question<?, ?, ?>> questions =
                    listed.stream().<Question<?, ?, ?>>map(Question.class::cast).toList();
            if (sentence.key().equals(ASSUMING) && !questions.stream().allMatch(setup::isStandard)) {
                return Optional.empty();
            }
            boolean hasExceptions = questions.stream().anyMatch(setup::isAmended);
            return applyTo(bare).map(text -> hasExceptions ? Text.of(WITH_EXCEPTIONS, text) : text);
        }
        List<Object> arguments = new ArrayList<>();
        for (Object argument : sentence.arguments()) {
            Optional<?> kept = argument instanceof Text quoted ? applyTo(quoted) : Optional.of(argument);
            if (kept.isEmpty()) {
                return Optional.empty();
            }
            arguments.add(kept.get());
        }
        return Optional.of(new Text(sentence.key(), arguments));
    }
}
