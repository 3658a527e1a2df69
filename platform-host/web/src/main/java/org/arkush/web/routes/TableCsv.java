package org.arkush.web.routes;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.arkush.core.tournament.Club;
import org.arkush.core.tournament.Table;
import org.arkush.engine.words.Words;

/** Writes a club's table for a spreadsheet. */
final class TableCsv {
    /** Without it, Excel takes the file for the system's own code page. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** A second Jan is called "Jan 2", which a spreadsheet takes for a date. */
    private static final String DATE = "(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?"
            + "|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)[ ./-]*\\d";

    /**
     * Where a cell would begin as a formula, a number, a date or a truth value. In some countries a spreadsheet also
     * begins a cell after a semicolon.
     */
    private static final Pattern NOT_TEXT =
            Pattern.compile("(?i)^(?=\\P{L}|(true|false)$|" + DATE + ")|(?<=;)(?=[\\s\"]*[-=+@])");

    private TableCsv() {}

    static byte[] of(Club club, Words words) {
        StringWriter text = new StringWriter().append(BYTE_ORDER_MARK);
        try (CsvWriter csv = CsvWriter.builder().build(text)) {
            List<String> headings = new ArrayList<>(List.of("place", "name"));
            club.plan().format().criteria().forEach(criterion -> headings.add(ClubJson.CRITERIA.format(criterion)));
            csv.writeRecord(headings.stream()
                    .map(heading -> words.say("page.club.column." + heading))
                    .toList());
            Table.of(club).forEach(row -> csv.writeRecord(cellsOf(row)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString().getBytes(UTF_8);
    }

    private static List<String> cellsOf(Table.Row row) {
        String name = NOT_TEXT.matcher(row.member().name()).replaceAll("'");
        List<String> cells = new ArrayList<>(List.of(Integer.toString(row.place()), name));
        row.values()
                .forEach(value ->
                        cells.add(BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()));
        return cells;
    }
}
