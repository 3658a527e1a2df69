package org.arkush.core.notices;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Only judges addresses. Nothing here opens a connection. */
class PushServicesTest {
    private final PushServices services = new PushServices(List.of(URI.create("http://push.example:8080/")));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://fcm.googleapis.com/fcm/send/a:b",
                "https://FCM.googleapis.com:443/wp/a",
                "https://updates.push.services.mozilla.com/wpush/v2/a",
                "https://web.push.apple.com/a",
                "https://wns2-db5p.notify.windows.com/w/?token=a",
                "http://push.example:8080/a"
            })
    void theBrowsersServicesAndTheOperatorsAreAllowed(URI endpoint) {
        assertThat(services.allow(endpoint)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://fcm.googleapis.com/a",
                "http://fcm.googleapis.com:443/a",
                "https://fcm.googleapis.com:4430/a",
                "https://fcm.googleapis.com.example/a",
                "https://fcm.googleapis.com@other.example/a",
                "https://user@fcm.googleapis.com/a",
                "https://other.example/https://web.push.apple.com:443",
                "https://push.example:8080/a",
                "http://push.example/a",
                "//fcm.googleapis.com/a",
                "mailto:a@push.example",
                "/a"
            })
    void nothingElseIs(URI endpoint) {
        assertThat(services.allow(endpoint)).isFalse();
    }
}
