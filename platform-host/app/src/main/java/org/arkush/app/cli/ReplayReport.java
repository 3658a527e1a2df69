package org.arkush.app.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.core.screens.Headlines;
import org.arkush.core.storage.StoredMove;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.referee.Played;

/** Prints what came of each move of one record, in words or as a line of JSON. */
record ReplayReport(CommandIo io, String file, boolean json) {
    private static final Viewer ALL_KNOWING = new Viewer(Optional.empty(), true);

    void accepted(MatchRecord.Line line, Played played) {
        if (json) {
            printJson(
                    line,
                    true,
                    Map.of(
                            "events",
                            played.events().stream().map(StoredMove::neutral).toList()),
                    played.position().status());
        } else {
            played.events().stream()
                    .flatMap(event -> event.asToldTo(ALL_KNOWING).stream())
                    .forEach(told -> io.say(located(line, told)));
        }
    }

    void refused(MatchRecord.Line line, Text reason, Status status) {
        if (json) {
            printJson(line, false, Map.of("reason", io.words().say(reason)), status);
        } else {
            io.warn(located(line, Text.of("replay.refused", line.move().toString(), reason)));
        }
    }

    void finished(Status status, int seats) {
        if (!json) {
            Text standing = status instanceof Status.Over over
                    ? Headlines.result(over, seats)
                    : Text.of("replay.waiting", status.awaited());
            io.print(file + ": " + io.words().say(standing));
        }
    }

    private Text located(MatchRecord.Line line, Text text) {
        return Text.of("file.line", file, Integer.toString(line.number()), text);
    }

    private void printJson(MatchRecord.Line line, boolean ok, Map<String, Object> outcome, Status status) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("file", file);
        fields.put("line", line.number());
        fields.put("seat", line.seat());
        fields.put("ok", ok);
        fields.putAll(outcome);
        fields.put("waiting", status.awaited().stream().map(Seat::number).toList());
        if (status instanceof Status.Over over) {
            fields.put("winners", over.winners().stream().map(Seat::number).toList());
        }
        if (status.isAbandoned()) {
            fields.put("abandoned", true);
        }
        io.printJson(fields);
    }
}
