package org.arkush.core.installing;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Text;
import org.arkush.core.plugins.GrantedJar;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.core.plugins.PluginChange;
import org.arkush.engine.plugins.Grant;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginSet;
import org.arkush.engine.plugins.Trust;

/** The rights that a change's new code would run with, found before any of it runs, for the operator to agree to. */
public record RightsReview(PluginChange change, List<Entry> entries) {
    /**
     * One jar.
     *
     * @param trust the rights that it would run with, once it has any grant that it lacks
     * @param needs what it uses that a contained plugin may not
     */
    public record Entry(PluginJar jar, Grant grant, Trust trust, Optional<Text> needs) {
        /** Whether it will be refused unless the operator grants full rights now. */
        public boolean lacksAGrant() {
            return grant == Grant.NONE && needs.isPresent();
        }
    }

    public static RightsReview of(PluginChange change, LoadedPlugins plugins) {
        List<GrantedJar> tentative = change.newCode().stream()
                .map(each -> each.grant() == Grant.NONE ? new GrantedJar(each.jar(), Grant.IF_NEEDED) : each)
                .toList();
        List<PluginSet.Report> reports = tentative.isEmpty() ? List.of() : plugins.inspect(tentative);
        return new RightsReview(
                change,
                change.newCode().stream().map(each -> entryFor(each, reports)).toList());
    }

    /** The change, with full rights for each jar that cannot do without. */
    public PluginChange granted() {
        return change.withNewCode(entries.stream()
                .map(each -> new GrantedJar(each.jar(), each.lacksAGrant() ? Grant.FULL : each.grant()))
                .toList());
    }

    /** A jar that cannot start for another reason is refused for that one when the change is made. */
    private static Entry entryFor(GrantedJar tried, List<PluginSet.Report> reports) {
        return reports.stream()
                .filter(report -> report.file().equals(tried.jar().path()) && report.state() == PluginSet.State.STARTED)
                .findFirst()
                .map(report -> new Entry(tried.jar(), tried.grant(), report.trust(), report.needs()))
                .orElse(new Entry(
                        tried.jar(),
                        tried.grant(),
                        tried.grant() == Grant.NONE ? Trust.CONTAINED : Trust.FULL,
                        Optional.empty()));
    }
}
