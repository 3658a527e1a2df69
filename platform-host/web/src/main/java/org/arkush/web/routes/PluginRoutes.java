package org.arkush.web.routes;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;
import org.arkush.core.installing.BaseGames;
import org.arkush.core.installing.DownloadProgress;
import org.arkush.core.installing.Index;
import org.arkush.core.installing.Installer;
import org.arkush.core.installing.Planner;
import org.arkush.core.installing.Playable;
import org.arkush.core.installing.PluginListing;
import org.arkush.core.installing.RightsReview;
import org.arkush.core.installing.Rollbacks;
import org.arkush.core.installing.Sources;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.core.plugins.PluginChange;
import org.arkush.core.plugins.PluginFolder;
import org.arkush.core.plugins.Scratch;
import org.arkush.core.plugins.Strays;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.Trust;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Words;
import org.arkush.web.http.Denial;
import org.arkush.web.http.Json;
import org.arkush.web.http.RequestWords;
import org.arkush.web.visitors.Visitors;
import org.arkush.web.wire.Answers;
import org.jspecify.annotations.Nullable;

/** The plugins page's routes, all for the operator alone. A change is first planned, and then made by its ticket. */
final class PluginRoutes {
    private final Visitors visitors;
    private final Strays strays;
    private final DownloadProgress progress;
    private final RequestWords wording;
    private final LoadedPlugins plugins;
    private final PluginFolder folder;
    private final Planner planner;
    private final Rollbacks rollbacks;
    private final Installer installer;
    private final Sources sources;
    private final Scratch scratch;
    private final Provider<Library> library;
    private final Cache<String, RightsReview> planned = CacheBuilder.newBuilder()
            .maximumSize(20)
            .expireAfterWrite(Duration.ofMinutes(30))
            .build();

    /** A plugin that a plan would run. It {@code needs} what a contained one may not use. */
    private record NewCode(
            String id,
            String version,
            String name,
            String author,
            String description,
            Trust trust,
            @Nullable String needs) {
        static NewCode of(RightsReview.Entry entry, Words words) {
            PluginJar jar = entry.jar();
            return new NewCode(
                    jar.plugin().id(),
                    jar.plugin().version(),
                    words.say(jar.name()),
                    jar.author(),
                    words.say(jar.description()),
                    entry.trust(),
                    entry.needs().map(words::say).orElse(null));
        }
    }

    private record SourceRequest(@Nullable String action, String subject) {}

    private record PlanRequest(String action, String subject) {}

    private record Plugins(
            List<PluginListing> plugins,
            List<String> revertible,
            List<Rollbacks.Removed> removed,
            List<Kept> kept,
            List<String> strays) {}

    private record Kept(String id, String name, boolean disabled) {}

    private record Download(@Nullable String progress) {}

    private record Offers(List<String> sources, List<Offer> offers, boolean incomplete, List<String> problems) {}

    private record Offer(
            Index.Entry entry, List<String> games, @Nullable String index, boolean installed, boolean update) {}

    private record Plan(String ticket, List<NewCode> code) {}

    private record PlanOutcome(boolean made, List<String> losses, List<PlayableJson> playable) {}

    record PlayableJson(String name, String base, List<String> rules) {}

    @Inject
    PluginRoutes(
            Visitors visitors,
            RequestWords wording,
            LoadedPlugins plugins,
            PluginFolder folder,
            Strays strays,
            Planner planner,
            Rollbacks rollbacks,
            Installer installer,
            Sources sources,
            DownloadProgress progress,
            Scratch scratch,
            Provider<Library> library) {
        this.visitors = visitors;
        this.wording = wording;
        this.plugins = plugins;
        this.folder = folder;
        this.strays = strays;
        this.planner = planner;
        this.rollbacks = rollbacks;
        this.installer = installer;
        this.sources = sources;
        this.progress = progress;
        this.scratch = scratch;
        this.library = library;
    }

    void addTo(RoutesConfig routes) {
        routes.before("/api/plugins*", context -> visitors.of(context).requireOperator());
        routes.get("/api/plugins", this::list);
        routes.get("/api/plugins/offers", this::offers);
        routes.get("/api/plugins/download", this::download);
        routes.post("/api/plugins/sources", this::follow);
        routes.post("/api/plugins/uploads", this::upload);
        routes.post("/api/plugins/plans", this::plan);
        routes.post("/api/plugins/plans/{ticket}", this::make);
    }

    private void list(Context context) {
        Words words = wording.of(context);
        List<PluginListing> installed = PluginListing.all(plugins.current(), folder, library.get(), words);
        context.json(new Plugins(
                installed,
                rollbacks.revertible(installed),
                rollbacks.removed(installed, words),
                kept(words),
                strays.find().stream().map(words::say).toList()));
    }

    private List<Kept> kept(Words words) {
        Set<String> disabled = folder.disabled();
        Map<String, Kept> byId = new TreeMap<>();
        for (PluginJar jar : planner.onlyKept()) {
            String id = jar.plugin().id();
            byId.put(id, new Kept(id, words.say(jar.name()), disabled.contains(id)));
        }
        return List.copyOf(byId.values());
    }

    private void download(Context context) {
        context.json(new Download(progress.now().map(wording.of(context)::say).orElse(null)));
    }

    private void offers(Context context) {
        Sources.Offers offers =
                "false".equals(context.queryParam("wait")) ? sources.offersWithBriefWait() : sources.offers();
        Words words = wording.of(context);
        Library known = library.get();
        List<Offer> entries = offers.newest().stream()
                .map(entry -> new Offer(
                        entry.in(words),
                        BaseGames.of(entry, known).stream().map(words::say).toList(),
                        entry.isBuiltIn() ? null : entry.index(),
                        planner.installedVersion(entry).isPresent(),
                        planner.isUpdate(entry)))
                .toList();
        context.json(new Offers(
                sources.list(),
                entries,
                offers.incomplete(),
                Immutables.joined(offers.problems(), planner.reissued(offers)).stream()
                        .map(words::say)
                        .toList()));
    }

    private void follow(Context context) {
        SourceRequest request = Json.read(context.body(), SourceRequest.class);
        switch (Objects.requireNonNullElse(request.action(), "add")) {
            case "add" -> sources.add(request.subject());
            case "remove" -> sources.remove(request.subject());
            default -> throw new Refusal("web.unknown-action", String.valueOf(request.action()));
        }
        context.json(new Answers.Done());
    }

    private void upload(Context context) {
        String name = Typed.tidy(Objects.toString(context.queryParam("name"), "plugin.jar"));
        offer(context, planner.installFile(scratch.keep(context.bodyInputStream(), name), name));
    }

    private void plan(Context context) {
        PlanRequest request = Json.read(context.body(), PlanRequest.class);
        String subject = Typed.tidy(request.subject());
        offer(
                context,
                switch (request.action()) {
                    case "install" -> planner.install(subject);
                    case "update" -> planner.update(List.of(subject), sources::offers);
                    case "remove" -> planner.remove(subject);
                    case "enable" -> planner.enable(subject);
                    case "disable" -> planner.disable(subject);
                    case "rollback" -> planner.rollBack(subject);
                    default -> throw new Refusal("web.unknown-action", request.action());
                });
    }

    private void offer(Context context, PluginChange change) {
        String ticket = UUID.randomUUID().toString();
        RightsReview review = installer.review(change);
        planned.put(ticket, review);
        Words words = wording.of(context);
        context.json(new Plan(
                ticket,
                review.entries().stream().map(entry -> NewCode.of(entry, words)).toList()));
    }

    private void make(Context context) {
        RightsReview review = Optional.ofNullable(planned.getIfPresent(context.pathParam("ticket")))
                .orElseThrow(() -> new Denial(HttpStatus.NOT_FOUND, "plugins.plan-gone"));
        PluginChange change = "true".equals(context.queryParam("trust")) ? review.granted() : review.change();
        // Read before the change, because removing a plugin also removes the messages that name what is lost.
        Words before = wording.of(context);
        Installer.Outcome outcome =
                installer.make(change, losses -> "true".equals(context.queryParam("despite-losses")));
        if (outcome.made()) {
            planned.invalidateAll();
        }
        context.json(new PlanOutcome(
                outcome.made(),
                outcome.losses().stream().map(before::say).toList(),
                listed(outcome.playable(), wording.of(context))));
    }

    static List<PlayableJson> listed(List<Playable> playable, Words words) {
        return playable.stream()
                .map(each -> new PlayableJson(
                        words.say(each.name()),
                        each.base(),
                        each.rule().stream().toList()))
                .toList();
    }
}
