package org.arkush.web.wire;

/** The answers that several routes give. One that only a single route gives is declared beside that route. */
public final class Answers {
    public record Done() {}

    public record Created(String id) {}

    public record RefusalJson(String reason) {}

    private Answers() {}
}
