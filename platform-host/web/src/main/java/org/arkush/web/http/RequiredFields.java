package org.arkush.web.http;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes Jackson refuse an absent or null value in a record, or in its lists and maps, unless it is {@link Nullable}. */
final class RequiredFields extends JacksonAnnotationIntrospector {
    @Override
    public JsonSetter.Value findSetterInfo(Annotated member) {
        if (member instanceof AnnotatedParameter field
                && field.getDeclaringClass().isRecord()) {
            AnnotatedType type = field.getDeclaringClass()
                    .getRecordComponents()[field.getIndex()]
                    .getAnnotatedType();
            boolean itemsMayBeNull = type instanceof AnnotatedParameterizedType container
                    && Stream.of(container.getAnnotatedActualTypeArguments()).anyMatch(RequiredFields::isNullable);
            return JsonSetter.Value.construct(
                    isNullable(type) || field.getRawType().isPrimitive() ? Nulls.SET : Nulls.FAIL,
                    itemsMayBeNull ? Nulls.SET : Nulls.FAIL);
        }
        return super.findSetterInfo(member);
    }

    private static boolean isNullable(AnnotatedType type) {
        return type.isAnnotationPresent(Nullable.class);
    }
}
