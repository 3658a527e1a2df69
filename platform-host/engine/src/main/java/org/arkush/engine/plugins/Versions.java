package org.arkush.engine.plugins;

import java.util.regex.Pattern;
import org.pf4j.DefaultVersionManager;

/** PF4J's versions, with two changes: a bare version means that one or any later, and a bound may be a pre-release. */
public final class Versions extends DefaultVersionManager {
    private static final Pattern BARE = Pattern.compile("[0-9]+\\.[0-9]+\\.[0-9]+(-[A-Za-z][\\w.-]*)?");
    private static final Pattern PRE_RELEASE_BOUND =
            Pattern.compile("(>=|<=|!=|[<>=]) *([0-9]+\\.[0-9]+\\.[0-9]+-[A-Za-z][\\w.-]*)");

    /** Nothing that cannot be read is accepted. */
    public static boolean accept(String wanted, String version) {
        try {
            return new Versions().checkVersionConstraint(version, wanted);
        } catch (RuntimeException unreadable) {
            return false;
        }
    }

    @Override
    public boolean checkVersionConstraint(String version, String constraint) {
        String wanted = BARE.matcher(constraint.strip()).matches() ? ">=" + constraint.strip() : constraint;
        // PF4J cannot parse such a bound, so it is judged here and replaced by one that always or never holds.
        return super.checkVersionConstraint(
                version,
                PRE_RELEASE_BOUND
                        .matcher(wanted)
                        .replaceAll(bound -> holds(bound.group(1), compareVersions(version, bound.group(2)))
                                ? ">=0.0.0"
                                : "<0.0.0"));
    }

    private static boolean holds(String sign, int order) {
        return sign.equals("!=") ? order != 0 : sign.contains(order < 0 ? "<" : order > 0 ? ">" : "=");
    }
}
