package org.arkush.web.routes;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Objects;
import org.arkush.api.options.OptionType;
import org.arkush.core.community.Community;
import org.arkush.core.community.RoleLinks;
import org.arkush.core.people.LinkSecret;
import org.arkush.core.people.Person;
import org.arkush.core.people.Role;
import org.arkush.core.storage.CommunityStore.About;
import org.arkush.core.storage.CommunityStore.Member;
import org.arkush.web.http.Denial;
import org.arkush.web.http.Json;
import org.arkush.web.limits.Limits;
import org.arkush.web.network.LinkAddresses;
import org.arkush.web.visitors.Visitors;
import org.arkush.web.wire.Answers;
import org.jspecify.annotations.Nullable;

/** The server's name and notice, its members and moderators, and the links that make them. */
record CommunityRoutes(
        Visitors visitors, Community community, RoleLinks links, LinkAddresses addresses, Limits limits) {
    private static final OptionType.Choice<Role> ASSIGNABLE =
            new OptionType.Choice<>(List.of(Role.BARRED, Role.MEMBER));

    @Inject
    CommunityRoutes {}

    record AboutJson(String name, String notice, Boolean membersOnly) {}

    private record Members(List<Member> members) {}

    private record Assignment(String role, @Nullable String name) {}

    private record CommunityArrival(String code, String name) {}

    private record GivenRole(Role role) {}

    void addTo(RoutesConfig routes) {
        routes.put("/api/community", this::describe);
        routes.get("/api/community/visitors", this::list);
        routes.put("/api/community/visitors/{id}", this::assign);
        routes.post("/api/community/join-link", this::showJoinLink);
        routes.delete("/api/community/join-link", this::withdrawJoinLink);
        routes.post("/api/community/moderator-links", this::offerModeration);
        routes.delete("/api/community/moderator-links", this::withdrawModeration);
        routes.post("/api/community/arrivals", limits.asNewMatch(this::arrive));
    }

    private void describe(Context context) {
        visitors.of(context).requireOperator();
        AboutJson typed = Json.read(context.body(), AboutJson.class);
        community.describe(new About(typed.name(), typed.notice(), typed.membersOnly()));
        context.json(new Answers.Done());
    }

    private void list(Context context) {
        String sought = Objects.toString(context.queryParam("name"), "");
        context.json(new Members(community.members(personOf(context), sought)));
    }

    private void assign(Context context) {
        Assignment typed = Json.read(context.body(), Assignment.class);
        community.assign(
                personOf(context),
                new Member(
                        context.pathParam("id"), Objects.toString(typed.name(), ""), ASSIGNABLE.parse(typed.role())));
        context.json(new Answers.Done());
    }

    private void showJoinLink(Context context) {
        context.json(LinkJson.of("enter", links.joinLink(personOf(context)).text(), addresses.addressFor(context)));
    }

    private void withdrawJoinLink(Context context) {
        links.withdrawJoinLink(personOf(context));
        context.json(new Answers.Done());
    }

    private void offerModeration(Context context) {
        visitors.of(context).requireOperator();
        context.json(LinkJson.of("moderate", links.newModeratorsLink().text(), addresses.addressFor(context)));
    }

    private void withdrawModeration(Context context) {
        visitors.of(context).requireOperator();
        links.withdrawModeratorsLinks();
        context.json(new Answers.Done());
    }

    private void arrive(Context context) {
        Person person = personOf(context);
        CommunityArrival arrival = Json.read(context.body(), CommunityArrival.class);
        if (!LinkSecret.foundIn(arrival.code())
                .map(secret -> links.follow(person, secret, arrival.name()))
                .orElse(false)) {
            throw new Denial(HttpStatus.NOT_FOUND, "web.no-link");
        }
        context.json(new GivenRole(community.roleOf(person)));
    }

    private Person personOf(Context context) {
        return visitors.of(context).person();
    }
}
