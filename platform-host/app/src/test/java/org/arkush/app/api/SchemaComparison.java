package org.arkush.app.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Defaults;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import com.google.common.primitives.Primitives;
import com.google.common.reflect.TypeToken;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.web.http.Json;
import org.arkush.web.wire.Values;
import org.jspecify.annotations.Nullable;

/** Walks Java types and their schemas side by side, and lists where they differ. */
final class SchemaComparison {
    /** A request may leave out whatever is nullable. An answer has it as null, unless Jackson is told to omit it. */
    enum Direction {
        REQUEST,
        ANSWER
    }

    private static final Map<Class<?>, String> JSON_TYPES = Map.of(
            String.class, "string",
            Text.class, "string",
            Integer.class, "integer",
            Long.class, "integer",
            Double.class, "number",
            Boolean.class, "boolean",
            List.class, "array",
            Cell.class, "array");

    private final JsonNode schemas;
    private final Map<String, List<String>> words;
    private final Set<String> differences = new TreeSet<>();
    private final Set<String> compared = new HashSet<>();

    private record Field(AnnotatedType type, boolean omittedIfEmpty) {}

    /** {@code words} gives the values of enums that have no Java enum, by a schema's or a property's name. */
    SchemaComparison(JsonNode schemas, Map<String, List<String>> words) {
        this.schemas = schemas;
        this.words = words;
    }

    Set<String> differences() {
        return differences;
    }

    /** The names of the schemas that have been reached. */
    Set<String> compared() {
        return compared;
    }

    /** For a record or a sealed interface. */
    void compare(String name, Class<?> type, Direction direction) {
        compared.add(name);
        JsonNode schema = schemas.path(name);
        if (type.isSealed()) {
            compareUnion(name, type, schema, direction);
        } else {
            compareObject(name, type, schema.has("oneOf") ? merged(schema) : schema, direction);
        }
    }

    private void compareUnion(String name, Class<?> sealed, JsonNode schema, Direction direction) {
        Map<String, String> members = new HashMap<>();
        for (JsonNode member : schema.path("oneOf")) {
            members.put(schemas.path(nameOf(member)).findPath("const").asText(), nameOf(member));
        }
        Map<String, Class<?>> kinds = new HashMap<>();
        Stream.of(sealed.getPermittedSubclasses()).forEach(kind -> kinds.put(tagOf(kind), kind));
        for (String tag : common(name, kinds.keySet(), members.keySet())) {
            compare(members.get(tag), kinds.get(tag), direction);
        }
    }

    /** The schema of a record that reads every member of a union. It can require only what all of them do. */
    private JsonNode merged(JsonNode union) {
        ObjectNode merged = JsonNodeFactory.instance.objectNode().put("type", "object");
        Set<String> required = null;
        for (JsonNode reference : union.get("oneOf")) {
            compared.add(nameOf(reference));
            JsonNode member = schemas.path(nameOf(reference));
            merged.withObjectProperty("properties").setAll((ObjectNode) member.get("properties"));
            Set<String> own = texts(member.path("required"));
            required = required == null ? own : Sets.intersection(required, own);
        }
        return merged.set("required", Json.MAPPER.valueToTree(required));
    }

    private void compareObject(String name, Class<?> type, JsonNode schema, Direction direction) {
        same(name, "type", type.isRecord() ? "object" : type.getName(), typeOf(schema));
        Map<String, Field> fields = fieldsOf(type);
        Set<String> described = new HashSet<>();
        schema.path("properties").fieldNames().forEachRemaining(described::add);
        Set<String> required = texts(schema.path("required"));
        for (String key : common(name, fields.keySet(), Sets.union(described, required))) {
            String where = name + "." + key;
            Field field = fields.get(key);
            JsonNode property = schema.path("properties").path(key);
            if (direction == Direction.ANSWER) {
                same(where, "required", !field.omittedIfEmpty(), required.contains(key));
                same(where, "nullable", isNullable(field.type()) && !field.omittedIfEmpty(), allowsNull(property));
            } else if (!classOf(field.type()).isPrimitive()) {
                same(where, "required", !isNullable(field.type()), required.contains(key));
                same(where, "nullable", isNullable(field.type()) && allowsNull(property), allowsNull(property));
            }
            compareValue(where, field.type(), property, direction);
        }
    }

    private void compareValue(String where, AnnotatedType type, JsonNode described, Direction direction) {
        JsonNode schema = described.has("oneOf") && allowsNull(described) ? described.at("/oneOf/0") : described;
        Class<?> raw = Primitives.wrap(classOf(type));
        AnnotatedMember writtenAs = raw.isRecord() ? introspect(raw).findJsonValueAccessor() : null;
        if (writtenAs != null) {
            compareValue(where, typeOf(writtenAs), schema, direction);
        } else if (schema.has("$ref") && !JSON_TYPES.containsKey(raw) && !raw.isEnum()) {
            compare(nameOf(schema), raw, direction);
        } else if (schema.has("$ref")) {
            compared.add(nameOf(schema));
            compareValue(nameOf(schema), type, schemas.path(nameOf(schema)), direction);
        } else if (raw.isEnum() || words.containsKey(where)) {
            List<String> values = words.containsKey(where) ? words.get(where) : constantsOf(raw);
            common(where, Set.copyOf(values), texts(schema.path("enum")));
        } else if (raw == Map.class) {
            same(where, "type", "object", typeOf(schema));
            compareItem(where, argumentOf(type, 1), schema.path("additionalProperties"), direction);
        } else {
            same(where, "type", jsonTypeOf(raw), typeOf(schema));
            if (raw == List.class) {
                for (JsonNode item :
                        schema.has("prefixItems") ? schema.get("prefixItems") : List.of(schema.path("items"))) {
                    compareItem(where, argumentOf(type, 0), item, direction);
                }
            }
        }
    }

    private void compareItem(String container, AnnotatedType type, JsonNode schema, Direction direction) {
        same(container + "[]", "nullable", isNullable(type), allowsNull(schema));
        compareValue(container + "[]", type, schema, direction);
    }

    private void same(String where, String what, Object inJava, Object inDocument) {
        if (!inJava.equals(inDocument)) {
            differences.add("%s: %s is %s in Java, and %s in the document".formatted(where, what, inJava, inDocument));
        }
    }

    /** Notes the names that one side lacks, and returns the others. */
    private Set<String> common(String where, Set<String> inJava, Set<String> inDocument) {
        Sets.difference(inJava, inDocument).forEach(name -> differences.add(where + ": the document lacks " + name));
        Sets.difference(inDocument, inJava).forEach(name -> differences.add(where + ": Java lacks " + name));
        return Sets.intersection(inJava, inDocument);
    }

    private static Map<String, Field> fieldsOf(Class<?> type) {
        BeanDescription bean = introspect(type);
        JsonInclude.Value usual = bean.findPropertyInclusion(JsonInclude.Value.empty());
        Map<String, Field> fields = new HashMap<>();
        for (BeanPropertyDefinition property :
                Iterables.filter(bean.findProperties(), BeanPropertyDefinition::hasGetter)) {
            AnnotatedMember getter = property.getGetter();
            JsonInclude.Include included =
                    usual.withOverrides(property.findInclusion()).getValueInclusion();
            boolean omitted = included == JsonInclude.Include.NON_EMPTY
                    || (included == JsonInclude.Include.NON_NULL && isNullable(typeOf(getter)));
            if (getter.hasAnnotation(JsonUnwrapped.class)) {
                fields.putAll(fieldsOf(getter.getRawType()));
            } else {
                fields.put(property.getName(), new Field(typeOf(getter), omitted));
            }
        }
        return fields;
    }

    /** The tag is the field that is written first. It is a method's result, so a blank record is made to ask. */
    private static String tagOf(Class<?> kind) {
        Constructor<?> constructor = kind.getDeclaredConstructors()[0];
        constructor.setAccessible(true);
        Object[] blanks = Stream.of(constructor.getParameterTypes())
                .map(Defaults::defaultValue)
                .toArray();
        AnnotatedMember tag = introspect(kind).findProperties().get(0).getGetter();
        tag.fixAccess(true);
        try {
            return String.valueOf(tag.getValue(constructor.newInstance(blanks)));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static BeanDescription introspect(Class<?> type) {
        return Json.MAPPER.getSerializationConfig().introspect(Json.MAPPER.constructType(type));
    }

    private static List<String> constantsOf(Class<?> type) {
        return Stream.of(type.getEnumConstants())
                .map(constant -> Values.named((Enum<?>) constant))
                .toList();
    }

    private static String jsonTypeOf(Class<?> type) {
        return type == Object.class ? "any" : JSON_TYPES.getOrDefault(type, "a named schema");
    }

    private static AnnotatedType typeOf(AnnotatedMember getter) {
        return ((Method) getter.getMember()).getAnnotatedReturnType();
    }

    /** Of a type that may also be null, the first. */
    private static String typeOf(JsonNode schema) {
        JsonNode type = schema.path("type");
        if (schema.has("enum") || schema.has("const")) {
            return "string";
        }
        return type.isArray() ? type.get(0).asText() : type.asText("any");
    }

    private static Class<?> classOf(AnnotatedType type) {
        return TypeToken.of(type.getType()).getRawType();
    }

    private static AnnotatedType argumentOf(AnnotatedType type, int index) {
        return ((AnnotatedParameterizedType) type).getAnnotatedActualTypeArguments()[index];
    }

    private static boolean isNullable(AnnotatedType type) {
        return type.isAnnotationPresent(Nullable.class) || type.getType() == Object.class;
    }

    private static boolean allowsNull(JsonNode schema) {
        return (schema.isObject() && schema.isEmpty())
                || schema.path("type").asText().equals("null")
                || texts(schema.path("type")).contains("null")
                || schema.path("oneOf").valueStream().anyMatch(SchemaComparison::allowsNull);
    }

    static String nameOf(JsonNode reference) {
        return reference.path("$ref").asText().replace("#/components/schemas/", "");
    }

    private static Set<String> texts(JsonNode array) {
        return Set.copyOf(array.valueStream().map(JsonNode::asText).toList());
    }
}
