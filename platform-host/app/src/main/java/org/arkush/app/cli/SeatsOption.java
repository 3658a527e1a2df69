package org.arkush.app.cli;

import java.util.List;
import java.util.Optional;
import org.arkush.engine.setup.Player;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --seats}: who plays. */
final class SeatsOption {
    @Option(names = "--seats", paramLabel = "LIST")
    @Nullable
    String list;

    Optional<List<Player>> players() {
        return Optional.ofNullable(list).map(Player::parseAll);
    }
}
