package org.arkush.engine.plugins;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.GameInfo;
import org.arkush.api.Text;
import org.arkush.api.rules.Question;

/**
 * A question that a game asks, as an author meets it.
 *
 * @param constant its field, with the class's full name
 * @param type such as {@code Term<Seat, Integer>}
 */
public record ListedQuestion(String constant, String type, Text meaning) {
    public static List<ListedQuestion> of(GameInfo game) {
        return game.questions().stream()
                .flatMap(holder -> Stream.of(holder.getFields()))
                .filter(field ->
                        Modifier.isStatic(field.getModifiers()) && Question.class.isAssignableFrom(field.getType()))
                .map(ListedQuestion::of)
                .toList();
    }

    private static ListedQuestion of(Field field) {
        try {
            String type = field.getGenericType()
                    .getTypeName()
                    .replaceAll("\\b(?:[a-z]\\w*\\.)+", "")
                    .replace('$', '.');
            return new ListedQuestion(
                    field.getDeclaringClass().getName() + "." + field.getName(),
                    type,
                    Text.of(((Question<?, ?, ?>) field.get(null)).id()));
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("A class of questions must be public", e);
        }
    }
}
