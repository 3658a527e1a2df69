package org.arkush.pencilwarsextras;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.Memory;
import org.arkush.api.rules.RuleInfo;
import org.arkush.api.rules.Situation;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.SheetMark;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Shape;
import org.arkush.api.sheet.Token;
import org.arkush.foldedsheet.Contact;
import org.arkush.foldedsheet.Muster;
import org.arkush.foldedsheet.Placed;
import org.arkush.foldedsheet.Sheet;
import org.arkush.pencilwars.Attack;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Skirmish;
import org.pf4j.Extension;

/** Each side has a fort that heals the soldiers who stand by it, until it is razed. */
@Extension
public final class Fort implements HouseRule {
    private static final int ATTACKS_TO_RAZE = 3;
    private static final Shape GROUNDS = Shape.ring(0, 0, 30);
    private static final Shape TOWER = Shape.area(
            -8, 9, -8, -9, -4.8, -9, -4.8, -6, -1.6, -6, -1.6, -9, 1.6, -9, 1.6, -6, 4.8, -6, 4.8, -9, 8, -9, 8, 9, 2.5,
            9, 2.5, 3, -2.5, 3, -2.5, 9);
    private static final Token FORT =
            new Token("fort", Text.of("fort.token"), Box.sized(30, 30), List.of(GROUNDS, TOWER), false);
    /** The side of the fort that each attack so far has touched. */
    private static final Memory<List<Seat>> BLOWS = Memory.startingWith(List.of());

    @Override
    public RuleInfo info() {
        return RuleInfo.of("fort", PencilWars.ID);
    }

    @Override
    public void amend(Amendments rules, Options options) {
        rules.adjust(
                PencilWars.LANDMARKS,
                (seat, others, terms) ->
                        Stream.concat(others.stream(), Stream.of(FORT)).toList());
        rules.react(PencilWars.FOLDED, (event, now) -> takeBlows(now));
        rules.react(PencilWars.TURN_STARTS, (event, now) -> heal(event.seat(), now));
        rules.draw(
                (now, viewer) -> fortsIn(now.state(Skirmish.class).muster().seenBy(viewer))
                        .map(fort -> mark(fort, strengthOf(fort, now.recall(BLOWS)), viewer))
                        .toList(),
                (marks, scene) -> scene.withSheetMarks(Sheet.PANEL, marks));
    }

    private static List<Action> takeBlows(Situation now) {
        Skirmish skirmish = now.state(Skirmish.class);
        List<Seat> blows = new ArrayList<>(now.recall(BLOWS));
        List<Action> actions = new ArrayList<>();
        for (Placed fort : fortsIn(skirmish.muster()).toList()) {
            for (Attack attack :
                    skirmish.landed().stream().map(Attack.Landed::landed).toList()) {
                if (strengthOf(fort, blows) > 0
                        && !attack.by().side().equals(fort.side())
                        && Contact.between(attack.ink(), List.of(groundsOf(fort)))) {
                    blows.add(fort.side());
                    String outcome = strengthOf(fort, blows) == 0 ? "razed" : "struck";
                    actions.add(Event.of("fort-" + outcome, fort.side())
                            .told(Audience.EVERYONE, Text.of("fort." + outcome, fort.side())));
                }
            }
        }
        actions.add(BLOWS.becomes(List.copyOf(blows)));
        return actions;
    }

    private static List<Action> heal(Seat side, Situation now) {
        Skirmish skirmish = now.state(Skirmish.class);
        return fortsIn(skirmish.muster())
                .filter(fort -> fort.side().equals(side) && strengthOf(fort, now.recall(BLOWS)) > 0)
                .flatMap(fort -> skirmish.living(side).stream()
                        .filter(soldier -> soldier.health() < soldier.troop().health()
                                && Contact.between(groundsOf(fort), soldier.box())))
                .flatMap(soldier -> Stream.of(
                        PencilWars.heal(soldier, 1),
                        Event.of("healed", side)
                                .with("soldier", soldier.id())
                                .told(
                                        Audience.EVERYONE,
                                        Text.of(
                                                "fort.healed",
                                                side,
                                                soldier.recruit().name()))))
                .toList();
    }

    private static SheetMark mark(Placed fort, int strength, Viewer viewer) {
        Ink ink = strength > 0 ? Sheet.inkOf(fort.side(), viewer) : Ink.HINT;
        return SheetMark.of(fort.shapes(), ink, Text.of("fort.mark", strength, Sheet.roughly(fort.at())))
                .captioned(fort.at().shifted(0, 12), strength > 0 ? "♥" + strength : "×", 6);
    }

    private static Stream<Placed> fortsIn(Muster muster) {
        return muster.placed().stream().filter(placed -> placed.token().equals(FORT));
    }

    private static Shape groundsOf(Placed fort) {
        return Shape.allAt(fort.at(), List.of(GROUNDS)).get(0);
    }

    private static int strengthOf(Placed fort, List<Seat> blows) {
        return ATTACKS_TO_RAZE - Collections.frequency(blows, fort.side());
    }
}
