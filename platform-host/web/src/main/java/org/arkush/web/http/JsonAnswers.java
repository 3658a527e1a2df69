package org.arkush.web.http;

import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.json.JsonMapper;
import java.io.IOException;
import java.lang.reflect.Type;
import org.arkush.engine.words.Words;

/** Writes the routes' answers with {@link Json}, which is slow to load and is not needed for the first page. */
public final class JsonAnswers implements JsonMapper {
    /** For an answer that holds texts. It may be large, so it goes out as it is written, and is never whole in memory. */
    public static void stream(Context request, Object answer, Words words) throws IOException {
        Json.writer(words)
                .writeValue(request.contentType(ContentType.APPLICATION_JSON).outputStream(), answer);
    }

    @Override
    public String toJsonString(Object value, Type type) {
        return Json.write(value);
    }
}
