package org.arkush.api.options;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.arkush.api.Game;
import org.arkush.api.Internal;
import org.arkush.api.Refusal;
import org.arkush.api.Text;

/**
 * One of the pieces that players have made up, with a value for each field of its {@linkplain Option#pieces option}.
 *
 * @param id one word in lower case, as it is typed in a move
 */
public record OwnPiece(String id, Text name, @Internal Map<String, Field> fields) implements Options {
    /** A value, and the key that it is set by. */
    @Internal
    public record Field(String key, Object value) {}

    @Internal
    public OwnPiece {
        fields = Map.copyOf(fields);
    }

    @Override
    @SuppressWarnings("unchecked") // Each value was parsed by its own field's type.
    public <T> T get(Option<T> field) {
        return (T) known(field).value();
    }

    /** Returns a refusal for {@link Game#check} to throw. The cause is shown at this field of the form or the file. */
    public Refusal refusal(Option<?> field, Text cause) {
        return new BadValue(known(field).key(), cause);
    }

    private Field known(Option<?> field) {
        return requireNonNull(fields.get(field.key()), () -> field.key() + " is no field of this piece");
    }
}
