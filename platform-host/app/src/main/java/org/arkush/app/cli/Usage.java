package org.arkush.app.cli;

import java.util.ListResourceBundle;
import java.util.ResourceBundle;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.options.OptionType;
import org.arkush.engine.words.Spelling;
import org.arkush.engine.words.Words;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Translates picocli's help and error messages. */
final class Usage {
    private static final String PREFIX = "help.";

    private Usage() {}

    static ResourceBundle bundle(Words words) {
        return new ListResourceBundle() {
            @Override
            protected Object[][] getContents() {
                return words.patternsUnder(PREFIX).entrySet().stream()
                        .map(message -> new Object[] {message.getKey(), asPlainText(message.getValue())})
                        .toArray(Object[][]::new);
            }
        };
    }

    /** Picocli would read a translator's text as a format, with variables and markup. Only {@code %n} is meant so. */
    private static String asPlainText(String text) {
        return text.replaceAll("%(?!n)", "%%").replace("${", "$ {").replace("@|", "@ |");
    }

    static Text causeOf(ParameterException fault) {
        CommandSpec command = fault.getCommandLine().getCommandSpec();
        if (fault instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String typed = unmatched.getUnmatched().get(0);
            if (typed.startsWith("-")) {
                return Spelling.reason(
                        "cli.unknown-option",
                        typed,
                        command.options().stream().map(OptionSpec::longestName).toList());
            }
            return Spelling.reason(
                    command.subcommands().isEmpty() ? "cli.extra-word" : "cli.unknown-command",
                    typed,
                    command.subcommands().keySet());
        } else if (fault instanceof MissingParameterException missing
                && !missing.getMissing().isEmpty()) {
            return Text.of("cli.missing", nameOf(missing.getMissing().get(0)));
        }
        return fault.getArgSpec() == null
                ? Text.verbatim(String.valueOf(fault.getMessage()))
                : Text.of("cli.bad-value", nameOf(fault.getArgSpec()), String.valueOf(fault.getValue()));
    }

    static int number(String option, String typed, int least, int most) {
        try {
            return new OptionType.Range(least, most).parse(typed);
        } catch (Refusal refusal) {
            throw new Refusal("setup.bad-value", option, refusal.reason());
        }
    }

    private static String nameOf(ArgSpec argument) {
        return argument instanceof OptionSpec option
                ? option.longestName() + " " + option.paramLabel()
                : argument.paramLabel();
    }
}
