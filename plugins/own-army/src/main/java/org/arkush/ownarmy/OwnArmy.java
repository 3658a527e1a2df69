package org.arkush.ownarmy;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.Consultation;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;
import org.arkush.api.rules.Situation;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.api.sheet.Drawing;
import org.arkush.api.sheet.Token;
import org.arkush.paperwar.PaperWar;
import org.arkush.paperwar.War;
import org.arkush.paperwar.WarView;
import org.pf4j.Extension;

/** Until it is ready, a side may draw any kind of unit freehand, and what it drew is what can be hit. */
@Extension
public final class OwnArmy implements HouseRule {
    private static final String DRAW = "draw";
    private static final String STOCK = "stock";
    private static final String DREW = "drew";

    @Override
    public RuleInfo info() {
        return RuleInfo.of("own-army", PaperWar.ID);
    }

    @Override
    public void amend(Amendments rules, Options options) {
        rules.require(terms -> {
            if (terms.seats().stream()
                    .allMatch(side ->
                            drawable(PaperWar.kindsOf(side, terms), terms).isEmpty())) {
                throw new Refusal("own-army.nothing-to-draw");
            }
        });
        PaperWar.addSetUpStep(rules, DRAW, OwnArmy::prompts, OwnArmy::draw);
        rules.advise(OwnArmy::advise);
    }

    private static List<Action> draw(Seat side, Move move, Situation now) {
        Move kindAndRest = Move.of(move.details());
        Token kind = kindCalled(kindAndRest.verb(), drawable(side, now.state(War.class), now));
        boolean stock = kindAndRest.says(STOCK);
        Drawing drawing = stock ? Drawing.NONE : Freehand.read(kindAndRest.details());
        return List.of(
                new Move(DRAW, kind.id() + " " + (stock ? STOCK : drawing.path())),
                PaperWar.redraw(side, kind, Freehand.fitted(drawing, kind)),
                Event.of(DREW, side)
                        .with("unit", kind.id())
                        .told(
                                Audience.only(side),
                                Text.of(stock ? "own-army.kept-stock" : "own-army.drew", side, kind.name())));
    }

    private static Token kindCalled(String id, List<Token> kinds) {
        return kinds.stream()
                .filter(kind -> kind.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        "own-army.which-unit", kinds.stream().map(Token::id).collect(Collectors.joining(", "))));
    }

    private static List<Prompt> prompts(Seat side, Situation now) {
        War war = now.state(War.class);
        List<Token> kinds = drawable(side, war, now);
        List<Prompt> pads = kinds.stream()
                .map(kind -> Prompt.of(
                        DRAW,
                        Text.of("own-army.draw", kind.name()),
                        Freehand.padFor(kind, now.ask(PaperWar.WEAK_SPOT, kind))))
                .toList();
        List<Input.Choice.Item> redrawn = kinds.stream()
                .filter(kind -> war.muster().looks().isRedrawn(side, kind))
                .map(kind -> new Input.Choice.Item(kind.id() + " " + STOCK, Text.of("own-army.stock.of", kind.name())))
                .toList();
        return redrawn.isEmpty()
                ? pads
                : Immutables.plus(pads, Prompt.of(DRAW, Text.of("own-army.stock"), new Input.Choice(redrawn)));
    }

    /** The computer redraws only one kind, so that nobody has to wait for it. */
    private static Optional<Move> advise(Consultation computer) {
        War war = computer.view(WarView.class).war();
        return computer.prompt(DRAW)
                .filter(pad -> drawable(computer.seat(), war, computer.terms()).stream()
                        .noneMatch(kind -> war.muster().looks().isRedrawn(computer.seat(), kind)))
                .map(pad -> pad.suggest(computer.dice()));
    }

    private static List<Token> drawable(Seat side, War war, Terms terms) {
        return drawable(war.armyOf(side, terms).kinds(), terms);
    }

    /**
     * The kinds that may be redrawn. If another rule decides what harms a kind, a drawing of it would mislead, so it is
     * left out.
     */
    private static List<Token> drawable(List<Token> kinds, Terms terms) {
        return Immutables.only(kinds, kind -> terms.isStandard(PaperWar.HARMS.about(kind)));
    }
}
