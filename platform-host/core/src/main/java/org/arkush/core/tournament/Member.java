package org.arkush.core.tournament;

import java.util.List;
import org.arkush.api.Immutables;

/**
 * Somebody who has joined a club.
 *
 * @param id counted from 1, and never used twice in a club
 * @param devices the ids of the persons who play as this member; none once the leader has removed them
 * @param withdrawn whether the coming rounds leave them out
 * @param returnCode lets them back in from another device, once; empty for none
 */
public record Member(int id, String name, List<String> devices, boolean withdrawn, String returnCode) {
    public boolean isRemoved() {
        return devices.isEmpty();
    }

    public Member named(String other) {
        return new Member(id, other, devices, withdrawn, returnCode);
    }

    public Member withdrawn(boolean away) {
        return new Member(id, name, devices, away || isRemoved(), returnCode);
    }

    public Member removed() {
        return new Member(id, name, List.of(), true, "");
    }

    public Member awaitedBy(String code) {
        return new Member(id, name, devices, withdrawn, code);
    }

    /** The earlier devices are shut out, since a lost phone may be in anybody's hands. */
    public Member returnedOn(String device) {
        return new Member(id, name, List.of(device), false, "");
    }

    Member alsoOn(String device) {
        return new Member(id, name, Immutables.plus(devices, device), withdrawn, returnCode);
    }
}
