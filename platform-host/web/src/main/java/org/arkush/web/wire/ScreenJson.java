package org.arkush.web.wire;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Map;
import org.arkush.api.Text;
import org.arkush.api.scene.Ink;
import org.arkush.core.people.Colour;
import org.arkush.core.people.Part;
import org.arkush.core.screens.ClockReading;
import org.arkush.engine.setup.Setup;
import org.jspecify.annotations.Nullable;

/** All that one device may know of a match. {@code openapi.yaml} explains each field. */
public record ScreenJson(
        String id,
        String game,
        String name,
        int round,
        @Nullable String rematch,
        @Nullable String club,
        int withdrawals,
        Text headline,
        boolean over,
        Role role,
        List<SeatJson> seats,
        @Nullable ClockReading clocks,
        @Nullable Integer actor,
        @Nullable Integer handOver,
        @Nullable Integer alone,
        @Nullable String privacyKey,
        List<Integer> secretNews,
        boolean mayPeek,
        @Nullable Integer mayTakeBack,
        @Nullable Integer mayAbandon,
        @Nullable Integer askedBy,
        Map<String, String> drafts,
        boolean mayHint,
        boolean abandoned,
        @Nullable Integer score,
        List<PanelJson> panels,
        List<Text> status,
        List<PromptJson> prompts,
        List<Text> history,
        int recent,
        List<Integer> inPassing,
        Rules rules,
        @Nullable Text notice) {
    /** What clients call a seat that is for somebody who joins by link. */
    public static final String FRIEND = "friend";

    /** Clients call the match's creator its host. */
    enum Role {
        WATCHER,
        PLAYER,
        HOST;

        static Role of(Part part) {
            return part.role() == Part.Role.CREATOR ? HOST : valueOf(part.role().name());
        }
    }

    record SeatJson(
            int number,
            Text name,
            Ink ink,
            Colour colour,
            boolean named,
            String player,
            boolean here,
            boolean free,
            boolean present,
            boolean awaited,
            boolean playing,
            boolean winner,
            int wins,
            @Nullable Integer movesMade) {}

    /** The rules are put into words only when they are sent, and not at every move. */
    record Rules(Setup setup) {
        @JsonValue
        List<Text> lines() {
            return setup.explain();
        }
    }
}
