package org.arkush.web.routes;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Refusal;
import org.arkush.core.matches.Matches;
import org.arkush.core.matches.Progress;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.workbench.Workbench;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.words.Words;
import org.arkush.web.http.Denial;
import org.arkush.web.http.RequestWords;
import org.arkush.web.visitors.Visitors;
import org.arkush.web.wire.SceneJson;

/** What an author's launcher shows beside the match: trouble with its line, and every seat's view. No other has it. */
final class WorkbenchRoutes {
    private final Workbench workbench;
    private final Visitors visitors;
    private final RequestWords wording;
    private final Matches matches;

    @Inject
    WorkbenchRoutes(Workbench workbench, Visitors visitors, RequestWords wording, Matches matches) {
        this.workbench = workbench;
        this.visitors = visitors;
        this.wording = wording;
        this.matches = matches;
    }

    void addTo(RoutesConfig routes) {
        routes.get("/api/workbench", this::show);
    }

    private void show(Context context) {
        Workbench.State state =
                workbench.state().orElseThrow(() -> new Denial(HttpStatus.NOT_FOUND, "web.no-workbench"));
        visitors.of(context).requireOperator();
        Words words = wording.of(context);
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("file", state.file());
        json.put("loads", state.loads());
        json.put("playable", PluginRoutes.listed(state.playable(), words));
        json.put("notes", state.notes().stream().map(words::say).toList());
        json.put(
                "views",
                Optional.ofNullable(context.queryParam("match"))
                        .flatMap(matches::find)
                        .map(stored -> viewsOf(stored, words))
                        .orElse(List.of()));
        // Drawing the views may just have thrown.
        workbench
                .state()
                .flatMap(Workbench.State::problem)
                .ifPresent(problem -> json.put("problem", words.say(problem)));
        context.json(json);
    }

    private List<Object> viewsOf(MatchSummary stored, Words words) {
        SceneJson json = new SceneJson(words);
        try {
            Progress now = matches.open(stored).progress();
            return now.referee().setup().seats().stream()
                    .<Object>map(seat -> Map.of(
                            "seat",
                            seat.number(),
                            "panels",
                            now
                                    .referee()
                                    .scene(now.position(), Referee.viewer(now.position(), Optional.of(seat)))
                                    .panels()
                                    .stream()
                                    .map(json::panel)
                                    .toList()))
                    .toList();
        } catch (Refusal shownByTheMatchItself) {
            return List.of();
        }
    }
}
