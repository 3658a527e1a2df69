// A rule to start from: each player may cheer once. Its texts come first, and one language is enough.
// en: name = Strong walls
// en: about = Each player may cheer once.
// en: verb.cheer = cheer — keep your spirits up
// en: cheer = Cheer
// en: cheer.how = Cheer, if you like.
// en: cheered = {0} cheers.
// en: hoarse = You have cheered already.
// uk: name = Strong walls
// uk: about = Кожен гравець може один раз гукнути «ура».
// uk: verb.cheer = cheer — підбадьоритися
// uk: cheer = Ура!
// uk: cheer.how = Гукніть «ура», якщо хочете.
// uk: cheered = {0} гукає «ура».
// uk: hoarse = Ви вже гукали.
// version: 1.0.0

import java.util.*;
import org.arkush.api.*;
import org.arkush.api.grid.*;
import org.arkush.api.options.*;
import org.arkush.api.rules.*;
import org.arkush.api.scene.*;
import org.arkush.paperwar.*;
import org.arkush.foldedsheet.*;

public class StrongWallsRule implements HouseRule {
    static final Memory<List<Seat>> CHEERED = Memory.startingWith(List.of());
    static final Prompt CHEER = Prompt.of("cheer", Text.of("strong-walls.cheer"), new Input.None()).inPlainSight();

    @Override public RuleInfo info() { return RuleInfo.of("strong-walls", "paper-war"); }

    @Override public void amend(Amendments rules, Options options) {
        // To change the game itself, pass one of its questions to rules.replace or rules.adjust:
        //   org.arkush.paperwar.PaperWar.UNITS, a Term<Seat, List<Token>>: which units a side has
        //   org.arkush.paperwar.PaperWar.HITS_TO_DESTROY, a Term<Token, Integer>: how many hits destroy a unit
        //   org.arkush.paperwar.PaperWar.WEAK_SPOT, a Term<Token, List<Shape>>: where a unit’s weak spot is
        //   org.arkush.paperwar.PaperWar.SHOTS_IN_TURN, a Ruling<WarTurn, Integer>: how many shots a turn has
        //   org.arkush.paperwar.PaperWar.DOT_SIZE, a Ruling<WarTurn, Double>: how big a dot is
        //   org.arkush.paperwar.PaperWar.LANDS, a Ruling<Dot, Point>: where a dot prints
        //   org.arkush.paperwar.PaperWar.HARMS, a Ruling<Blow, Boolean>: whether a dot harms a unit
        //   org.arkush.paperwar.PaperWar.NEXT, a Ruling<Seat, Seat>: whose turn comes next
        //   org.arkush.paperwar.PaperWar.AIM, a Term<Token, Point>: where on a unit the computer aims
        //   org.arkush.paperwar.PaperWar.WORTH, a Term<Token, Integer>: which units the computer aims at first
        //   org.arkush.paperwar.PaperWar.EARNS_ANOTHER, a Ruling<Dot, Boolean>: whether a shot earns another
        //   org.arkush.paperwar.PaperWar.OUTCOME, a Ruling<War, Optional<Status.Over>>: who wins

        rules.offer((seat, now) -> now.recall(CHEERED).contains(seat) ? Optional.empty() : Optional.of(CHEER));
        rules.add("cheer", (seat, move, now) -> {
            if (now.recall(CHEERED).contains(seat)) throw new Refusal("strong-walls.hoarse");
            return List.of(
                    CHEERED.becomes(Immutables.plus(now.recall(CHEERED), seat)),
                    Event.of("cheered", seat).told(Audience.EVERYONE, Text.of("strong-walls.cheered", seat)));
        });
    }
}
