package org.arkush.engine.plugins;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.regex.Pattern;
import org.arkush.api.Refusal;

/** The ids of plugins, games and rules. They end up in records and file names, so their alphabet is small. */
public final class Ids {
    private static final Pattern VALID = Pattern.compile("[a-z0-9][a-z0-9-]{0,63}");

    private Ids() {}

    @CanIgnoreReturnValue
    public static String require(String id) {
        if (!VALID.matcher(id).matches()) {
            throw new Refusal("plugin.bad-id", id);
        }
        return id;
    }
}
