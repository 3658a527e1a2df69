package org.arkush.web.routes;

import com.google.inject.Injector;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.Optional;
import org.arkush.api.Refusal;
import org.arkush.core.library.FormErrors;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.web.assets.PageFiles;
import org.arkush.web.http.Denial;
import org.arkush.web.http.Failures;
import org.arkush.web.http.RequestWords;
import org.arkush.web.limits.Limits;
import org.arkush.web.network.OwnAddresses;
import org.arkush.web.sockets.Sockets;
import org.arkush.web.visitors.Gate;
import org.arkush.web.wire.Answers;
import org.eclipse.jetty.http.MimeTypes;

/** Every route, behind the checks that all requests pass. */
public final class Routes {
    private final OwnAddresses own;
    private final Limits limits;
    private final LoadedPlugins loaded;
    private final RequestWords wording;
    private final PageFiles page;
    private final Injector injector;

    @Inject
    Routes(
            OwnAddresses own,
            Limits limits,
            LoadedPlugins loaded,
            RequestWords wording,
            PageFiles page,
            Injector injector) {
        this.own = own;
        this.limits = limits;
        this.loaded = loaded;
        this.wording = wording;
        this.page = page;
        this.injector = injector;
    }

    public void addTo(RoutesConfig routes) {
        routes.before(page::addSecurityHeaders);
        routes.before(request -> {
            // Health checks and metrics skip the host check: monitors use any name for the server, and get no secrets.
            if (!OperationsRoutes.PATHS.contains(request.path())) {
                own.require(request);
            }
        });
        routes.before(Routes::requireKnownCharset);
        routes.wsBeforeUpgrade(own::require);
        routes.before("/api/*", request -> limits.clientOf(request).countRequest());
        routes.before(injector.getInstance(Gate.class)::check);
        // Checks the plugins folder once for each request, so that a change there takes effect at once.
        routes.before("/api/*", request -> loaded.current());
        injector.getInstance(OperationsRoutes.class).addTo(routes);
        injector.getInstance(SessionRoutes.class).addTo(routes);
        injector.getInstance(LibraryRoutes.class).addTo(routes);
        injector.getInstance(VariantRoutes.class).addTo(routes);
        injector.getInstance(GalleryRoutes.class).addTo(routes);
        injector.getInstance(OfferRoutes.class).addTo(routes);
        injector.getInstance(FairnessRoutes.class).addTo(routes);
        injector.getInstance(MatchRoutes.class).addTo(routes);
        injector.getInstance(ListRoutes.class).addTo(routes);
        injector.getInstance(NoticeRoutes.class).addTo(routes);
        injector.getInstance(PeopleRoutes.class).addTo(routes);
        injector.getInstance(PlayRoutes.class).addTo(routes);
        injector.getInstance(LinkRoutes.class).addTo(routes);
        injector.getInstance(SeatRoutes.class).addTo(routes);
        injector.getInstance(DeviceRoutes.class).addTo(routes);
        injector.getInstance(CommunityRoutes.class).addTo(routes);
        injector.getInstance(ClubRoutes.class).addTo(routes);
        injector.getInstance(ClubDoorRoutes.class).addTo(routes);
        injector.getInstance(ClubLeaderRoutes.class).addTo(routes);
        injector.getInstance(ClubOutputRoutes.class).addTo(routes);
        injector.getInstance(NetworkRoutes.class).addTo(routes);
        injector.getInstance(Sockets.class).addTo(routes);
        injector.getInstance(PluginRoutes.class).addTo(routes);
        injector.getInstance(WorkbenchRoutes.class).addTo(routes);
        page.addTo(routes);
        routes.exception(HttpResponseException.class, this::refuse);
        routes.exception(Exception.class, this::refuse);
    }

    private static void requireKnownCharset(Context request) {
        try {
            Optional.ofNullable(MimeTypes.getCharsetFromContentType(
                            Objects.toString(request.header(Header.CONTENT_TYPE), "")))
                    .ifPresent(Charset::forName);
        } catch (IllegalArgumentException unknown) {
            throw new Denial(HttpStatus.UNSUPPORTED_MEDIA_TYPE, "web.bad-charset");
        }
    }

    private void refuse(Exception failure, Context request) {
        Refusal refusal = Failures.asRefusal(failure);
        request.status(Denial.statusOf(refusal))
                .json(new Answers.RefusalJson(wording.of(request).say(FormErrors.withoutIds(refusal.reason()))));
    }
}
