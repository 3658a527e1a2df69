package org.arkush.core.installing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Base64;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddressTest {
    @ParameterizedTest
    @CsvSource({
        "https://anna:secret@a.example/x, https://a.example/x",
        "https://secret@a.example/x, https://a.example/x",
        "https://anna:se@cret@a.example/x, https://a.example/x",
        "https://a.example/rules@1/index.json, https://a.example/rules@1/index.json",
        "https://anna:se#cret@a.example/x, https://a.example/x",
        "ftp://anna:secret@a.example/x, ftp://a.example/x",
        "anna:secret@a.example/x, a.example/x"
    })
    void noLoginIsShownEvenOfAnAddressThatIsMistyped(String typed, String shown) {
        assertThat(Address.shown(typed)).isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource({"anna:a%2Fb, anna:a/b", "anna:1+1%, anna:1+1%", "anna:пароль, anna:пароль", "token, token:"})
    void aLoginIsSentWithItsEscapesUndone(String login, String sent) {
        assertThat(Address.of("http://" + login + "@a.example").authorization())
                .contains("Basic " + Base64.getEncoder().encodeToString(sent.getBytes(UTF_8)));
    }

    @ParameterizedTest
    @CsvSource({
        "b.jar, anna:secret",
        "https://A.example:443/b.jar, anna:secret",
        "http://a.example/b.jar, ''",
        "https://a.example:8443/b.jar, ''",
        "//files.a.example/b.jar, ''",
        "https://ivan:other@b.example/b.jar, ivan:other"
    })
    void aLoginGoesAlongOnlyWithinItsOrigin(String link, String login) {
        assertThat(Address.of("https://anna:secret@a.example/index.json")
                        .resolve(link)
                        .login())
                .isEqualTo(login);
    }

    @ParameterizedTest
    @CsvSource({
        "http://a.example, '', plain.example:3128",
        "https://a.example, '', secure.example:80",
        "http://a.example, *, ''",
        "http://files.a.example, 'b.example, .A.example', ''",
        "http://data.example, a.example, plain.example:3128",
        "http://a.example:81, a.example:81, ''",
        "http://a.example, a.example:81, plain.example:3128",
        "http://[::1]:81, ::1, ''"
    })
    void theProxyGoesByTheSchemeUnlessTheHostIsExempt(String address, String exempt, String proxy) {
        Proxies proxies = new Proxies(Map.of(
                "http_proxy", "plain.example:3128", "HTTPS_PROXY", "http://secure.example/", "no_proxy", exempt));
        assertThat(proxies.forAddress(Address.of(address))
                        .map(Address::hostAndPort)
                        .orElse(""))
                .isEqualTo(proxy);
    }
}
