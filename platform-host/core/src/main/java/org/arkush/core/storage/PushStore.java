package org.arkush.core.storage;

import java.net.URI;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Keeps what Web Push needs, for all servers alike. A visitor has at most one subscription. */
public interface PushStore {
    /** The pair that signs every notice, in Base64: the private key as PKCS #8, and the public one as X.509. */
    record SigningKeys(String privateKey, String publicKey) {}

    /** Stores these keys unless there are some already, and returns those that hold. */
    SigningKeys agreeOn(SigningKeys offered);

    List<Subscription> of(Collection<String> visitors);

    /**
     * Replaces the visitor's subscription, and forgets all that were last renewed before {@code staleBefore}. Returns
     * false if there is no room.
     */
    boolean renew(Subscription subscription, Instant staleBefore, int mostOfAll);

    void removeOf(String visitor);

    void removeAt(URI endpoint);

    void pause(URI endpoint, Instant until);

    /** The end of the endpoint's last pause, which may be past. */
    Optional<Instant> pausedUntil(URI endpoint);
}
