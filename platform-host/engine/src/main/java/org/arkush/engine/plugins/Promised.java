package org.arkush.engine.plugins;

import java.lang.reflect.AnnotatedElement;
import java.util.stream.Stream;
import org.arkush.api.Internal;

/** Tells the classes that are promised to authors from the rest of Arkush. */
public final class Promised {
    private static final String INTERNAL_PACKAGES =
            "org\\.arkush\\.((engine|core|store|terminal|web|app)|.*\\.internal)\\..*";

    private Promised() {}

    public static boolean isInternal(Class<?> type) {
        return type.getName().matches(INTERNAL_PACKAGES)
                || Stream.<AnnotatedElement>of(type, type.getPackage())
                        .anyMatch(each -> each.isAnnotationPresent(Internal.class));
    }
}
