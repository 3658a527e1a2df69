package org.arkush.engine.variants;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * How the launcher shows a variant. It is no part of the rules, so matches and records do not keep it.
 *
 * @param forChildren whether it is meant for players who cannot read
 * @param pictures SVG path data to draw in place of a mark, by the message key of the mark's label
 */
public record Look(boolean forChildren, Map<String, String> pictures) {
    public static final Look PLAIN = new Look(false, Map.of());

    public Look {
        pictures = Collections.unmodifiableMap(new TreeMap<>(pictures));
    }
}
