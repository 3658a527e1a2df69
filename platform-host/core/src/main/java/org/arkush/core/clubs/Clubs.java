package org.arkush.core.clubs;

import com.google.common.util.concurrent.Striped;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.function.UnaryOperator;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Status;
import org.arkush.api.Typed;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.MatchIds;
import org.arkush.core.people.Person;
import org.arkush.core.storage.ClubStore;
import org.arkush.core.tournament.Board;
import org.arkush.core.tournament.Club;
import org.arkush.core.tournament.Meeting;
import org.arkush.core.tournament.Plan;
import org.arkush.core.tournament.Result;
import org.arkush.core.tournament.Roster;

/**
 * Finds clubs and stores their changes. A change is one commit, with the matches that it starts. A result is read from
 * its match whenever the club is, so nothing has to happen as a match ends, and no crash can lose one.
 */
@Singleton
public final class Clubs {
    private static final int MOST_LISTED = 30;

    private final ClubStore store;
    private final ClubMatches matches;
    private final ClubCodes codes;
    private final MatchIds ids;

    /** The store decides a race. These only spare a class that joins all at once from trying over and over. */
    private final Striped<Lock> queues = Striped.lazyWeakLock(1024);

    /** There is no such club, or it is not this person's to see. */
    public static final class Missing extends Refusal {
        Missing() {
            super("club.missing");
        }
    }

    /** A club after a change, and the matches that the change has started. */
    public record Changed(Club club, List<Match> begun) {}

    @Inject
    Clubs(ClubStore store, ClubMatches matches, ClubCodes codes, MatchIds ids) {
        this.store = store;
        this.matches = matches;
        this.codes = codes;
        this.ids = ids;
    }

    public Club found(Person leader, Plan plan) {
        Club club;
        do {
            club = new Club(ids.next(), 0, plan, Roster.ledBy(leader, codes.next()), Meeting.NOT_BEGUN, List.of());
        } while (!store.create(club));
        return club;
    }

    public List<Club> of(Person person) {
        return store.of(person, MOST_LISTED);
    }

    /** The club as it stands now, for its leader or a member. */
    public Club open(String id, Person person) {
        return shownTo(person, current(id));
    }

    static Club shownTo(Person person, Club club) {
        if (!club.roster().isLedBy(person) && club.roster().memberOf(person).isEmpty()) {
            throw new Missing();
        }
        return club;
    }

    /** The club with every result that has come in, and with a knockout's replays started. */
    Club current(String id) {
        Club stored = stored(id);
        Club club = withResults(stored).equals(stored)
                ? stored
                : change(id, same -> same).club();
        if (club.replaysDue().isEmpty()) {
            return club;
        }
        try {
            return change(id, now -> now.with(now.meeting().withReplays(now.replaysDue())))
                    .club();
        } catch (Refusal unplayable) {
            // Its game may be gone. The leader must still see the club, to decide the match.
            return club;
        }
    }

    /** Stores a change, and starts a match for each new board. It is applied again if another process got in first. */
    Changed change(String id, UnaryOperator<Club> change) {
        Lock queue = queues.get(id);
        queue.lock();
        try {
            while (true) {
                Club stored = stored(id);
                Club before = withResults(stored);
                ClubMatches.Dealt dealt = matches.deal(change.apply(before));
                if (dealt.club().equals(stored)) {
                    return new Changed(stored, List.of());
                }
                Club next = dealt.club().revised();
                List<Club> copies = Immutables.only(
                                next.earlier(), copy -> !before.earlier().contains(copy))
                        .stream()
                        .map(before::copiedAs)
                        .toList();
                if (store.update(next, dealt.matches(), copies)) {
                    return new Changed(next, matches.begin(dealt));
                }
            }
        } finally {
            queue.unlock();
        }
    }

    private Club stored(String id) {
        String typed = Typed.keyword(id);
        if (!MatchIds.isWellFormed(typed)) {
            throw new Missing();
        }
        return store.find(typed).orElseThrow(Missing::new);
    }

    /** A match that the operator has erased is void. */
    private Club withResults(Club club) {
        List<String> playing =
                club.meeting().playing().stream().map(Board::match).toList();
        if (playing.isEmpty()) {
            return club;
        }
        Map<String, Status> statuses = store.statusesOf(playing);
        return club.with(club.meeting()
                .changing(board -> board.isPlaying()
                        ? board.endedAs(Result.of(statuses.getOrDefault(board.match(), Status.calledOff())))
                        : board));
    }
}
