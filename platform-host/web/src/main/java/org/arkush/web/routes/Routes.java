package org.arkush.web.routes;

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
import org.arkush.web.wire.Answers;
import org.eclipse.jetty.http.MimeTypes;

/** Every route, behind the checks that all requests pass. */
public final class Routes {
    private final OwnAddresses own;
    private final LinkRoutes links;
    private final SeatRoutes seats;
    private final DeviceRoutes devices;
    private final NetworkRoutes network;
    private final Limits limits;
    private final LoadedPlugins loaded;
    private final RequestWords wording;
    private final PageFiles page;
    private final OperationsRoutes operations;
    private final LibraryRoutes library;
    private final VariantRoutes variants;
    private final FairnessRoutes fairness;
    private final MatchRoutes matches;
    private final ListRoutes lists;
    private final PeopleRoutes people;
    private final PlayRoutes play;
    private final Sockets sockets;
    private final PluginRoutes plugins;
    private final WorkbenchRoutes workbench;

    @Inject
    Routes(
            OwnAddresses own,
            Limits limits,
            LoadedPlugins loaded,
            RequestWords wording,
            PageFiles page,
            OperationsRoutes operations,
            LibraryRoutes library,
            VariantRoutes variants,
            FairnessRoutes fairness,
            MatchRoutes matches,
            ListRoutes lists,
            PeopleRoutes people,
            PlayRoutes play,
            LinkRoutes links,
            SeatRoutes seats,
            DeviceRoutes devices,
            NetworkRoutes network,
            Sockets sockets,
            PluginRoutes plugins,
            WorkbenchRoutes workbench) {
        this.workbench = workbench;
        this.own = own;
        this.limits = limits;
        this.loaded = loaded;
        this.wording = wording;
        this.page = page;
        this.operations = operations;
        this.library = library;
        this.variants = variants;
        this.fairness = fairness;
        this.matches = matches;
        this.lists = lists;
        this.people = people;
        this.play = play;
        this.links = links;
        this.seats = seats;
        this.devices = devices;
        this.network = network;
        this.sockets = sockets;
        this.plugins = plugins;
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
        // Checks the plugins folder once for each request, so that a change there takes effect at once.
        routes.before("/api/*", request -> loaded.current());
        operations.addTo(routes);
        library.addTo(routes);
        variants.addTo(routes);
        fairness.addTo(routes);
        matches.addTo(routes);
        lists.addTo(routes);
        people.addTo(routes);
        play.addTo(routes);
        links.addTo(routes);
        seats.addTo(routes);
        devices.addTo(routes);
        network.addTo(routes);
        sockets.addTo(routes);
        plugins.addTo(routes);
        workbench.addTo(routes);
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
