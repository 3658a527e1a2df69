package org.arkush.web.routes;

import org.arkush.web.network.LinkAddresses;

/** A link as clients get it. */
record LinkJson(String code, String url, LinkAddresses.Range reach, QrCode qr) {
    /** It leads to one of the page's screens, with the code in the fragment, which a browser never sends. */
    static LinkJson of(String screen, String code, LinkAddresses.Address address) {
        String url = address.url() + "#/" + screen + "/" + code;
        return new LinkJson(code, url, address.range(), QrCode.of(url));
    }
}
