package org.arkush.api.rules;

import java.util.Optional;
import org.arkush.api.Internal;
import org.arkush.api.Move;
import org.arkush.api.Text;

/** The questions that the host itself asks in every game. House rules reach them through {@link Amendments}. */
@Internal
public final class Reserved {
    public static final Term<Text, Optional<Text>> SENTENCE =
            Term.of("question.sentence", (usual, terms) -> Optional.of(usual));
    public static final Term<Consultation, Move> ADVICE =
            Term.of("question.advice", (asked, terms) -> asked.intended());

    private Reserved() {}

    public static boolean isReserved(String id) {
        return id.equals(SENTENCE.id()) || id.equals(ADVICE.id());
    }

    static boolean isCalled(String name, Text sentence) {
        return sentence.key().equals(name) || (sentence.key() + ".").contains(".rules." + name + ".");
    }
}
