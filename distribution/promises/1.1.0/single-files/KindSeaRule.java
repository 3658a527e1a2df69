// A rule to start from: each player may cheer once. Its texts come first, and one language is enough.
// en: name = Kind sea
// en: about = Each player may cheer once.
// en: verb.cheer = cheer — keep your spirits up
// en: cheer = Cheer
// en: cheer.how = Cheer, if you like.
// en: cheered = {0} cheers.
// en: hoarse = You have cheered already.
// uk: name = Kind sea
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
import org.arkush.seabattle.*;

public class KindSeaRule implements HouseRule {
    static final Memory<List<Seat>> CHEERED = Memory.startingWith(List.of());
    static final Prompt CHEER = Prompt.of("cheer", Text.of("kind-sea.cheer"), new Input.None()).inPlainSight();

    @Override public RuleInfo info() { return RuleInfo.of("kind-sea", "sea-battle"); }

    @Override public void amend(Amendments rules, Options options) {
        // To change the game itself, pass one of its questions to rules.replace or rules.adjust:
        //   org.arkush.seabattle.SeaBattle.SHIPS, a Term<Seat, List<Integer>>: which ships a side has
        //   org.arkush.seabattle.SeaBattle.HULLS, a Term<Integer, Hulls>: what shapes a ship may have
        //   org.arkush.seabattle.SeaBattle.TOUCHES, a Term<Integer, Touching>: how closely a ship may lie to others
        //   org.arkush.seabattle.SeaBattle.MAY_LIE, a Term<Piece, Boolean>: where a ship may lie
        //   org.arkush.seabattle.SeaBattle.VITAL, a Term<Piece, List<Cell>>: which cells sink a ship at one hit
        //   org.arkush.seabattle.SeaBattle.SINKS, a Term<Ship, Boolean>: what sinks a ship
        //   org.arkush.seabattle.SeaBattle.STRIKES, a Ruling<Shot, Optional<Ship>>: what a shot does to a ship
        //   org.arkush.seabattle.SeaBattle.SHOOTS_TWICE, a Term<Seat, Boolean>: whether a cell can be shot at twice
        //   org.arkush.seabattle.SeaBattle.OPEN_CELLS, a Term<BattleView.Chart, List<Cell>>: which cells can be fired at
        //   org.arkush.seabattle.SeaBattle.NEXT, a Ruling<Seat, Seat>: whose turn comes next
        //   org.arkush.seabattle.SeaBattle.SHOTS_IN_TURN, a Ruling<Turn, Integer>: how many shots a turn has
        //   org.arkush.seabattle.SeaBattle.ANSWER, a Ruling<Shot, Answer>: how a shot is answered
        //   org.arkush.seabattle.SeaBattle.EARNS_ANOTHER, a Ruling<Shot, Boolean>: whether a shot earns another
        //   org.arkush.seabattle.SeaBattle.OUTCOME, a Ruling<Battle, Optional<Status.Over>>: who wins

        rules.offer((seat, now) -> now.recall(CHEERED).contains(seat) ? Optional.empty() : Optional.of(CHEER));
        rules.add("cheer", (seat, move, now) -> {
            if (now.recall(CHEERED).contains(seat)) throw new Refusal("kind-sea.hoarse");
            return List.of(
                    CHEERED.becomes(Immutables.plus(now.recall(CHEERED), seat)),
                    Event.of("cheered", seat).told(Audience.EVERYONE, Text.of("kind-sea.cheered", seat)));
        });
    }
}
