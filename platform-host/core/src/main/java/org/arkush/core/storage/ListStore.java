package org.arkush.core.storage;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.arkush.core.people.Person;

/** Keeps each person's list of matches. A failure is a {@link StoreFailure}. */
public interface ListStore {
    int count(Person person, Shelf shelf);

    /** Unfinished ones first, then the most recently changed. */
    List<MatchSummary> on(Person person, Shelf shelf, int skipped, int most);

    /** Goes through the person's own finished matches, oldest first and without holding them all. */
    void forEachFinished(Person person, Consumer<MatchSummary> reader);

    /**
     * Takes a match off the person's list, and erases it if that was the last list that it was on.
     *
     * @param aliases the ids of other members from whose lists it is removed too
     */
    Removal remove(String matchId, Person person, Set<String> aliases);

    /** Erases a match, whoever has it. */
    void erase(String matchId);
}
