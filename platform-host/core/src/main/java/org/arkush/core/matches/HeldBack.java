package org.arkush.core.matches;

import org.arkush.api.Refusal;
import org.arkush.api.Text;

/** A legal move that was not played, since its maker asked to be warned first. It may be sent again without that wish. */
public final class HeldBack extends Refusal {
    HeldBack(Text warning) {
        super(warning);
    }
}
