package org.arkush.web.http;

import io.javalin.json.JsonMapper;
import java.lang.reflect.Type;

/** Writes the routes' answers with {@link Json}, which is slow to load and is not needed for the first page. */
public final class JsonAnswers implements JsonMapper {
    @Override
    public String toJsonString(Object value, Type type) {
        return Json.write(value);
    }
}
