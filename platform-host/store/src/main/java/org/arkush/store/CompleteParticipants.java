package org.arkush.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.migration.Context;
import org.flywaydb.core.api.migration.JavaMigration;
import org.jspecify.annotations.Nullable;

/**
 * Migration 5: gives the participants' JSON the fields that releases 1.0.0 and 1.1.0 did not write. It is in Java
 * because SQLite and PostgreSQL have different JSON functions.
 */
final class CompleteParticipants implements JavaMigration {
    private static final int FETCH_SIZE = 500;

    @Override
    public MigrationVersion getVersion() {
        return MigrationVersion.fromVersion("5");
    }

    @Override
    public String getDescription() {
        return "complete participants";
    }

    @Override
    public @Nullable Integer getChecksum() {
        return null;
    }

    @Override
    public boolean canExecuteInTransaction() {
        return true;
    }

    @Override
    public void migrate(Context context) throws SQLException {
        ObjectMapper json = new ObjectMapper();
        try (PreparedStatement select = context.getConnection().prepareStatement("SELECT id, company FROM matches");
                PreparedStatement update =
                        context.getConnection().prepareStatement("UPDATE matches SET company = ? WHERE id = ?")) {
            select.setFetchSize(FETCH_SIZE);
            ResultSet row = select.executeQuery();
            while (row.next()) {
                try {
                    update.setString(1, complete(json.readValue(row.getString("company"), ObjectNode.class)));
                    update.setString(2, row.getString("id"));
                    update.executeUpdate();
                } catch (JsonProcessingException damaged) {
                    // The row stays as it is: one damaged match must not block the upgrade of the others.
                }
            }
        }
    }

    /** Changes nothing a second time, which matters because SQLite may return an updated row again. */
    private static String complete(ObjectNode all) {
        all.withObjectProperty("colours");
        all.withObjectProperty("lostDevices");
        all.withObjectProperty("renamed");
        all.withArrayProperty("deviceOwners");
        all.withArrayProperty("withdrawn");
        all.put("withdrawals", all.path("withdrawals").asInt(0));
        // Migration 4 moved it to a column.
        all.remove("rematch");
        boolean first = true;
        for (JsonNode member : all.path("members")) {
            // In 1.0.0, only the first place in the list marked who started the match.
            ((ObjectNode) member).put("host", first || member.path("host").asBoolean());
            first = false;
        }
        for (JsonNode link : all.path("links")) {
            ((ObjectNode) link)
                    .put("host", link.path("host").asBoolean(false))
                    .put("maker", link.path("maker").asText(""))
                    .put("edition", link.path("edition").asInt(0));
        }
        for (JsonNode handover : all.withArrayProperty("handovers")) {
            String kind = handover.path("toComputer").asBoolean() ? "TO_COMPUTER" : "TO_FRIEND";
            ((ObjectNode) handover)
                    .put("kind", handover.path("kind").asText(kind))
                    .remove("toComputer");
        }
        return all.toString();
    }
}
