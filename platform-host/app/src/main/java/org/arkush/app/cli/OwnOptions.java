package org.arkush.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.arkush.engine.setup.CustomPieces;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.words.Words;

/**
 * What players may make their own in a game or a house rule, beside its plain options.
 *
 * @param ofEachSeat the keys that may follow {@code seatN.}
 */
record OwnOptions(List<String> ofEachSeat, List<Pieces> pieces) {
    /** One kind of own piece. In its fields' keys {@code ID} stands for the piece's. */
    record Pieces(String key, String name, List<OptionLine> fields) {}

    static OwnOptions among(List<Setting<?>> settings, Words words) {
        return new OwnOptions(
                settings.stream().filter(Setting::ofEachSeat).map(Setting::key).toList(),
                CustomPieces.among(settings)
                        .map(pieces -> new Pieces(
                                pieces.table().key(),
                                words.say(pieces.table().name()),
                                pieces.settingsOf("ID", Map.of()).stream()
                                        .map(field -> OptionLine.of(field, words))
                                        .toList()))
                        .toList());
    }

    List<String> inText(String indent, Words words) {
        List<String> lines = new ArrayList<>();
        for (Pieces kind : pieces) {
            lines.add(indent + words.say("games.pieces", kind.name()));
            kind.fields().forEach(field -> lines.add(field.inText(indent + "  ", words)));
        }
        if (!ofEachSeat.isEmpty()) {
            lines.add(indent + words.say("games.of-each-seat", String.join(", ", ofEachSeat)));
        }
        return lines;
    }
}
