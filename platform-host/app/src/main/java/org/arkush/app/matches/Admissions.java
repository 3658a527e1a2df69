package org.arkush.app.matches;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.app.store.Company;
import org.arkush.app.store.Company.Link;
import org.arkush.app.store.Company.Member;

/** The rules for links: who may make one, and what following one does. */
public final class Admissions {
    /** Players, their other devices and watchers together. An invited friend gets their seat all the same. */
    public static final int MOST_MEMBERS = 200;

    private Admissions() {}

    /** Lets whoever knows the secret behind this hash in. */
    public static void offer(Match match, Member maker, Link.Kind kind, String hash) {
        if (maker.watching() || (kind == Link.Kind.SEAT && maker.seats().isEmpty())) {
            throw new Refusal("match.only-watching");
        } else if (kind == Link.Kind.INVITE && freeSeats(match, match.company()).isEmpty()) {
            throw new Refusal("match.no-free-seat");
        }
        match.revise(company -> company.with(hash, new Link(kind, kind == Link.Kind.SEAT ? maker.seats() : List.of())));
    }

    /**
     * Follows a link. Somebody who plays in the match already keeps the seats that they have.
     *
     * @param name with which to take a seat by invitation. Without it, or with no seat left, the visitor only watches
     */
    public static Member admit(Match match, Link link, String visitor, Optional<String> name) {
        return match.revise(company -> admitted(match, company, link, visitor, name))
                .member(visitor)
                .orElseThrow();
    }

    public static void rename(Match match, Seat seat, String name) {
        match.revise(company -> company.naming(seat, name));
    }

    /** Nobody can join a match that has ended. */
    public static List<Seat> freeSeats(Match match, Company company) {
        return match.progress().position().status().isOver() ? List.of() : company.free();
    }

    private static Company admitted(Match match, Company company, Link link, String visitor, Optional<String> name) {
        Optional<Member> known = company.member(visitor);
        if (known.filter(member -> !member.seats().isEmpty()).isPresent()) {
            return company;
        } else if (link.kind() == Link.Kind.SEAT) {
            return adding(new Member(visitor, link.seats(), false), company);
        }
        List<Seat> free = freeSeats(match, company);
        if (link.kind() == Link.Kind.INVITE && name.isPresent() && !free.isEmpty()) {
            return company.with(new Member(visitor, free.subList(0, 1), false)).naming(free.get(0), name.get());
        }
        return known.isPresent() ? company : adding(Member.watcher(visitor), company);
    }

    static Company adding(Member member, Company company) {
        if (company.members().size() >= MOST_MEMBERS) {
            throw new Refusal("match.crowded", MOST_MEMBERS);
        }
        return company.with(member);
    }
}
