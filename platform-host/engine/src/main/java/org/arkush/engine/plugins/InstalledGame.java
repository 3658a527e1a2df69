package org.arkush.engine.plugins;

import org.arkush.api.Game;
import org.arkush.api.GameInfo;
import org.arkush.api.Text;

/** A game with the plugin that it came from. The host never looks inside its state or its view. */
public record InstalledGame(PluginId plugin, GameInfo info, Game<Object, Object> game) {
    @SuppressWarnings("unchecked") // The host hands a game only the states and views that the game itself made.
    static InstalledGame of(PluginId plugin, Game<?, ?> game) {
        return new InstalledGame(plugin, game.info(), (Game<Object, Object>) game);
    }

    public String id() {
        return info.id();
    }

    public Text name() {
        return Text.of(id() + ".name");
    }
}
