package org.arkush.web.routes;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import org.arkush.web.network.LinkAddresses;
import org.arkush.web.network.LocalNetwork;
import org.arkush.web.visitors.Visitors;
import org.arkush.web.wire.Answers;

/** Reports from where the server can be reached, and opens it to the local network. */
record NetworkRoutes(Visitors visitors, LocalNetwork network, LinkAddresses addresses) {

    private record Network(LinkAddresses.Range reach) {}

    @Inject
    NetworkRoutes {}

    void addTo(RoutesConfig routes) {
        routes.get(
                "/api/network",
                context ->
                        context.json(new Network(addresses.addressFor(context).range())));
        routes.post("/api/network", this::open);
    }

    private void open(Context context) {
        visitors.of(context).requireOperator();
        network.openToNetwork();
        context.json(new Answers.Done());
    }
}
