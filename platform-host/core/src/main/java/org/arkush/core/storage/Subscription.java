package org.arkush.core.storage;

import java.net.URI;
import org.arkush.core.people.Person;
import org.arkush.engine.words.Language;

/**
 * Where one browser takes notices. The endpoint and the two keys are the browser's, as RFC 8291 names them.
 *
 * @param endpoint whoever knows it can send to that browser, so it is never logged or shown
 */
public record Subscription(Person person, URI endpoint, String p256dh, String auth, Language language) {}
