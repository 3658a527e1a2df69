package org.arkush.core.library;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.options.OptionType;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.setup.ClockOptions;
import org.arkush.engine.setup.CustomPieces;
import org.arkush.engine.setup.HeadStarts;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.words.Words;

/**
 * The options that may differ from seat to seat, as a form shows them.
 *
 * @param sizes the head starts that the game offers
 */
public record Handicaps(List<OptionField.Named> sizes, List<SeatOptions> seats) {
    /**
     * One seat's options.
     *
     * @param key the key of the seat's head start
     * @param options with the values that hold for this seat, whether its own or everybody's
     * @param differing the keys of the options whose values differ from the shared ones
     */
    public record SeatOptions(String key, List<OptionField> options, List<String> differing) {}

    /** {@code setup} is empty if the proposal was refused. */
    static Handicaps of(Proposal proposal, Optional<Setup> setup, int seats, Catalogue catalogue, Words words) {
        Proposal shown = setup.map(Setup::agreed).orElse(proposal);
        ClockOptions clocks = ClockOptions.of(
                Objects.requireNonNull(catalogue.games().get(proposal.game())).info());
        List<Setting<?>> settings = SetupForm.declaredFor(proposal, catalogue).stream()
                .filter(Setting::ofEachSeat)
                .filter(setting -> clocks.areSetIn(shown) || !clocks.has(setting.key()))
                .flatMap(setting -> simpleFieldsOf(setting, shown))
                .toList();
        if (settings.isEmpty() || seats == 1) {
            return new Handicaps(List.of(), List.of());
        }
        List<HeadStarts.Size> sizes = setup.map(HeadStarts::offeredIn)
                .orElse(List.of(HeadStarts.Size.SMALL, HeadStarts.Size.MEDIUM, HeadStarts.Size.BIG));
        return new Handicaps(
                sizes.stream()
                        .map(HeadStarts.SETTING.option().type()::format)
                        .map(size -> new OptionField.Named(size, words.say(HeadStarts.SETTING.inWords(size))))
                        .toList(),
                IntStream.rangeClosed(1, seats)
                        .mapToObj(number -> optionsOf(new Seat(number), settings, shown, words))
                        .toList());
    }

    /** The setting itself, or for a table of pieces, the shared pieces' numbers and choices. */
    private static Stream<Setting<?>> simpleFieldsOf(Setting<?> setting, Proposal proposal) {
        return CustomPieces.of(setting)
                .map(pieces -> pieces.idsIn(proposal.settings(), Optional.empty()).stream()
                        .flatMap(id -> pieces.settingsOf(id, proposal.settings()).stream()
                                .skip(1))
                        .filter(field -> !(field.option().type() instanceof OptionType.Cells
                                || field.option().type() instanceof OptionType.Drawn)))
                .orElseGet(() -> Stream.of(setting));
    }

    private static SeatOptions optionsOf(Seat seat, List<Setting<?>> settings, Proposal proposal, Words words) {
        List<OptionField> options = new ArrayList<>();
        List<String> differing = new ArrayList<>();
        for (Setting<?> setting : settings) {
            OptionField shared = OptionField.of(setting, proposal, words);
            String key = setting.of(seat).key();
            String value = proposal.settings().getOrDefault(key, shared.value());
            options.add(shared.as(key, shared.name(), value));
            if (!value.equals(shared.value())) {
                differing.add(key);
            }
        }
        return new SeatOptions(HeadStarts.SETTING.of(seat).key(), options, differing);
    }
}
