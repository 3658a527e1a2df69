package org.arkush.app.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import com.google.common.primitives.Bytes;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;
import javax.crypto.Mac;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** A push service on loopback. It checks and decrypts by RFC 8291 and 8292, sharing no code with the sender. */
public final class PushService implements AutoCloseable {
    private static final int POINT_BYTES = 65;
    private static final ObjectMapper JSON = new ObjectMapper();

    private final HttpServer http;

    public record Notice(JsonNode message, Headers headers, Instant at) {
        public String text(String field) {
            return message.get(field).asText();
        }
    }

    private record Post(ByteBuffer body, Headers headers, Instant at) {}

    public PushService() throws IOException {
        http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        http.start();
    }

    public String address() {
        return "http://127.0.0.1:" + http.getAddress().getPort();
    }

    public Inbox newInbox() throws GeneralSecurityException {
        return new Inbox();
    }

    @Override
    public void close() {
        http.stop(0);
    }

    /** One browser's subscription. */
    public final class Inbox {
        private final String path = "/" + UUID.randomUUID();
        private final byte[] auth = Arrays.copyOf(path.getBytes(UTF_8), 16);
        private final KeyPair keys;
        private final BlockingQueue<Post> posts = new LinkedBlockingQueue<>();
        private final Queue<HttpHandler> answers = new ConcurrentLinkedQueue<>();

        private Inbox() throws GeneralSecurityException {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(new ECGenParameterSpec("secp256r1"));
            keys = generator.generateKeyPair();
            http.createContext(path, this::receive);
        }

        public String endpoint() {
            return address() + path;
        }

        /** As the Push API gives it. */
        public Map<String, Object> subscription() {
            Base64.Encoder base64 = Base64.getUrlEncoder().withoutPadding();
            return Map.of(
                    "endpoint",
                    endpoint(),
                    "keys",
                    Map.of("p256dh", base64.encodeToString(ownPoint()), "auth", base64.encodeToString(auth)));
        }

        public void answerNext(int status, Map<String, String> headers) {
            answers.add(exchange -> {
                headers.forEach(exchange.getResponseHeaders()::add);
                exchange.sendResponseHeaders(status, -1);
            });
        }

        /** The next notice gets no answer, unless the caller gives one. */
        public CompletableFuture<HttpExchange> leaveNextUnanswered() {
            CompletableFuture<HttpExchange> unanswered = new CompletableFuture<>();
            answers.add(unanswered::complete);
            return unanswered;
        }

        public boolean isEmpty() {
            return posts.isEmpty();
        }

        /** Waits for the next notice, which must be signed with this key. */
        public Notice next(String serverKey) throws Exception {
            Post post = posts.poll(30, SECONDS);
            assertThat(post).as("a notice").isNotNull();
            assertThat(post.headers().getFirst("Content-Encoding")).isEqualTo("aes128gcm");
            verify(post.headers().getFirst("Authorization"), serverKey);
            return new Notice(JSON.readTree(decrypt(post.body())), post.headers(), post.at());
        }

        private void receive(HttpExchange exchange) throws IOException {
            HttpHandler answer = answers.poll();
            posts.add(new Post(
                    ByteBuffer.wrap(exchange.getRequestBody().readAllBytes()),
                    exchange.getRequestHeaders(),
                    Instant.now()));
            if (answer == null) {
                exchange.sendResponseHeaders(201, -1);
            } else {
                answer.handle(exchange);
            }
        }

        private void verify(String authorization, String serverKey) throws GeneralSecurityException, IOException {
            assertThat(authorization).startsWith("vapid t=").endsWith("k=" + serverKey);
            List<String> token = Splitter.on('.')
                    .splitToList(authorization.substring("vapid t=".length(), authorization.indexOf(',')));
            Base64.Decoder base64 = Base64.getUrlDecoder();
            Signature signature = Signature.getInstance("SHA256withECDSAinP1363Format");
            signature.initVerify(keyAt(base64.decode(serverKey)));
            signature.update((token.get(0) + "." + token.get(1)).getBytes(UTF_8));
            assertThat(signature.verify(base64.decode(token.get(2))))
                    .as("signed by the server")
                    .isTrue();
            JsonNode claims = JSON.readTree(base64.decode(token.get(1)));
            assertThat(claims.get("aud").asText()).isEqualTo(address());
            assertThat(Instant.ofEpochSecond(claims.get("exp").asLong()))
                    .isBetween(Instant.now(), Instant.now().plusSeconds(86_400));
        }

        private String decrypt(ByteBuffer record) throws GeneralSecurityException {
            byte[] salt = new byte[16];
            record.get(salt).getInt();
            byte[] sendersPoint = new byte[record.get()];
            record.get(sendersPoint);

            KeyAgreement agreement = KeyAgreement.getInstance("ECDH");
            agreement.init(keys.getPrivate());
            agreement.doPhase(keyAt(sendersPoint), true);
            byte[] info = Bytes.concat("WebPush: info\0".getBytes(UTF_8), ownPoint(), sendersPoint);
            byte[] material = hkdf(auth, agreement.generateSecret(), info, 32);
            byte[] key = hkdf(salt, material, "Content-Encoding: aes128gcm\0".getBytes(UTF_8), 16);
            byte[] nonce = hkdf(salt, material, "Content-Encoding: nonce\0".getBytes(UTF_8), 12);

            Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
            cipher.init(Cipher.DECRYPT_MODE, new SecretKeySpec(key, "AES"), new GCMParameterSpec(128, nonce));
            byte[] sealed = new byte[record.remaining()];
            record.get(sealed);
            byte[] padded = cipher.doFinal(sealed);
            return new String(padded, 0, Bytes.lastIndexOf(padded, (byte) 2), UTF_8);
        }

        /** The X.509 form of a P-256 key ends with its point. */
        private byte[] ownPoint() {
            byte[] encoded = keys.getPublic().getEncoded();
            return Arrays.copyOfRange(encoded, encoded.length - POINT_BYTES, encoded.length);
        }

        private PublicKey keyAt(byte[] point) throws GeneralSecurityException {
            byte[] encoded = keys.getPublic().getEncoded();
            System.arraycopy(point, 0, encoded, encoded.length - POINT_BYTES, POINT_BYTES);
            return KeyFactory.getInstance("EC").generatePublic(new X509EncodedKeySpec(encoded));
        }
    }

    private static byte[] hkdf(byte[] salt, byte[] material, byte[] info, int length) throws GeneralSecurityException {
        return Arrays.copyOf(hmac(hmac(salt, material), Bytes.concat(info, new byte[] {1})), length);
    }

    private static byte[] hmac(byte[] key, byte[] message) throws GeneralSecurityException {
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(key, "HmacSHA256"));
        return mac.doFinal(message);
    }
}
