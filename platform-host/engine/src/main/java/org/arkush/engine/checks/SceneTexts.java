package org.arkush.engine.checks;

import com.google.common.collect.Streams;
import java.util.stream.Stream;
import org.arkush.api.Text;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.ListPanel;
import org.arkush.api.scene.Panel;
import org.arkush.api.scene.Scene;
import org.arkush.api.scene.SheetMark;
import org.arkush.api.scene.SheetPanel;
import org.arkush.api.scene.Tally;
import org.arkush.api.sheet.Token;

/** Every text that a scene holds. */
final class SceneTexts implements Panel.Cases<Stream<Text>>, Input.Cases<Stream<Text>> {
    private SceneTexts() {}

    static Stream<Text> of(Scene scene) {
        SceneTexts texts = new SceneTexts();
        return Streams.concat(
                scene.status().stream(),
                scene.prompts().stream()
                        .flatMap(prompt -> Stream.concat(
                                Stream.of(prompt.label(), prompt.instruction()),
                                prompt.input().match(texts))),
                scene.panels().stream().flatMap(panel -> Stream.concat(Stream.of(panel.title()), panel.match(texts))));
    }

    @Override
    public Stream<Text> grid(GridPanel grid) {
        return Stream.concat(
                grid.marks().stream().map(GridMark::label),
                grid.tallies().stream().map(Tally::label));
    }

    @Override
    public Stream<Text> sheet(SheetPanel sheet) {
        return Streams.concat(
                sheet.marks().stream().map(SheetMark::label),
                sheet.marks().stream().flatMap(mark -> mark.captions().stream()).map(SheetMark.Caption::text),
                sheet.forTyping().stream(),
                sheet.rosters().stream().map(SheetPanel.Roster::title),
                sheet.rosters().stream()
                        .flatMap(roster -> roster.tallies().stream())
                        .map(Tally::label));
    }

    @Override
    public Stream<Text> list(ListPanel list) {
        return list.lines().stream();
    }

    @Override
    public Stream<Text> choice(Input.Choice choice) {
        return choice.items().stream().map(Input.Choice.Item::label);
    }

    @Override
    public Stream<Text> spot(Input.Spot spot) {
        return spot.subject().map(Input.Spot.Subject::name).stream();
    }

    @Override
    public Stream<Text> tokens(Input.Tokens tokens) {
        return tokens.kinds().stream().map(Token::name);
    }

    @Override
    public Stream<Text> none(Input.None none) {
        return Stream.empty();
    }

    @Override
    public Stream<Text> line(Input.Line line) {
        return Stream.empty();
    }

    @Override
    public Stream<Text> edges(Input.Edges edges) {
        return Stream.empty();
    }

    @Override
    public Stream<Text> cells(Input.Cells cells) {
        return Stream.empty();
    }

    @Override
    public Stream<Text> places(Input.Places places) {
        return Stream.empty();
    }

    @Override
    public Stream<Text> pieces(Input.Pieces pieces) {
        return pieces.kinds().stream().map(Input.Pieces.Kind::name);
    }

    @Override
    public Stream<Text> trail(Input.Trail trail) {
        return Stream.empty();
    }

    @Override
    public Stream<Text> freehand(Input.Freehand freehand) {
        return Stream.empty();
    }

    @Override
    public Stream<Text> strokes(Input.Strokes strokes) {
        return Stream.empty();
    }
}
