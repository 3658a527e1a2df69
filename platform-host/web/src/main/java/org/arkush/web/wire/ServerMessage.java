package org.arkush.web.wire;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.arkush.api.sheet.Point;
import org.jspecify.annotations.Nullable;

/** What a socket sends to its client. A part that there is nothing to say in is left out. */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record ServerMessage(
        @Nullable ScreenJson screen,
        List<PatchOperation> patch,
        List<Answer> answers,
        List<RemarkJson> remarks,
        @Nullable Boolean pong,
        @Nullable Answer refusal) {
    public static final ServerMessage NOTHING = ofPatch(List.of());

    /** The outcome of a move, with the status that the same request would get over HTTP. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Answer(
            @Nullable String id,
            int status,
            @Nullable String reason,
            @Nullable Point at) {}

    public static ServerMessage ofScreen(ScreenJson screen) {
        return new ServerMessage(screen, List.of(), List.of(), List.of(), null, null);
    }

    public static ServerMessage ofPatch(List<PatchOperation> patch) {
        return new ServerMessage(null, patch, List.of(), List.of(), null, null);
    }

    public static ServerMessage ofRefusal(Answer refusal) {
        return new ServerMessage(null, List.of(), List.of(), List.of(), null, refusal);
    }

    public ServerMessage with(List<Answer> ready, List<RemarkJson> heard, boolean pongDue) {
        return new ServerMessage(screen, patch, ready, heard, pongDue ? true : null, refusal);
    }
}
