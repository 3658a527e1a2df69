package org.arkush.core.people;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.Map;
import java.util.Set;

/**
 * A match's links.
 *
 * @param open by the hash of each one's secret
 * @param withdrawn kept so that the links of earlier rounds, which lead here too, stay withdrawn
 * @param withdrawals counts them, so that a screen which shows a link knows when to get it again
 */
public record Links(Map<String, Link> open, Set<Link.Group> withdrawn, int withdrawals) {
    public static final Links NONE = new Links(Map.of(), Set.of(), 0);

    public Links with(String hash, Link link) {
        return new Links(
                ImmutableMap.<String, Link>builder()
                        .putAll(open)
                        .put(hash, link)
                        .buildKeepingLast(),
                withdrawn,
                withdrawals);
    }

    public Links withdrawing(Link.Group group) {
        return new Links(
                Map.copyOf(Maps.filterValues(open, link -> !group.holds(link))),
                Set.copyOf(Sets.union(withdrawn, Set.of(group))),
                withdrawals + 1);
    }

    /** Whether a link of an earlier round may still lead here. */
    public boolean allows(Link earlier) {
        return withdrawn.stream().noneMatch(group -> group.holds(earlier));
    }
}
