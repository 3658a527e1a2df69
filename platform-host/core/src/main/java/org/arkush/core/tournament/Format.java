package org.arkush.core.tournament;

import java.util.List;

/** The ways to run a meeting. */
public enum Format {
    ROUND_ROBIN(
            50, 0, List.of(Criterion.POINTS, Criterion.DIRECT_ENCOUNTER, Criterion.SONNEBORN_BERGER, Criterion.WINS)),
    SWISS(
            256,
            1,
            List.of(
                    Criterion.POINTS,
                    Criterion.BUCHHOLZ,
                    Criterion.SONNEBORN_BERGER,
                    Criterion.DIRECT_ENCOUNTER,
                    Criterion.WINS)),
    KNOCKOUT(256, 1, List.of(Criterion.ROUND_REACHED));

    private final int mostMembers;
    private final int pointsForABye;

    @SuppressWarnings("ImmutableEnumChecker") // It is made by List.of.
    private final List<Criterion> criteria;

    Format(int mostMembers, int pointsForABye, List<Criterion> criteria) {
        this.mostMembers = mostMembers;
        this.pointsForABye = pointsForABye;
        this.criteria = criteria;
    }

    /** What orders the table. Each decides only among those whom the earlier ones left level. */
    public List<Criterion> criteria() {
        return criteria;
    }

    int mostMembers() {
        return mostMembers;
    }

    int pointsForABye() {
        return pointsForABye;
    }

    Pairing pairing(Club club) {
        return switch (this) {
            case ROUND_ROBIN -> new RoundRobin(club);
            case SWISS -> new Swiss(club);
            case KNOCKOUT -> new Knockout(club);
        };
    }
}
