package org.arkush.web.visitors;

import io.javalin.http.Context;
import io.javalin.security.BasicAuthCredentials;
import jakarta.inject.Inject;
import java.util.Set;
import org.arkush.core.community.Community;
import org.arkush.core.community.RoleLinks;

/** Turns away the barred, and strangers to a server for members. A route is behind it unless it is named here. */
public record Gate(Visitors visitors, Community community, RoleLinks links) {
    /** What it takes to show the page, to learn why one is kept out, and to come in by a link or a club's code. */
    private static final Set<String> OPEN = Set.of(
            "/",
            "/openapi.yaml",
            "/healthz",
            "/metrics",
            "/api/session",
            "/api/token",
            "/api/community/arrivals",
            "/api/club-previews",
            "/api/admissions",
            "/api/transfer-arrivals");

    @Inject
    public Gate {}

    public void check(Context request) {
        String path = request.path();
        if (!OPEN.contains(path) && !path.startsWith("/page/") && !isFollower(request)) {
            community.requireAdmitted(visitors.personOf(request));
        }
    }

    /** Another launcher has no token. It reads the plugin index and its files with the join code as its password. */
    private boolean isFollower(Context request) {
        String path = request.path();
        return (path.equals("/index.json") || path.startsWith("/gallery/")) && links.isJoinCode(passwordOf(request));
    }

    private static String passwordOf(Context request) {
        try {
            BasicAuthCredentials login = request.basicAuthCredentials();
            return login == null ? "" : login.getPassword();
        } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
            return "";
        }
    }
}
