package org.arkush.engine.plugins;

import org.arkush.api.Text;
import org.arkush.api.open.OpenGames;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;

/** A house rule with the plugin that it came from. */
public record InstalledRule(PluginId plugin, RuleInfo info, HouseRule rule) {
    public String id() {
        return info.id();
    }

    public Text name() {
        return Text.of(id() + ".name");
    }

    public boolean fits(InstalledGame game) {
        return info.game().equals(game.id()) || (info.game().equals(OpenGames.ANY) && game.isOpen());
    }
}
