package org.arkush.core.tournament;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.core.people.Person;
import org.arkush.core.people.Profile;
import org.arkush.engine.records.PlayerName;

/**
 * The people of a club, and the codes that let them in.
 *
 * @param code empty once the club has met again, in the copy that keeps the earlier meeting
 * @param leaders the ids of the leader's devices
 * @param members in the order that they are seeded
 * @param lastId the highest id that any member has had
 */
public record Roster(String code, List<String> leaders, List<Member> members, int lastId) {
    public static Roster ledBy(Person leader, String code) {
        return new Roster(code, leader.ids(), List.of(), 0);
    }

    public boolean isLedBy(Person person) {
        return !Collections.disjoint(leaders, person.ids());
    }

    public Optional<Member> memberOf(Person person) {
        return members.stream()
                .filter(member -> member.devices().contains(person.id()))
                .findFirst();
    }

    public Optional<Member> awaitedBy(String returnCode) {
        return members.stream()
                .filter(member -> member.returnCode().equals(returnCode))
                .findFirst();
    }

    public Member get(int id) {
        return members.stream()
                .filter(member -> member.id() == id)
                .findFirst()
                .orElseThrow(() -> new Refusal("club.no-member"));
    }

    /** The ids of those who are to be paired. */
    public List<Integer> active() {
        return members.stream().filter(not(Member::withdrawn)).map(Member::id).toList();
    }

    public Set<String> codes() {
        return Stream.concat(Stream.of(code), members.stream().map(Member::returnCode))
                .filter(not(String::isEmpty))
                .collect(toSet());
    }

    /** The ids of all who may see the club. */
    public Set<String> visitors() {
        return Stream.concat(leaders.stream(), members.stream().flatMap(member -> member.devices().stream()))
                .collect(toSet());
    }

    public Roster withCode(String other) {
        return new Roster(other, leaders, members, lastId);
    }

    public Roster withoutCodes() {
        return withCode("")
                .with(members.stream().map(each -> each.awaitedBy("")).toList());
    }

    public Roster joinedBy(Person person, String name) {
        Member member = new Member(lastId + 1, distinct(name, lastId + 1), List.of(person.id()), false, "");
        return new Roster(code, leaders, Immutables.plus(members, member), member.id());
    }

    public Roster renaming(int id, String name) {
        return changing(id, member -> member.named(distinct(name, id)));
    }

    public Roster changing(int id, UnaryOperator<Member> change) {
        Member changed = change.apply(get(id));
        return with(members.stream()
                .map(member -> member.id() == id ? changed : member)
                .toList());
    }

    /** Gives another device all that this person is here, unless it is a member in its own right. */
    public Roster sharing(Person from, Person to) {
        List<String> leading = isLedBy(from) && !isLedBy(to) ? Immutables.plus(leaders, to.id()) : leaders;
        Roster led = new Roster(code, leading, members, lastId);
        return memberOf(from)
                .filter(member -> memberOf(to).isEmpty())
                .map(member -> led.changing(member.id(), same -> same.alsoOn(to.id())))
                .orElse(led);
    }

    Roster with(List<Member> changed) {
        return new Roster(code, leaders, changed, lastId);
    }

    /** A namesake gets a number, as in "Olia 2". */
    private String distinct(String typed, int id) {
        Set<String> taken = members.stream()
                .filter(member -> member.id() != id)
                .map(member -> Profile.keyOf(member.name()))
                .collect(toSet());
        String name = PlayerName.of(typed);
        String numbered = name;
        for (int number = 2; taken.contains(Profile.keyOf(numbered)); number++) {
            String tail = " " + number;
            int kept = Math.min(name.codePointCount(0, name.length()), PlayerName.LONGEST - tail.length());
            numbered = name.substring(0, name.offsetByCodePoints(0, kept)).strip() + tail;
        }
        return numbered;
    }
}
