package org.arkush.web.routes;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.scene.Scene;
import org.arkush.core.matches.Matches;
import org.arkush.core.matches.Progress;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.workbench.Workbench;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.words.Words;
import org.arkush.web.http.Denial;
import org.arkush.web.http.JsonAnswers;
import org.arkush.web.http.RequestWords;
import org.arkush.web.visitors.Visitors;
import org.arkush.web.wire.PanelJson;
import org.jspecify.annotations.Nullable;

/**
 * The extra panel of {@code arkush dev}: errors in replaying the match, and every seat's view. Other servers lack it.
 */
record WorkbenchRoutes(Workbench workbench, Visitors visitors, RequestWords wording, Matches matches) {

    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record WorkbenchJson(
            String file,
            int loads,
            List<PluginRoutes.PlayableJson> playable,
            List<Text> notes,
            List<View> views,
            @Nullable Text problem) {}

    private record View(int seat, List<PanelJson> panels) {}

    @Inject
    WorkbenchRoutes {}

    void addTo(RoutesConfig routes) {
        routes.get("/api/workbench", this::show);
    }

    private void show(Context context) throws IOException {
        Workbench.State state =
                workbench.state().orElseThrow(() -> new Denial(HttpStatus.NOT_FOUND, "web.no-workbench"));
        visitors.of(context).requireOperator();
        List<View> views = Optional.ofNullable(context.queryParam("match"))
                .flatMap(matches::find)
                .map(this::viewsOf)
                .orElse(List.of());
        // Drawing the views may just have thrown.
        Text problem = workbench.state().flatMap(Workbench.State::problem).orElse(null);
        Words words = wording.of(context);
        List<PluginRoutes.PlayableJson> playable = PluginRoutes.listed(state.playable(), words);
        JsonAnswers.stream(
                context,
                new WorkbenchJson(state.file(), state.loads(), playable, state.notes(), views, problem),
                words);
    }

    private List<View> viewsOf(MatchSummary stored) {
        try {
            Progress now = matches.open(stored).progress();
            return now.referee().setup().seats().stream()
                    .map(seat -> viewOf(seat, now))
                    .toList();
        } catch (Refusal shownByTheMatchItself) {
            return List.of();
        }
    }

    private static View viewOf(Seat seat, Progress now) {
        Scene scene = now.referee().scene(now.position(), Referee.viewer(now.position(), Optional.of(seat)));
        return new View(seat.number(), PanelJson.allOf(scene.panels()));
    }
}
