package org.arkush.core.storage;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.arkush.core.people.Role;

/** Keeps what the operator has said of the server, the visitors' roles, and the links that give them. */
public interface CommunityStore {
    /** The name and the notice are empty until they are given. */
    record About(String name, String notice, boolean membersOnly) {}

    /** A visitor who is not a plain guest, by the hash of their token. */
    record Member(String id, String name, Role role) {}

    /** All that decides whether a visitor is let in. */
    record Standing(Role role, boolean membersOnly) {}

    About about();

    void describe(About about);

    /** It rises whenever somebody may have lost the right to be here. */
    int revision();

    /** One query, since nearly every request needs it. */
    Standing standingOf(String visitor);

    /** Nothing for a plain guest. */
    Optional<Member> find(String visitor);

    /** Those whose names hold this text: moderators, then the barred, then members, and each with the newest first. */
    List<Member> members(String sought, int most);

    /**
     * Gives a visitor a role, unless the one that they have is above {@code highest}. An empty name keeps the stored
     * one.
     */
    boolean assign(Member member, Role highest);

    /** Stores this code if there is none yet, and returns the one that holds. */
    String joinCode(String ifNone);

    void withdrawJoinCode();

    boolean isJoinCode(String code);

    /** Makes a guest a member, and leaves any other role as it is. */
    void addMember(String visitor, String name);

    void offerModeration(String hash, Instant until);

    void withdrawModerationOffers();

    /** Uses the link up and makes the visitor a moderator. Returns false if there is no such link. */
    boolean takeModeration(String hash, String visitor, String name);
}
