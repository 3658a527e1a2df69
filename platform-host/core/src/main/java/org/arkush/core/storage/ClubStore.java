package org.arkush.core.storage;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Status;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;
import org.arkush.core.tournament.Club;

/** Keeps clubs, for any number of processes at once. A failure is a {@link StoreFailure}. */
public interface ClubStore {
    /** A match that has no moves yet. */
    record NewMatch(MatchHeader header, Participants participants, Status status) {}

    /** Stores a new club, unless its id or its code is taken. */
    boolean create(Club club);

    /**
     * Stores a club's next revision with all that comes of it, in one commit. Stores nothing if the club has changed
     * meanwhile, or if an id or a code is taken.
     *
     * @param copies of meetings that have ended
     */
    boolean update(Club club, List<NewMatch> matches, List<Club> copies);

    Optional<Club> find(String id);

    Optional<Club> findByCode(String code);

    /** The clubs that the person leads or belongs to, the most recently changed first. */
    List<Club> of(Person person, int most);

    /** How each of these matches stands. One that has been erased is left out. */
    Map<String, Status> statusesOf(List<String> matches);

    void delete(String id);
}
