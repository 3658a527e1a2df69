package org.arkush.web.routes;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import org.arkush.core.lists.Shelves;
import org.arkush.core.notices.Subscriptions;
import org.arkush.core.people.Person;
import org.arkush.web.http.Json;
import org.arkush.web.http.RequestWords;
import org.arkush.web.visitors.Visitors;
import org.arkush.web.wire.Answers;

/** How a visitor learns that matches wait for them: by asking, or by Web Push. */
record NoticeRoutes(Visitors visitors, RequestWords wording, Shelves shelves, Subscriptions subscriptions) {
    private record WaitingMatches(int count) {}

    private record PushKey(String key) {}

    private record PushSubscription(String endpoint, PushKeys keys) {}

    private record PushKeys(String p256dh, String auth) {}

    @Inject
    NoticeRoutes {}

    void addTo(RoutesConfig routes) {
        routes.get("/api/waiting", this::countWaiting);
        routes.get("/api/push/key", this::serverKey);
        routes.put("/api/push/subscription", this::subscribe);
        routes.delete("/api/push/subscription", this::unsubscribe);
    }

    private void countWaiting(Context context) {
        context.json(
                new WaitingMatches(shelves.countWaitingFor(visitors.of(context).person())));
    }

    private void serverKey(Context context) {
        context.json(new PushKey(subscriptions.serverKey()));
    }

    private void subscribe(Context context) {
        Person person = visitors.of(context).person();
        PushSubscription asked = Json.read(context.body(), PushSubscription.class);
        subscriptions.subscribe(
                person,
                asked.endpoint(),
                asked.keys().p256dh(),
                asked.keys().auth(),
                wording.of(context).language());
        context.json(new Answers.Done());
    }

    private void unsubscribe(Context context) {
        subscriptions.unsubscribe(visitors.of(context).person());
        context.json(new Answers.Done());
    }
}
