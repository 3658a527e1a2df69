package org.arkush.engine.plugins;

import org.arkush.api.GameInfo;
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

    /** Whether the rule may assume two seats, so that a match of this game for more must not have it. */
    public boolean isForTwoIn(GameInfo game) {
        return game.rulesForTwo() && !info.anySeats();
    }

    public boolean fits(InstalledGame game) {
        return info.game().equals(game.id()) || (info.game().equals(OpenGames.ANY) && game.isOpen());
    }
}
