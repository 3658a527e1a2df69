package org.arkush.core.lists;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import com.google.common.math.IntMath;
import jakarta.inject.Inject;
import java.math.RoundingMode;
import java.util.List;
import java.util.Set;
import org.arkush.api.Refusal;
import org.arkush.core.people.Part;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;
import org.arkush.core.screens.Seating;
import org.arkush.core.storage.ListStore;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.storage.Removal;
import org.arkush.core.storage.Shelf;

/** Each person's list of matches: reading it by the page, and deleting from it. None of it replays a match. */
public final class Shelves {
    public static final int PAGE_SIZE = 12;

    private static final int MOST_COUNTED = 100;

    private final ListStore lists;

    @Inject
    Shelves(ListStore lists) {
        this.lists = lists;
    }

    /**
     * One page of a list.
     *
     * @param number counted from 1
     * @param total the matches on all of its pages
     */
    public record Page(List<MatchSummary> matches, int number, int pages, int total) {}

    /** Past the end it gives the last page, since a list may shrink while it is read. */
    public Page page(Person person, Shelf shelf, int wanted) {
        int total = lists.count(person, shelf);
        int pages = Math.max(1, IntMath.divide(total, PAGE_SIZE, RoundingMode.UP));
        int number = Math.min(wanted, pages);
        return new Page(
                total == 0 ? List.of() : lists.on(person, shelf, (number - 1) * PAGE_SIZE, PAGE_SIZE),
                number,
                pages,
                total);
    }

    /** In how many of the person's latest unfinished matches somebody elsewhere waits for their move. */
    public int countWaitingFor(Person person) {
        return (int) lists.on(person, Shelf.UNFINISHED, 0, MOST_COUNTED).stream()
                .filter(match ->
                        Seating.of(match.header(), match.participants(), person).keepsOthersWaiting(match.status()))
                .count();
    }

    /** Takes the match off the person's list, and says whether it is now gone for everybody. */
    public boolean delete(MatchSummary match, Person person) {
        Removal removal = lists.remove(match.header().id(), person, operatorAliases(person, match.participants()));
        if (removal == Removal.NOT_THEIRS) {
            throw new Refusal("match.only-watching");
        }
        return removal == Removal.ERASED;
    }

    /** Whether somebody else would still have the match after this person deleted it. */
    public static boolean isKeptElsewhere(MatchSummary match, Person person) {
        Set<String> own = Sets.union(Set.copyOf(person.ids()), operatorAliases(person, match.participants()));
        return !own.containsAll(match.participants().keepers());
    }

    /** Only the operator may do this. */
    public void deleteForEverybody(MatchSummary match) {
        lists.erase(match.header().id());
    }

    /** The ids under which the operator's browsers hold the terminal's seats. They are all the same person. */
    private static Set<String> operatorAliases(Person person, Participants participants) {
        Part operators = participants.members().getOrDefault(Person.OPERATOR.id(), Part.WATCHING);
        return person.operator() && !operators.isWatching()
                ? Maps.filterValues(participants.members(), operators::equals).keySet()
                : Set.of();
    }
}
