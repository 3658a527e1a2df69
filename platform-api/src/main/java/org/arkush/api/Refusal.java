package org.arkush.api;

/**
 * Says why a move or a set-up is not allowed. A refused move changes nothing and costs no turn.
 *
 * <p>The reason reaches the player, so it must rest only on what that player was told.
 */
public class Refusal extends RuntimeException {
    private final transient Text reason;

    public Refusal(Text reason) {
        super(null, null, false, false);
        this.reason = reason;
    }

    public Refusal(String key, Object... arguments) {
        this(Text.of(key, arguments));
    }

    public Text reason() {
        return reason;
    }

    @Override
    public String getMessage() {
        return reason.toString();
    }
}
