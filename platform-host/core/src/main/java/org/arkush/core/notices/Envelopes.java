package org.arkush.core.notices;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import com.google.common.hash.Hashing;
import com.zerodeplibs.webpush.PushSubscription;
import com.zerodeplibs.webpush.VAPIDKeyPair;
import com.zerodeplibs.webpush.VAPIDKeyPairs;
import com.zerodeplibs.webpush.httpclient.StandardHttpClientRequestPreparer;
import com.zerodeplibs.webpush.key.PrivateKeySources;
import com.zerodeplibs.webpush.key.PublicKeySources;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.net.http.HttpRequest;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.spec.ECGenParameterSpec;
import java.time.Duration;
import java.util.Base64;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.arkush.core.storage.PushStore;
import org.arkush.core.storage.PushStore.SigningKeys;
import org.arkush.core.storage.Subscription;
import org.arkush.core.ui.ServerSettings;

/** Encrypts a message for one browser (RFC 8291) and signs it (RFC 8292), as a request to its push service (RFC 8030). */
@Singleton
final class Envelopes {
    /** How long a notice is worth keeping for a browser that cannot be reached. */
    static final Duration LIFE = Duration.ofDays(3);

    private static final int LONGEST_TOPIC = 32;

    private final ServerSettings settings;
    private final Supplier<VAPIDKeyPair> keys;

    @Inject
    Envelopes(PushStore store, ServerSettings settings) {
        this.settings = settings;
        this.keys = Suppliers.memoize(() -> decode(store.agreeOn(freshKeys())));
    }

    /** What a browser subscribes with, in Base64url. */
    String publicKey() {
        return keys.get().extractPublicKeyInUncompressedFormAsString();
    }

    /** The push service keeps only the last message of a topic. It sees the topic, so the match's id is hashed. */
    HttpRequest.Builder seal(Subscription to, String matchId, String message) {
        String topic = Hashing.sha256().hashString(to.auth() + matchId, UTF_8).toString();
        var request = StandardHttpClientRequestPreparer.getBuilder()
                .pushSubscription(asTheLibrarys(to))
                .pushMessage(message)
                .topic(topic.substring(0, LONGEST_TOPIC))
                .ttl(LIFE.toSeconds(), TimeUnit.SECONDS)
                .urgencyHigh()
                .vapidJWTExpiresAfter(12, TimeUnit.HOURS);
        settings.publicUrl().ifPresent(url -> request.vapidJWTSubject(url.toString()));
        return request.build(keys.get()).toRequestBuilder();
    }

    private static PushSubscription asTheLibrarys(Subscription subscription) {
        PushSubscription.Keys browsers = new PushSubscription.Keys();
        browsers.setP256dh(subscription.p256dh());
        browsers.setAuth(subscription.auth());
        PushSubscription converted = new PushSubscription();
        converted.setEndpoint(subscription.endpoint().toString());
        converted.setKeys(browsers);
        return converted;
    }

    private static SigningKeys freshKeys() {
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(new ECGenParameterSpec("secp256r1"));
            KeyPair pair = generator.generateKeyPair();
            return new SigningKeys(
                    Base64.getEncoder().encodeToString(pair.getPrivate().getEncoded()),
                    Base64.getEncoder().encodeToString(pair.getPublic().getEncoded()));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("This Java lacks the curve P-256", e);
        }
    }

    private static VAPIDKeyPair decode(SigningKeys stored) {
        return VAPIDKeyPairs.of(
                PrivateKeySources.ofPKCS8Bytes(Base64.getDecoder().decode(stored.privateKey())),
                PublicKeySources.ofX509Bytes(Base64.getDecoder().decode(stored.publicKey())));
    }
}
