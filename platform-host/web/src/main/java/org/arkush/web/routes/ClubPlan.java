package org.arkush.web.routes;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.core.tournament.Plan;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Proposal;
import org.arkush.web.http.Json;
import org.jspecify.annotations.Nullable;

/**
 * What a leader asks for. Its {@code base}, {@code rules}, {@code settings} and {@code complete} are a {@link Draft}'s.
 *
 * @param title the draft's name
 */
record ClubPlan(
        String name,
        String format,
        @Nullable Integer rounds,
        @Nullable String computer,
        @Nullable String base,
        @Nullable List<String> rules,
        @Nullable Map<String, String> settings,
        @Nullable Boolean complete,
        @Nullable String title) {

    Draft draft() {
        return new Draft(
                Json.required(base, "base"), rules, settings, complete, title, null, null, null, null, null, null);
    }

    Map<String, String> chosen() {
        return requireNonNullElse(settings, Map.of());
    }

    Plan playing(Proposal proposal) {
        return new Plan(
                name,
                ClubJson.FORMATS.parse(format),
                requireNonNullElse(rounds, Plan.USUAL_ROUNDS),
                Optional.ofNullable(computer).map(Player::parse).flatMap(Player::bot),
                proposal);
    }
}
