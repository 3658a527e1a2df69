package org.arkush.core.community;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;
import org.arkush.core.people.Person;
import org.arkush.core.people.Role;
import org.arkush.core.storage.CommunityStore;
import org.arkush.core.storage.CommunityStore.About;
import org.arkush.core.storage.CommunityStore.Member;
import org.arkush.core.storage.CommunityStore.Standing;
import org.arkush.engine.records.PlayerName;

/** Decides who may be here and who may moderate. It always asks the store, so all servers that share one agree. */
public final class Community {
    private static final int LONGEST_NAME = 60;
    private static final int LONGEST_NOTICE = 1000;
    private static final int MOST_LISTED = 100;
    private static final Pattern VISITOR_ID = Pattern.compile("[0-9a-f]{64}");

    private final CommunityStore store;

    /** The person's role does not allow this. */
    public static final class Forbidden extends Refusal {
        public Forbidden(String key) {
            super(key);
        }
    }

    @Inject
    Community(CommunityStore store) {
        this.store = store;
    }

    public About about() {
        return store.about();
    }

    public void describe(About typed) {
        String name = Typed.tidy(typed.name());
        String notice =
                typed.notice().lines().map(Typed::tidy).collect(joining("\n")).strip();
        if (name.length() > LONGEST_NAME || notice.length() > LONGEST_NOTICE) {
            throw new Refusal("community.too-long", LONGEST_NAME, LONGEST_NOTICE);
        }
        store.describe(new About(name, notice, typed.membersOnly()));
    }

    public Role roleOf(Person person) {
        return person.operator() ? Role.OPERATOR : store.standingOf(person.id()).role();
    }

    /** Why this person may not use the server, if they may not. */
    public Optional<Forbidden> objectionTo(Person person) {
        if (person.operator()) {
            return Optional.empty();
        }
        Standing standing = store.standingOf(person.id());
        return switch (standing.role()) {
            case BARRED -> Optional.of(new Forbidden("community.barred"));
            case GUEST ->
                standing.membersOnly() ? Optional.of(new Forbidden("community.members-only")) : Optional.empty();
            case MEMBER, MODERATOR, OPERATOR -> Optional.empty();
        };
    }

    public void requireAdmitted(Person person) {
        Optional<Forbidden> objection = objectionTo(person);
        if (objection.isPresent()) {
            throw objection.get();
        }
    }

    public void requireNotBarred(Person person) {
        if (roleOf(person) == Role.BARRED) {
            throw new Forbidden("community.barred");
        }
    }

    /** While it stays the same, whoever was admitted still is. */
    public int revision() {
        return store.revision();
    }

    public boolean moderates(Person person) {
        return roleOf(person).isAtLeast(Role.MODERATOR);
    }

    public void requireModerator(Person person) {
        if (!moderates(person)) {
            throw new Forbidden("community.moderators-only");
        }
    }

    public List<Member> members(Person asking, String sought) {
        requireModerator(asking);
        return store.members(Typed.tidy(sought), MOST_LISTED);
    }

    /**
     * Shuts a visitor out, or makes them a plain member, which lets the barred back and unmakes a moderator. Only the
     * operator may do either to a moderator.
     */
    public void assign(Person by, Member member) {
        requireModerator(by);
        checkArgument(member.role() == Role.BARRED || member.role() == Role.MEMBER, "Other roles come by a link");
        if (member.id().equals(Person.OPERATOR.id())) {
            throw new Forbidden("community.operator-stays");
        } else if (!VISITOR_ID.matcher(member.id()).matches()) {
            throw new Refusal("community.bad-visitor");
        }
        String name = Typed.tidy(member.name()).isEmpty() ? "" : PlayerName.of(member.name());
        if (!store.assign(new Member(member.id(), name, member.role()), by.operator() ? Role.MODERATOR : Role.MEMBER)) {
            throw new Forbidden("community.not-a-moderator");
        }
    }

    /** Makes a member of somebody who has come by a moderator's club. */
    public void welcome(Person person, String name) {
        store.addMember(person.id(), name);
    }

    /** A member's other device is a member too. A moderator's is no moderator, since only the operator makes those. */
    public void shareMembership(Person from, Person to) {
        if (roleOf(from).isAtLeast(Role.MEMBER)) {
            store.addMember(to.id(), store.find(from.id()).map(Member::name).orElse(""));
        }
    }
}
