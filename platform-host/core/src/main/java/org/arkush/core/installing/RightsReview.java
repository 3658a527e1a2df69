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

/**
 * The rights that a change's new code would run with. They are worked out before any of it runs, so that the operator
 * can agree to them.
 */
public record RightsReview(PluginChange change, List<Entry> entries) {
    /**
     * The review of one jar.
     *
     * @param trust the rights that it would run with, once any missing grant is given
     * @param needs what it uses that a contained plugin may not
     */
    public record Entry(PluginJar jar, Grant grant, Trust trust, Optional<Text> needs) {
        /** Whether it will be refused unless the operator grants full rights now. */
        public boolean lacksAGrant() {
            return grant == Grant.NONE && needs.isPresent();
        }
    }

    static RightsReview of(PluginChange change, LoadedPlugins plugins) {
        List<GrantedJar> tentative = change.newCode().stream()
                .map(each -> each.grant() == Grant.NONE ? new GrantedJar(each.jar(), Grant.IF_NEEDED) : each)
                .toList();
        List<PluginSet.Report> reports = tentative.isEmpty() ? List.of() : plugins.inspect(tentative);
        return new RightsReview(
                change,
                change.newCode().stream().map(each -> entryFor(each, reports)).toList());
    }

    /** The change, with full rights for each jar that needs them. */
    public PluginChange granted() {
        return change.withNewCode(entries.stream()
                .map(each -> new GrantedJar(each.jar(), each.lacksAGrant() ? Grant.FULL : each.grant()))
                .toList());
    }

    /** A jar that fails for another reason gets a plain entry here, and is refused when the change is applied. */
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
