package org.arkush.core.notices;

import com.zerodeplibs.webpush.UserAgentMessageEncryptionKeyInfo;
import jakarta.inject.Inject;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Clock;
import java.time.Duration;
import java.util.Base64;
import org.arkush.api.Refusal;
import org.arkush.core.people.Person;
import org.arkush.core.storage.PushStore;
import org.arkush.core.storage.Subscription;
import org.arkush.engine.words.Language;

/** Takes browsers' requests for notices. The page renews its own at each visit. */
public final class Subscriptions {
    private static final Duration KEPT_UNRENEWED = Duration.ofDays(180);
    private static final int MOST = 100_000;
    private static final int LONGEST_ENDPOINT = 2000;
    private static final int P256DH_BYTES = 65;
    private static final int AUTH_BYTES = 16;

    private final PushStore store;
    private final PushServices services;
    private final Envelopes envelopes;
    private final Clock clock;

    @Inject
    Subscriptions(PushStore store, PushServices services, Envelopes envelopes, Clock clock) {
        this.store = store;
        this.services = services;
        this.envelopes = envelopes;
        this.clock = clock;
    }

    /** What a browser subscribes with, in Base64url. It is the same on all servers of one database. */
    public String serverKey() {
        return envelopes.publicKey();
    }

    public void subscribe(Person person, String endpoint, String p256dh, String auth, Language language) {
        URI address = allowed(endpoint);
        if (!areKeys(p256dh, auth)) {
            throw new Refusal("push.bad-keys");
        }
        Subscription subscription = new Subscription(person, address, p256dh, auth, language);
        if (!store.renew(subscription, clock.instant().minus(KEPT_UNRENEWED), MOST)) {
            throw new Refusal("push.full");
        }
    }

    public void unsubscribe(Person person) {
        store.removeOf(person.id());
    }

    private URI allowed(String endpoint) {
        try {
            URI address = new URI(endpoint);
            if (address.toASCIIString().length() > LONGEST_ENDPOINT) {
                throw new Refusal("push.bad-endpoint", LONGEST_ENDPOINT);
            } else if (!services.allow(address)) {
                throw new Refusal("push.unknown-service");
            }
            return URI.create(address.toASCIIString());
        } catch (URISyntaxException e) {
            throw new Refusal("push.bad-endpoint", LONGEST_ENDPOINT);
        }
    }

    private static boolean areKeys(String p256dh, String auth) {
        try {
            // This throws for a point that is not on the curve.
            UserAgentMessageEncryptionKeyInfo.of(p256dh, auth);
            return Base64.getUrlDecoder().decode(p256dh).length == P256DH_BYTES
                    && Base64.getUrlDecoder().decode(auth).length == AUTH_BYTES;
        } catch (RuntimeException malformed) {
            return false;
        }
    }
}
