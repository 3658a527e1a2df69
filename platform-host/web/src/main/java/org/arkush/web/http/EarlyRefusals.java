package org.arkush.web.http;

import io.javalin.http.ContentType;
import jakarta.inject.Inject;
import org.arkush.core.words.Vocabulary;
import org.arkush.engine.words.Words;
import org.arkush.web.wire.Answers;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpHeaderValue;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Answers, in the API's own form, the requests that Jetty turns away before any route sees them. */
public final class EarlyRefusals implements Request.Handler {
    private final RequestWords wording;
    private final Vocabulary vocabulary;

    @Inject
    EarlyRefusals(RequestWords wording, Vocabulary vocabulary) {
        this.wording = wording;
        this.vocabulary = vocabulary;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        Words words = vocabulary.own(wording.language(request.getHeaders().get(HttpHeader.ACCEPT_LANGUAGE)));
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, ContentType.JSON);
        // Jetty closes the connection after these errors. A client that is not told would lose its next request.
        response.getHeaders().put(HttpHeader.CONNECTION, HttpHeaderValue.CLOSE);
        Content.Sink.write(
                response,
                true,
                Json.write(new Answers.RefusalJson(words.say("web.status", response.getStatus()))),
                callback);
        return true;
    }
}
