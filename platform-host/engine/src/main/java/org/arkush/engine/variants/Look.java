package org.arkush.engine.variants;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.arkush.api.GameInfo;
import org.arkush.api.GameMetadata;

/**
 * How the launcher shows a variant. It is no part of the rules, so matches and records do not keep it.
 *
 * @param forChildren whether it is meant for players who cannot read
 * @param pictures SVG path data to draw in place of a mark, by the message key of the mark's label
 */
public record Look(boolean forChildren, Map<String, String> pictures, GameMetadata metadata) {
    public static final Look PLAIN = new Look(false, Map.of(), GameMetadata.NONE);

    public Look {
        pictures = Collections.unmodifiableMap(new TreeMap<>(pictures));
    }

    static Look of(GameInfo game) {
        return new Look(game.forChildren(), Map.of(), game.metadata());
    }

    /** A variant that stops being for children also loses its pictures. */
    public Look withForChildren(boolean isForChildren) {
        return new Look(isForChildren, forChildren && !isForChildren ? Map.of() : pictures, metadata);
    }

    public Look withMorePictures(Map<String, String> more) {
        Map<String, String> all = new TreeMap<>(pictures);
        all.putAll(more);
        return new Look(forChildren, all, metadata);
    }

    public Look unfeatured() {
        return new Look(forChildren, pictures, metadata.withFeatured(false));
    }
}
