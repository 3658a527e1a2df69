package org.arkush.app.cli;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.Multibinder;
import com.google.inject.multibindings.ProvidesIntoSet;
import java.util.List;
import java.util.Optional;
import org.arkush.core.CoreModule;
import org.arkush.core.gallery.Gallery;
import org.arkush.core.gallery.SourceChecker;
import org.arkush.core.home.Home;
import org.arkush.core.installing.Proxies;
import org.arkush.core.library.StoredVariants;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Messages;
import org.arkush.store.StoreModule;
import org.arkush.terminal.TerminalModule;
import org.arkush.web.WebModule;

/** The whole host: the core, with one module for the store and one for each interface. */
public final class AppModule extends AbstractModule {
    private static final Messages MESSAGES = Messages.beside(AppModule.class, "/org/arkush/app/messages");

    private final Home home;
    private final List<Language> wanted;
    private final Optional<String> database;
    private final Shell shell;

    /** Without a URL, the database in the data folder is used. */
    public AppModule(Home home, List<Language> wanted, Optional<String> database, Shell shell) {
        this.home = home;
        this.wanted = wanted;
        this.database = database;
        this.shell = shell;
    }

    @Override
    protected void configure() {
        install(new CoreModule(home, wanted.toArray(Language[]::new)));
        install(new StoreModule(database));
        install(new TerminalModule(
                shell.in(), shell.out(), shell.variable("NO_COLOR").isEmpty()));
        install(new WebModule());
        Multibinder.newSetBinder(binder(), StoredVariants.class).addBinding().to(Gallery.class);
        bind(SourceChecker.class).to(SeparateCheck.class);
        bind(Shell.class).toInstance(shell);
        bind(Proxies.class).toInstance(new Proxies(shell.environment()));
    }

    @ProvidesIntoSet
    Messages messages() {
        return MESSAGES;
    }
}
