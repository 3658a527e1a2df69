package org.arkush.engine.records;

import org.arkush.api.Refusal;
import org.arkush.api.Typed;

/** What a person may be called. */
public final class PlayerName {
    public static final int LONGEST = 40;

    private PlayerName() {}

    /** One short line with no control characters, or a refusal. */
    public static String of(String typed) {
        String name = Typed.tidy(typed);
        if (name.isEmpty() || name.codePointCount(0, name.length()) > LONGEST) {
            throw new Refusal("record.bad-name", LONGEST);
        }
        return name;
    }
}
