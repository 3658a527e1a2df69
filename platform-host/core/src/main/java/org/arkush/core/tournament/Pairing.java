package org.arkush.core.tournament;

import java.util.List;

/** One format's view of a club whose matches have all ended. It pairs members only, and leaves the rest with byes. */
interface Pairing {
    boolean isComplete();

    List<Board> nextRound();
}
