package org.arkush.core.ui;

import org.arkush.core.matches.Match;

/** Playing at a terminal, or through a pipe. */
public interface TerminalUi {
    /** Plays the operator's seats until the match or the input ends. Returns false if a script's line was refused. */
    boolean play(Match match);

    /** Asks a question, and takes only a clear yes for one. */
    boolean agrees(String question);
}
