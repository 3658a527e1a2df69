package org.arkush.web.routes;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.arkush.core.community.Community;
import org.arkush.core.people.Person;
import org.arkush.core.people.Role;
import org.arkush.core.storage.CommunityStore.About;
import org.arkush.core.workbench.Workbench;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Translation;
import org.arkush.engine.words.Words;
import org.arkush.web.http.RequestWords;
import org.arkush.web.http.Revalidation;
import org.arkush.web.routes.CommunityRoutes.AboutJson;
import org.arkush.web.visitors.Visitors;

/** What the page asks as it opens: its messages, and what the visitor is to this server. */
record SessionRoutes(Visitors visitors, RequestWords wording, Community community, Workbench workbench) {

    @Inject
    SessionRoutes {}

    private record Session(
            String language,
            List<String> languages,
            boolean operator,
            Role role,
            boolean admitted,
            AboutJson server,
            boolean workbench,
            Map<String, String> messages) {}

    void addTo(RoutesConfig routes) {
        routes.get("/api/session", this::session);
        routes.after("/api/session", Revalidation::allow);
    }

    private void session(Context context) {
        Words words = wording.of(context);
        Person person = visitors.of(context).person();
        boolean admitted = community.objectionTo(person).isEmpty();
        About about = community.about();
        context.json(new Session(
                words.language().code(),
                wording.spoken().stream().map(Language::code).toList(),
                person.operator(),
                community.roleOf(person),
                admitted,
                new AboutJson(about.name(), admitted ? about.notice() : "", about.membersOnly()),
                workbench.state().isPresent(),
                words.patternsUnder(Translation.PAGE_KEYS)));
    }
}
