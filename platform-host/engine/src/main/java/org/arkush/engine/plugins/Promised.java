package org.arkush.engine.plugins;

import java.lang.reflect.AnnotatedElement;
import java.util.stream.Stream;
import org.arkush.api.Internal;

/** Tells the classes that are promised to authors from the rest of Arkush. */
public final class Promised {
    private static final String INSIDES = "org\\.arkush\\.((engine|core|store|terminal|web|app)|.*\\.internal)\\..*";

    private Promised() {}

    public static boolean isInternal(Class<?> type) {
        return type.getName().matches(INSIDES)
                || Stream.<AnnotatedElement>of(type, type.getPackage())
                        .anyMatch(each -> each.isAnnotationPresent(Internal.class));
    }
}
