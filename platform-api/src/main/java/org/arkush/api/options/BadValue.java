package org.arkush.api.options;

import org.arkush.api.Internal;
import org.arkush.api.Refusal;
import org.arkush.api.Text;

/** Refuses a set-up because of one option's value. */
@Internal
public final class BadValue extends Refusal {
    private final String key;
    private final transient Text fault;

    public BadValue(String key, Text fault) {
        super("setup.bad-value", key, fault);
        this.key = key;
        this.fault = fault;
    }

    public String key() {
        return key;
    }

    public Text fault() {
        return fault;
    }
}
