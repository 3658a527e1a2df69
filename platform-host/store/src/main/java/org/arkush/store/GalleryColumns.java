package org.arkush.store;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.type.TypeReference;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Typed;
import org.arkush.core.storage.GalleryEntry;
import org.arkush.core.storage.GalleryEntry.Check;
import org.arkush.core.storage.GalleryEntry.Label;
import org.arkush.core.storage.GalleryEntry.VersionKey;
import org.arkush.engine.fairness.Fairness;
import org.arkush.engine.plugins.PluginId;

/** Converts the gallery's entries to and from their columns. These are stored formats: old rows must stay readable. */
final class GalleryColumns {
    private static final TypeReference<LabelColumn> LABEL = new TypeReference<>() {};

    private record LabelColumn(
            Map<String, String> name,
            Map<String, String> about,
            String author,
            List<String> basedOn,
            String pluginVersion) {}

    private GalleryColumns() {}

    static String label(Label label) {
        return Columns.write(new LabelColumn(
                Columns.byCode(label.name()),
                Columns.byCode(label.about()),
                label.author(),
                label.basedOn(),
                label.plugin().map(PluginId::version).orElse("")));
    }

    static String words(Label label) {
        return Stream.of(
                        label.name().byLanguage().values(),
                        label.about().byLanguage().values(),
                        List.of(label.author()),
                        label.basedOn())
                .flatMap(Collection::stream)
                .distinct()
                .map(GalleryColumns::searchable)
                .collect(joining(" "));
    }

    /** Keyboards differ in the apostrophe that they type. */
    static String searchable(String words) {
        return Typed.keyword(words).replaceAll("[’ʼ]", "'");
    }

    static GalleryEntry entry(ResultSet row, Instant now) throws SQLException {
        return new GalleryEntry(
                key(row),
                row.getString("owner"),
                label(row),
                GalleryEntry.State.valueOf(row.getString("state")),
                row.getString("note"),
                check(row, now),
                Optional.of(row.getString("verdict"))
                        .filter(not(String::isEmpty))
                        .map(Fairness.Verdict::valueOf),
                row.getInt("plays"),
                Instant.ofEpochMilli(row.getLong("listed_at")));
    }

    static VersionKey key(ResultSet row) throws SQLException {
        return new VersionKey(row.getString("id"), row.getInt("version"), row.getString("secret"));
    }

    static Label label(ResultSet row) throws SQLException {
        LabelColumn label = Columns.read(row.getString("label"), LABEL);
        return new Label(
                Columns.phrase(label.name()),
                Columns.phrase(label.about()),
                label.author(),
                label.basedOn(),
                row.getString("game"),
                Optional.of(row.getString("plugin"))
                        .filter(not(String::isEmpty))
                        .map(id -> new PluginId(id, label.pluginVersion())));
    }

    /** A check whose server has died stops counting as one that runs when its time is up. */
    private static Check check(ResultSet row, Instant now) throws SQLException {
        if (row.getLong("checking_until") > now.toEpochMilli()) {
            return Check.RUNNING;
        } else if (row.getInt("checked") == 0) {
            return Check.NONE;
        }
        return row.getString("sha256").isEmpty() ? Check.FAILED : Check.PASSED;
    }
}
