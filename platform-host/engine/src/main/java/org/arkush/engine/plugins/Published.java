package org.arkush.engine.plugins;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Action;
import org.arkush.api.EventKind;
import org.arkush.api.Game;
import org.arkush.api.Immutables;
import org.arkush.api.Text;
import org.arkush.api.open.OpenGame;
import org.arkush.api.open.OpenGames;
import org.arkush.api.rules.Question;
import org.arkush.api.secret.SecretGame;
import org.arkush.api.secret.SecretGames;

/** The questions, events and actions that a game publishes for house rules, read from its classes. */
public record Published(List<Class<?>> holders) {
    /**
     * A question that it asks.
     *
     * @param constant its field, with the class's full name
     * @param declared the type of that field
     */
    public record Asked(String constant, Type declared, Question<?, ?, ?> question) {
        public Text meaning() {
            return Text.of(question.id());
        }

        /** Returns its type for an author to read, such as {@code Term<Seat, Integer>}. */
        public String type() {
            return withoutPackages(declared);
        }

        /** Returns the type of what it is asked about. */
        public Type subject() {
            return argument(0);
        }

        public Type answer() {
            return argument(1);
        }

        private Type argument(int index) {
            return declared instanceof ParameterizedType generic
                    ? generic.getActualTypeArguments()[index]
                    : Object.class;
        }
    }

    /** A kind of event, with the names of its fields. */
    public record EventType(String constant, String kind, List<String> fields) {}

    public static Published by(Game<?, ?> game) {
        List<Class<?>> own = game.info().questions();
        if (game instanceof OpenGame) {
            return new Published(Immutables.plus(own, OpenGames.class));
        }
        return new Published(game instanceof SecretGame ? Immutables.plus(own, SecretGames.class) : own);
    }

    public List<Asked> questions() {
        return constants()
                .filter(field -> Question.class.isAssignableFrom(field.getType()))
                .map(field -> new Asked(nameOf(field), field.getGenericType(), (Question<?, ?, ?>) valueOf(field)))
                .toList();
    }

    public List<EventType> events() {
        return constants()
                .filter(field -> field.isAnnotationPresent(EventKind.class))
                .map(field -> new EventType(
                        nameOf(field),
                        (String) valueOf(field),
                        List.of(field.getAnnotation(EventKind.class).value())))
                .toList();
    }

    /** Each method with its class and its parameters' types. */
    public List<String> actions() {
        return holders.stream()
                .flatMap(holder -> Stream.of(holder.getMethods()))
                .filter(method -> Modifier.isStatic(method.getModifiers()) && method.getReturnType() == Action.class)
                .map(method -> nameOf(method)
                        + Stream.of(method.getGenericParameterTypes())
                                .map(Published::withoutPackages)
                                .collect(joining(", ", "(", ")")))
                .sorted()
                .toList();
    }

    private Stream<Field> constants() {
        return holders.stream()
                .flatMap(holder -> Stream.of(holder.getFields()))
                .filter(field -> Modifier.isStatic(field.getModifiers()));
    }

    private static String nameOf(Member member) {
        return member.getDeclaringClass().getName() + "." + member.getName();
    }

    private static String withoutPackages(Type type) {
        return type.getTypeName().replaceAll("\\b(?:[a-z]\\w*\\.)+", "").replace('$', '.');
    }

    private static Object valueOf(Field field) {
        try {
            return field.get(null);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("A class of questions must be public", e);
        }
    }
}
