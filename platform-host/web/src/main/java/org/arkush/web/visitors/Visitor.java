package org.arkush.web.visitors;

import io.javalin.http.HttpStatus;
import org.arkush.core.people.Person;
import org.arkush.web.http.Denial;

/** A person, with the secret token that they came with. */
public record Visitor(String token, Person person) {
    public boolean isOperator() {
        return person.operator();
    }

    public void requireOperator() {
        if (!isOperator()) {
            throw new Denial(HttpStatus.FORBIDDEN, "web.operator-only");
        }
    }
}
