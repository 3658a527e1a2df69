package org.arkush.web.routes;

import org.arkush.web.network.LinkAddresses;
import org.arkush.web.wire.Values;

/** A link as clients get it. */
record Shareable(String code, String url, String reach, QrCode qr) {
    /** It leads to one of the page's screens, with the code in the fragment, which a browser never sends. */
    static Shareable of(String screen, String code, LinkAddresses.Address address) {
        String url = address.url() + "#/" + screen + "/" + code;
        return new Shareable(code, url, Values.named(address.range()), QrCode.of(url));
    }
}
