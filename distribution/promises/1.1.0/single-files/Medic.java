// en: name = Medic
// en: about = Each side has an unarmed medic. In place of attacking, it gives 1 health to a comrade within 100 mm.
// en: troop = medic
// en: verb.heal = heal SOLDIER — have the medic heal a comrade
// en: heal = Heal
// en: heal.how = Choose whom the medic heals.
// en: healed = {0}: the medic heals the {1}.
// en: cannot = The medic cannot heal “{0}” now.
// uk: name = Санітар
// uk: about = У кожного є санітар без зброї. Замість атаки він додає 1 здоров’я товаришеві не далі ніж за 100 мм.
// uk: troop = санітар
// uk: verb.heal = heal ВОЯК — санітар лікує товариша
// uk: heal = Лікувати
// uk: heal.how = Виберіть, кого вилікує санітар.
// uk: healed = {0}: санітар лікує ({1}).
// uk: cannot = Санітар зараз не може лікувати «{0}».
import java.util.*;
import org.arkush.api.*;
import org.arkush.api.options.*;
import org.arkush.api.rules.*;
import org.arkush.api.scene.*;
import org.arkush.pencilwars.*;

public class Medic implements HouseRule {
    static final Recruit MEDIC = new Recruit("m1", Troop.unarmed(Text.of("medic.troop"), 2, 40));

    @Override public RuleInfo info() { return RuleInfo.of("medic", PencilWars.ID); }

    @Override public void amend(Amendments rules, Options options) {
        rules.adjust(PencilWars.ARMY, (seat, army, terms) -> Immutables.plus(army, MEDIC));
        rules.add("heal", (seat, move, now) -> {
            Soldier patient = patients(seat, now).stream().filter(soldier -> move.says(soldier.id())).findFirst()
                    .orElseThrow(() -> new Refusal("medic.cannot", move.details()));
            Text told = Text.of("medic.healed", seat, patient.recruit().name());
            return List.of(PencilWars.spendAttack(medic(seat, now).orElseThrow()), PencilWars.heal(patient, 1),
                    Event.of("healed", seat).with("soldier", patient.id()).told(Audience.EVERYONE, told));
        });
        rules.offer((seat, now) -> Optional.of(patients(seat, now)).filter(all -> !all.isEmpty())
                .map(all -> all.stream().map(each -> new Input.Choice.Item(each.id(), each.recruit().name())).toList())
                .map(items -> Prompt.of("heal", Text.of("medic.heal"), new Input.Choice(items)))
                .map(heal -> now.ask(PencilWars.ORDERS_UNSEEN, seat) ? heal : heal.inPlainSight()));
        rules.advise(bot -> bot.prompt("heal").map(heal -> heal.suggest(bot.dice())));
    }

    static Optional<Soldier> medic(Seat seat, Situation now) {
        Skirmish skirmish = now.state(Skirmish.class);
        return skirmish.ordersOf(seat).flatMap(orders -> skirmish.living(seat).stream()
                .filter(soldier -> soldier.recruit().equals(MEDIC) && orders.hasAttackFor(soldier)).findFirst());
    }

    static List<Soldier> patients(Seat seat, Situation now) {
        return medic(seat, now).stream().flatMap(medic -> now.state(Skirmish.class).living(seat).stream()
                .filter(other -> !other.is(medic) && other.at().isWithin(100, medic.at())))
                .filter(soldier -> soldier.health() < soldier.troop().health()).toList();
    }
}
