package org.arkush.core.matches;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.core.storage.Participants;
import org.arkush.core.storage.Participants.Link;
import org.arkush.core.storage.Participants.Member;

/** The rules for links: who may make one, and what following one does. */
public final class Admissions {
    /** Players, their other devices and watchers together. An invited friend gets their seat all the same. */
    public static final int MOST_MEMBERS = 200;

    private Admissions() {}

    /** Lets whoever knows the secret behind this hash in. */
    public static void offer(Match match, Member maker, Link.Kind kind, String hash) {
        if (maker.watching() || (kind == Link.Kind.SEAT && maker.seats().isEmpty())) {
            throw new Refusal("match.only-watching");
        } else if (kind == Link.Kind.INVITE
                && freeSeats(match, match.participants()).isEmpty()) {
            throw new Refusal("match.no-free-seat");
        }
        match.revise(participants ->
                participants.with(hash, new Link(kind, kind == Link.Kind.SEAT ? maker.seats() : List.of())));
    }

    /**
     * Follows a link. Somebody who plays in the match already keeps the seats that they have.
     *
     * @param name with which to take a seat by invitation. Without it, or with no seat left, the visitor only watches
     */
    public static Member admit(Match match, Link link, String visitor, Optional<String> name) {
        return match.revise(participants -> admitted(match, participants, link, visitor, name))
                .member(visitor)
                .orElseThrow();
    }

    public static void rename(Match match, Seat seat, String name) {
        match.revise(participants -> participants.naming(seat, name));
    }

    /** Nobody can join a match that has ended. */
    public static List<Seat> freeSeats(Match match, Participants participants) {
        return match.progress().position().status().isOver() ? List.of() : participants.free();
    }

    private static Participants admitted(
            Match match, Participants participants, Link link, String visitor, Optional<String> name) {
        Optional<Member> known = participants.member(visitor);
        if (known.filter(member -> !member.seats().isEmpty()).isPresent()) {
            return participants;
        } else if (link.kind() == Link.Kind.SEAT) {
            return adding(new Member(visitor, link.seats(), false), participants);
        }
        List<Seat> free = freeSeats(match, participants);
        if (link.kind() == Link.Kind.INVITE && name.isPresent() && !free.isEmpty()) {
            return participants
                    .with(new Member(visitor, free.subList(0, 1), false))
                    .naming(free.get(0), name.get());
        }
        return known.isPresent() ? participants : adding(Member.watcher(visitor), participants);
    }

    static Participants adding(Member member, Participants participants) {
        if (participants.members().size() >= MOST_MEMBERS) {
            throw new Refusal("match.crowded", MOST_MEMBERS);
        }
        return participants.with(member);
    }
}
