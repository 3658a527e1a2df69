package org.arkush.core.notices;

import com.google.common.base.Ascii;
import jakarta.inject.Inject;
import java.net.URI;
import java.util.List;
import java.util.regex.Pattern;
import org.arkush.core.ui.ServerSettings;

/** Decides where a notice may be posted. A visitor chooses the endpoint, and must not make the server call any other. */
final class PushServices {
    /** Those of Chrome and its relatives, Firefox, Safari and Edge. */
    private static final Pattern KNOWN = Pattern.compile("https://(fcm\\.googleapis\\.com|jmt17\\.google\\.com"
            + "|updates\\.push\\.services\\.mozilla\\.com|[a-z0-9-]+\\.push\\.apple\\.com"
            + "|[a-z0-9-]+\\.notify\\.windows\\.com):443");

    private final List<String> named;

    @Inject
    PushServices(ServerSettings settings) {
        this(settings.pushServices());
    }

    PushServices(List<URI> named) {
        this.named = named.stream().map(PushServices::originOf).toList();
    }

    boolean allow(URI endpoint) {
        if (endpoint.getHost() == null || endpoint.getRawUserInfo() != null) {
            return false;
        }
        String origin = originOf(endpoint);
        return KNOWN.matcher(origin).matches() || named.contains(origin);
    }

    private static String originOf(URI url) {
        int usualPort = "http".equals(url.getScheme()) ? 80 : 443;
        return url.getScheme() + "://" + Ascii.toLowerCase(url.getHost()) + ":"
                + (url.getPort() < 0 ? usualPort : url.getPort());
    }
}
