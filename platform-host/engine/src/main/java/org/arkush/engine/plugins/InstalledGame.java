package org.arkush.engine.plugins;

import java.util.stream.Stream;
import org.arkush.api.Game;
import org.arkush.api.GameInfo;
import org.arkush.api.Text;
import org.arkush.api.open.OpenGame;
import org.arkush.api.options.Option;
import org.arkush.api.secret.SecretGame;

/** A game with the plugin that it came from. The host never looks inside its state or its view. */
public record InstalledGame(PluginId plugin, GameInfo info, Game<Object, Object> game) {
    @SuppressWarnings("unchecked") // The host hands a game only the states and views that the game itself made.
    static InstalledGame of(PluginId plugin, Game<?, ?> game) {
        GameInfo info = game.info();
        if (game instanceof OpenGame<?> open) {
            info = info.withEachSeatsOwn(open.sharedOptions().toArray(Option<?>[]::new));
        } else if (game instanceof SecretGame<?, ?> secret) {
            info = info.withEachSeatsOwn(secret.headStart());
        }
        return new InstalledGame(plugin, info, (Game<Object, Object>) game);
    }

    public String id() {
        return info.id();
    }

    public Text name() {
        return Text.of(id() + ".name");
    }

    /** Whether it is built on the base for games with no secrets. */
    public boolean isOpen() {
        return (Object) game instanceof OpenGame;
    }

    /** Whether it is built on a base that the host can play with no bot. */
    public boolean needsNoBot() {
        return isOpen() || (Object) game instanceof SecretGame;
    }

    /** Whether it can tell when a house rule has made something untrue known. */
    public boolean judgesTruth() {
        return Stream.of(game.getClass().getMethods())
                .anyMatch(method -> method.getName().equals("untruths") && !method.isDefault());
    }
}
