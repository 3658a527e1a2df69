package org.arkush.app.cli;

import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** {@code --trust} and {@code --yes}, for the commands that run a plugin's code. */
final class Consent {
    @Option(names = "--trust", scope = ScopeType.INHERIT)
    boolean trust;

    @Option(
            names = {"-y", "--yes"},
            scope = ScopeType.INHERIT)
    boolean yes;
}
