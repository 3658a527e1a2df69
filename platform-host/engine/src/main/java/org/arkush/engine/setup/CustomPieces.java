package org.arkush.engine.setup;

import static java.util.function.Predicate.not;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.api.options.BadValue;
import org.arkush.api.options.Option;
import org.arkush.api.options.OptionType;
import org.arkush.api.options.OwnPiece;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Drawing;
import org.arkush.engine.words.Phrase;
import org.arkush.engine.words.Spelling;

/** The option that holds pieces of the players' own, and the settings that each piece is made of. */
public record CustomPieces(Setting<?> table, List<Option<?>> fields) {
    public static final int MOST = 8;

    static final String NAME = "name";

    private static final Option<String> NAME_OPTION = CustomTexts.option(NAME, 40);
    private static final Pattern ID = Pattern.compile("\\p{L}[\\p{L}\\p{N}_-]{0,19}");

    public static Optional<CustomPieces> of(Setting<?> setting) {
        return setting.option().type() instanceof OptionType.Pieces pieces
                ? Optional.of(new CustomPieces(setting, pieces.fields()))
                : Optional.empty();
    }

    public static Stream<CustomPieces> among(List<Setting<?>> settings) {
        return settings.stream().flatMap(setting -> of(setting).stream());
    }

    /** Returns the sorted ids of the shared pieces, and of the seat's own if a seat is given. */
    public List<String> idsIn(Map<String, String> texts, Optional<Seat> seat) {
        return texts.keySet().stream()
                .filter(key ->
                        Setting.seatOf(key).isEmpty() || Setting.seatOf(key).equals(seat))
                .flatMap(key -> idIn(Setting.shared(key)).stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** Returns the settings of one piece, with its name first. */
    public List<Setting<?>> settingsOf(String id, Map<String, String> texts) {
        return Stream.concat(Stream.of(NAME_OPTION), fields.stream())
                .<Setting<?>>map(field -> setting(id, field, field.key(), texts))
                .toList();
    }

    public Text nameOf(String id, Map<String, String> texts) {
        Phrase name = CustomTexts.in(texts, keyOf(id, NAME));
        return name.isEmpty() ? Text.verbatim(id) : name.asText();
    }

    /** Returns nothing if the key does not belong to this option. */
    Optional<Setting<?>> find(String key, Map<String, String> texts) {
        return idIn(key).map(id -> {
            // A move may be read in capitals, and a letter such as ß does not come back from them.
            if (!ID.matcher(id).matches()
                    || !Typed.keyword(id.toUpperCase(Locale.ROOT)).equals(id)) {
                throw new BadValue(key, Text.of("piece.bad-id"));
            }
            String field = key.substring(Math.min(key.length(), keyOf(id, "").length()));
            List<Option<?>> known = Immutables.plus(fields, NAME_OPTION);
            String wanted = CustomTexts.stemOf(field).equals(NAME) ? NAME : field;
            return known.stream()
                    .filter(option -> option.key().equals(wanted))
                    .findFirst()
                    .map(option -> setting(id, option, field, texts))
                    .orElseThrow(() -> new BadValue(
                            key,
                            Spelling.reason(
                                    "piece.unknown-field",
                                    field,
                                    known.stream().map(Option::key).toList())));
        });
    }

    /** Refuses too many pieces, one that lacks a required field, and a drawing that is outside its box. */
    List<OwnPiece> read(Map<String, String> texts, Optional<Seat> seat) {
        List<String> ids = idsIn(texts, seat);
        if (ids.size() > MOST) {
            throw new BadValue(table.key(), Text.of("piece.too-many", MOST));
        }
        return ids.stream().map(id -> piece(id, texts, seat)).toList();
    }

    private OwnPiece piece(String id, Map<String, String> texts, Optional<Seat> seat) {
        Text name = seat.map(own -> CustomTexts.in(texts, Setting.keyFor(own, keyOf(id, NAME))))
                .filter(not(Phrase::isEmpty))
                .map(Phrase::asText)
                .orElse(nameOf(id, texts));
        Map<String, OwnPiece.Field> values = new HashMap<>();
        for (Option<?> field : fields) {
            String key = seat.map(own -> Setting.keyFor(own, keyOf(id, field.key())))
                    .filter(texts::containsKey)
                    .orElse(keyOf(id, field.key()));
            String text = texts.get(key);
            if (text == null && field.required()) {
                throw new BadValue(key, Text.of("piece.missing"));
            }
            Object value = text == null ? field.standard() : field.type().parse(text);
            if (field.type() instanceof OptionType.Drawn drawn) {
                requireInBox((Drawing) value, drawn.box().apply(new OwnPiece(id, name, values)), field.required(), key);
            }
            values.put(field.key(), new OwnPiece.Field(key, value));
        }
        return new OwnPiece(id, name, values);
    }

    private static void requireInBox(Drawing drawing, Box box, boolean required, String key) {
        if (required && drawing.isEmpty()) {
            throw new BadValue(key, Text.of("drawing.empty"));
        } else if (!drawing.points().stream().allMatch(box::contains)) {
            throw new BadValue(key, Text.of("drawing.outside", box.left(), box.right(), box.top(), box.bottom()));
        }
    }

    private <T> Setting<T> setting(String id, Option<T> option, String field, Map<String, String> texts) {
        String messageKey = option.equals(NAME_OPTION) ? "piece.name" : table.messageKey() + "." + option.key();
        return new Setting<>(
                keyOf(id, field),
                messageKey,
                option,
                Text.of("piece.field", nameOf(id, texts), Text.of(messageKey)),
                table.ofEachSeat());
    }

    private Optional<String> idIn(String key) {
        return key.startsWith(table.key() + ".")
                ? Optional.of(key.substring(table.key().length() + 1).split("\\.", 2)[0])
                : Optional.empty();
    }

    private String keyOf(String id, String field) {
        return table.key() + "." + id + "." + field;
    }
}
