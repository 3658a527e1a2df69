package org.arkush.core.library;

import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.options.Option;
import org.arkush.api.options.OptionType;
import org.arkush.api.options.Options;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Shape;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.setup.CustomPieces;
import org.arkush.engine.setup.CustomTexts;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.words.Words;

/**
 * An option that holds pieces of the players' own, as the workshop shows it.
 *
 * @param add the words of the button that adds one
 * @param fresh the values that a new piece starts with, by field
 */
public record PieceTable(
        String key, String name, String add, boolean ofEachSeat, Map<String, String> fresh, List<Entry> pieces) {
    /**
     * One piece.
     *
     * @param key the prefix of its fields' keys
     * @param fields the first of them is its name
     * @param canvases for the fields that are drawn, by key
     */
    public record Entry(String key, List<OptionField> fields, Map<String, Canvas> canvases) {}

    /** The box that a drawing must lie in, and what it is drawn over. */
    public record Canvas(Box box, List<Shape> under) {}

    public static List<PieceTable> allOf(Proposal proposal, Catalogue catalogue, Words words) {
        return SetupForm.declaredFor(proposal, catalogue).stream()
                .flatMap(setting -> CustomPieces.of(setting).stream())
                .map(pieces -> of(pieces, proposal, words))
                .toList();
    }

    private static PieceTable of(CustomPieces pieces, Proposal proposal, Words words) {
        Setting<?> table = pieces.table();
        List<String> shared = pieces.idsIn(proposal.settings(), Optional.empty());
        Stream<Entry> ofSeats = proposal.settings().keySet().stream()
                .flatMap(key -> Setting.seatOf(key).stream())
                .distinct()
                .sorted()
                .flatMap(seat -> pieces.idsIn(proposal.settings(), Optional.of(seat)).stream()
                        .filter(not(shared::contains))
                        .map(id -> entry(pieces, id, Optional.of(seat), proposal, words)));
        return new PieceTable(
                table.key(),
                words.say(table.name()),
                words.say(table.messageKey() + ".add"),
                table.ofEachSeat(),
                pieces.fields().stream()
                        .filter(Option::required)
                        .collect(Collectors.toMap(Option::key, PieceTable::defaultOf)),
                Stream.concat(shared.stream().map(id -> entry(pieces, id, Optional.empty(), proposal, words)), ofSeats)
                        .toList());
    }

    private static Entry entry(CustomPieces pieces, String id, Optional<Seat> seat, Proposal proposal, Words words) {
        List<Setting<?>> settings = pieces.settingsOf(id, proposal.settings()).stream()
                .<Setting<?>>map(setting -> seat.<Setting<?>>map(setting::of).orElse(setting))
                .toList();
        String nameKey = settings.get(0).key();
        List<OptionField> fields = new ArrayList<>();
        Map<String, Canvas> canvases = new TreeMap<>();
        for (Setting<?> setting : settings) {
            OptionField field = OptionField.of(setting, proposal, words);
            String value = field.key().equals(nameKey)
                    ? words.say(CustomTexts.in(proposal.settings(), nameKey))
                    : field.value();
            fields.add(field.as(field.key(), labelOf(setting, words), value));
            if (setting.option().type() instanceof OptionType.Drawn drawn) {
                canvases.put(field.key(), new Canvas(drawn.box().apply(valuesOf(settings, proposal)), drawn.under()));
            }
        }
        return new Entry(nameKey.substring(0, nameKey.lastIndexOf('.')), fields, canvases);
    }

    /** The form shows a field's instruction if it has one. Refusals use only its name. */
    private static String labelOf(Setting<?> field, Words words) {
        String instruction = field.messageKey() + ".how";
        return words.say(words.knows(instruction) ? instruction : field.messageKey());
    }

    /** The values of a piece's fields. A value that is not valid yet is replaced by its default. */
    private static Options valuesOf(List<Setting<?>> fields, Proposal proposal) {
        return new Options() {
            @Override
            @SuppressWarnings("unchecked") // The value is that very option's.
            public <T> T get(Option<T> option) {
                return (T) fields.stream()
                        .filter(field -> field.option().equals(option))
                        .findFirst()
                        .orElseThrow()
                        .valueIn(proposal);
            }
        };
    }

    private static <T> String defaultOf(Option<T> field) {
        return field.type().format(field.standard());
    }
}
