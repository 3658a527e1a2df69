package org.arkush.web;

import com.google.inject.AbstractModule;
import com.google.inject.Injector;
import com.google.inject.Provides;
import com.google.inject.multibindings.ProvidesIntoSet;
import java.util.stream.Stream;
import org.arkush.core.ui.ServerSettings;
import org.arkush.core.ui.WebUi;
import org.arkush.engine.words.Messages;

/** Binds the browser's interface to a Javalin server. */
public final class WebModule extends AbstractModule {
    private static final Messages MESSAGES = Stream.of(
                    "messages",
                    "page",
                    "games-page",
                    "people-page",
                    "match-page",
                    "sheet-page",
                    "workshop-page",
                    "community-page",
                    "club-page",
                    "gallery-page",
                    "reach-page")
            .map(subject -> Messages.beside(WebModule.class, subject))
            .reduce(Messages.NONE, Messages::and);

    @ProvidesIntoSet
    Messages messages() {
        return MESSAGES;
    }

    /** A server is wired only once it has its settings, so that no other command loads it. */
    @Provides
    WebUi web(Injector host) {
        return settings -> host.createChildInjector(
                        server -> server.bind(ServerSettings.class).toInstance(settings))
                .getInstance(WebServer.class)
                .start();
    }
}
