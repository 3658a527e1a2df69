package org.arkush.engine.checks;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Event;
import org.arkush.api.GameInfo;
import org.arkush.api.Text;
import org.arkush.api.options.Option;
import org.arkush.api.rules.HouseRule;
import org.arkush.engine.formulas.FormulaFact;
import org.arkush.engine.formulas.Slot;
import org.arkush.engine.formulas.Slots;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.Contribution;
import org.arkush.engine.plugins.InstalledGame;
import org.arkush.engine.plugins.Published;
import org.arkush.engine.setup.CustomPieces;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.words.Coverage;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.MessageFaults;
import org.arkush.engine.words.Messages;
import org.arkush.engine.words.Words;

/** Checks that a plugin has all its words in each built-in language that it has any in. */
final class TranslationCheck {
    private TranslationCheck() {}

    static Optional<Finding> of(Contribution plugin, WrittenKeys written, Catalogue catalogue) {
        List<String> faults = new ArrayList<>(MessageFaults.in(plugin.messages()));
        Stream<String> ofGames =
                plugin.games().map(info -> catalogue.game(info.id())).flatMap(game -> keysNeededBy(game, catalogue));
        Stream<String> ofRules = plugin.extensions(HouseRule.class)
                .map(HouseRule::info)
                .flatMap(rule -> names(rule.id(), Setting.of(rule)));
        Stream<String> ofCode = written.all(
                plugin.games().map(GameInfo::id).toList(), new Words(catalogue.messages(), Language.EN)::knows);
        faults.addAll(missing(Streams.concat(ofGames, ofRules, ofCode), catalogue));
        return findingOf(faults, Optional.empty());
    }

    /** Names the built-in languages that it lacks, and says how much it has of any other. */
    static Stream<Text> warningsAbout(Contribution plugin) {
        Messages own = plugin.messages();
        Stream<Text> lacking = Language.BUILT_IN.stream()
                .filter(language ->
                        !own.languages().isEmpty() && !own.languages().contains(language))
                .map(language -> Text.of("check.one-language", language.code()));
        Stream<Text> partial = own.languages().stream()
                .filter(language -> !Language.BUILT_IN.contains(language)
                        && own.in(language).size() < own.keys().count())
                .map(language -> Coverage.of(own, language, own).summaryFor(language.code()));
        return Stream.concat(lacking, partial);
    }

    /** Checks the keys that appear only in play: those of the explained rules, events, prompts and scenes. */
    static Optional<Finding> usedIn(CheckedMatch run, Catalogue catalogue) {
        Stream<Text> told = run.played.stream()
                .flatMap(move -> move.events().stream())
                .flatMap(event -> event.tellings().stream())
                .map(Event.Telling::text);
        Stream<Text> seen = IntStream.rangeClosed(0, run.played.size())
                .filter(moves -> moves <= 10 || moves % 10 == 0 || moves == run.played.size())
                .mapToObj(run::after)
                .flatMap(position -> run.viewers().stream().map(seat -> run.scene(position, seat)))
                .flatMap(SceneTexts::of);
        Stream<Text> all = Streams.concat(
                run.referee.setup().explain().stream(), run.referee.verbs().values().stream(), told, seen);
        Words words = new Words(catalogue.messages(), Language.EN);
        return findingOf(missing(all.flatMap(text -> keysOf(text, words)), catalogue), Optional.of(run.record()));
    }

    private static Stream<String> keysNeededBy(InstalledGame game, Catalogue catalogue) {
        GameInfo info = game.info();
        Stream<Text> ofFormulas = Slots.of(game, catalogue.messages()).values().stream()
                .flatMap(slot -> Stream.concat(
                        slot.facts().stream().map(FormulaFact::meaning),
                        slot.examples().stream().map(Slot.Example::sentence)));
        return Streams.concat(
                names(info.id(), Setting.of(info)),
                info.verbs().stream().map(verb -> info.id() + ".verb." + verb),
                Published.by(game.game()).questions().stream()
                        .map(question -> question.meaning().key()),
                ofFormulas.map(Text::key));
    }

    private static Stream<String> keysOf(Object value, Words words) {
        if (value instanceof Text wanted) {
            Text text = wanted.chosen(words::knows);
            return Stream.concat(Stream.of(text.key()), keysOf(text.arguments(), words));
        }
        return value instanceof Collection<?> items
                ? items.stream().flatMap(item -> keysOf(item, words))
                : Stream.empty();
    }

    private static Stream<String> names(String id, List<Setting<?>> settings) {
        Stream<String> ofPieces = CustomPieces.among(settings)
                .flatMap(pieces -> Stream.concat(
                                Stream.of("add"), pieces.fields().stream().flatMap(TranslationCheck::keysOfField))
                        .map(key -> pieces.table().messageKey() + "." + key));
        return Streams.concat(
                Stream.of(id + ".name", id + ".about"), settings.stream().map(Setting::messageKey), ofPieces);
    }

    private static Stream<String> keysOfField(Option<?> field) {
        return Stream.concat(
                Stream.of(field.key()), field.type().named().stream().map(value -> field.key() + "." + value));
    }

    private static List<String> missing(Stream<String> keys, Catalogue catalogue) {
        Words words = new Words(catalogue.messages(), Language.EN);
        return keys.distinct()
                .filter(key -> !words.knows(key))
                .map(key -> key + " is missing")
                .toList();
    }

    private static Optional<Finding> findingOf(List<String> faults, Optional<String> record) {
        return faults.isEmpty()
                ? Optional.empty()
                : Optional.of(new Finding(Check.TRANSLATIONS, Text.verbatim(String.join("; ", faults)), record));
    }
}
