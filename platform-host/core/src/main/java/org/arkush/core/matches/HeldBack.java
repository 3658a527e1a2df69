package org.arkush.core.matches;

import org.arkush.api.Refusal;
import org.arkush.api.Text;

/** A legal move that was not played, because its sender asked for a warning first. It may be sent again. */
public final class HeldBack extends Refusal {
    HeldBack(Text warning) {
        super(warning);
    }
}
