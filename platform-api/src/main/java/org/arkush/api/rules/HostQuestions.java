package org.arkush.api.rules;

import java.util.Optional;
import org.arkush.api.Internal;
import org.arkush.api.Move;
import org.arkush.api.Text;

/** The questions that the host itself asks in every game. House rules reach them through {@link Amendments}. */
@Internal
public final class HostQuestions {
    public static final Term<Text, Optional<Text>> SENTENCE =
            Term.of("question.sentence", (usual, terms) -> Optional.of(usual));
    public static final Term<Consultation, Move> ADVICE =
            Term.of("question.advice", (asked, terms) -> asked.intended());

    private HostQuestions() {}

    public static boolean contains(String id) {
        return id.equals(SENTENCE.id()) || id.equals(ADVICE.id());
    }

    static boolean hasName(String name, Text sentence) {
        if (sentence.key().equals("with-exceptions")) {
            return hasName(name, (Text) sentence.arguments().get(0));
        }
        return sentence.key().equals(name) || (sentence.key() + ".").contains(".rules." + name + ".");
    }
}
