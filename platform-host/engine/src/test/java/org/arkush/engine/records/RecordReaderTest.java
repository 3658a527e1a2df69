package org.arkush.engine.records;

import static org.arkush.engine.Pebbles.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.options.Option;
import org.arkush.api.rules.RuleInfo;
import org.arkush.engine.Pebbles;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Phrase;
import org.arkush.engine.words.TextFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordReaderTest {
    private static final Library LIBRARY = new Library(
            Pebbles.catalogue(Pebbles.rule(
                    RuleInfo.of("tax", "pebbles", Option.range("rate", 1, 5).orElse(1)), rules -> {})),
            List.of());

    @Test
    void aRecordIsReadInAnyCaseAndSpacingWithItsLineNumbers() {
        MatchRecord record =
                read("# a comment\n GAME  Pebbles\nRule TAX # why not\nset Tax.Rate = 3\n\n1\tTAKE 2\n7 dance\n");
        assertThat(record.proposal())
                .isEqualTo(new Proposal("pebbles", Set.of("tax"), Map.of("tax.rate", "3"), Phrase.NONE));
        assertThat(record.seed()).isEqualTo(Seed.ZERO);
        assertThat(record.moves())
                .containsExactly(
                        new MatchRecord.Line(6, 1, Move.of("take 2")), new MatchRecord.Line(7, 7, Move.of("dance")));
    }

    @Test
    void aWrittenRecordReadsBackTheSame() {
        Proposal proposal =
                new Proposal("pebbles", Set.of("tax"), Map.of("heap", "5"), Phrase.inEveryLanguage("Дідові #1"));
        MatchRecord record = new MatchRecord(
                proposal,
                Seed.of(-1),
                List.of(new PluginId("pebbles", "1.0.0")),
                Map.of("pebbles", "0f".repeat(32)),
                Player.parseAll("human,bot:hard"),
                Map.of(Seat.ONE, "Їжак # 1 <b>"),
                List.of());
        assertThat(read(record.write())).isEqualTo(record);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            seed 1                               | line 1: The record names no game
            seed 1;game pebles                   | line 2: There is no game or variant “pebles”. Did you mean “pebbles”?
            game pebbles;sed 1                   | line 2: A record has no header “sed”
            game pebbles;set hep=1;set takes=1   | line 2: There is no option “hep”. Did you mean “heap”?
            game pebbles;set heap=0;set tacos=1  | line 3: There is no option “tacos”
            game pebbles;set heap=0;set first=9  | line 2: Option “heap”: “0” is not a whole number from 1 to 99.
            game pebbles;set takes=2;set heap=9  | line 2: The last pebble could not be taken.
            game pebbles;set first=3             | line 2: There is no seat 3
            game pebbles;set tax.rate=2          | line 2: The option “tax.rate” belongs to the rule “tax”
            game pebbles;set heap=1;set heap=2   | line 3: “set heap” was already given on line 2.
            game pebbles;rule taxi;rule tax      | line 2: No house rule “taxi” is installed. Did you mean “tax”?
            game pebbles;plugin toll 2.0.0;rule toll | line 1: This needs toll 2.0.0 or newer
            game pebbles;seed x                  | line 2: The seed “x”
            game pebbles;arkush old              | line 2: “old” is not the number of a release
            format 2;game pebbles                | line 1: The record is in format 2
            game pebbles;1 take 1;seed 2         | line 3: Header lines must come before
            game pebbles;1 take 1;take 1         | line 3: A move begins with the number of its seat
            """)
    void aBadHeaderIsRefusedWithItsLineAndCause(String lines, String reason) {
        assertThat(refusalOf(() -> read(lines.replace(';', '\n')))).startsWith("a.txt, " + reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            game pebbles                                    | false
            game pebbles;plugin pebbles 3.0.0               | true
            game pebbles;arkush 1.1.0                       | true
            game pebbles;arkush 1.2.0;plugin pebbles 1.0.0  | false
            game pebbles;arkush 1.10.0                      | false
            """)
    void aRecordIsJudgedByTheReleaseThatExportedIt(String lines, boolean earlier) {
        MatchRecord record = read(read(lines.replace(';', '\n')).write());
        assertThat(Setup.of(record.proposal(), LIBRARY.catalogue()).begunBefore("1.2.0"))
                .isEqualTo(earlier);
    }

    private static MatchRecord read(String text) {
        return RecordReader.read(new TextFile("a.txt", text), LIBRARY);
    }
}
