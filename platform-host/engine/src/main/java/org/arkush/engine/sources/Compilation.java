package org.arkush.engine.sources;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Streams;
import com.google.common.net.UrlEscapers;
import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.jspecify.annotations.Nullable;
import org.pf4j.ExtensionPoint;

/**
 * Sources that have been compiled, in memory. No annotation processor takes part, so nobody's code is run.
 *
 * @param classes by their binary names
 * @param extensions the names of those that are games, rules or bots
 */
record Compilation(Map<String, byte[]> classes, List<String> extensions) {
    private static final List<String> OPTIONS = List.of("-g", "-proc:none", "-nowarn", "-Xmaxerrs", "20");

    /** Refuses with the first error, at its line. */
    static Compilation of(JavaCompiler javac, List<SourceFile> sources, List<Path> classPath) throws IOException {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        Map<String, byte[]> classes = new TreeMap<>();
        try (StandardJavaFileManager files = javac.getStandardFileManager(diagnostics, Locale.ENGLISH, UTF_8)) {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            JavacTask task = (JavacTask) javac.getTask(
                    Writer.nullWriter(),
                    writingTo(classes, files),
                    diagnostics,
                    Immutables.joined(forJava17(), OPTIONS),
                    null,
                    sources.stream().map(Input::new).toList());
            List<String> extensions = Streams.stream(task.analyze())
                    .flatMap(type -> extensionsIn(type, task))
                    .distinct()
                    .sorted()
                    .toList();
            requireNoError(diagnostics);
            task.generate();
            requireNoError(diagnostics);
            return new Compilation(classes, extensions);
        }
    }

    /** {@code --release} also hides newer API, but needs a file that some runtimes, such as Alpine's, leave out. */
    private static List<String> forJava17() {
        return Files.exists(Path.of(System.getProperty("java.home"), "lib", "ct.sym"))
                ? List.of("--release", "17")
                : List.of("-source", "17", "-target", "17");
    }

    /** Finds every extension that the host could instantiate. It needs no annotation. */
    private static Stream<String> extensionsIn(Element element, JavacTask task) {
        if (!(element instanceof TypeElement type)) {
            return Stream.empty();
        }
        TypeElement point = task.getElements().getTypeElement(ExtensionPoint.class.getName());
        boolean isOne = task.getTypes().isSubtype(type.asType(), point.asType())
                && Collections.disjoint(type.getModifiers(), List.of(Modifier.ABSTRACT, Modifier.PRIVATE))
                && (!type.getNestingKind().isNested() || type.getModifiers().contains(Modifier.STATIC));
        return Stream.concat(
                isOne ? Stream.of(task.getElements().getBinaryName(type).toString()) : Stream.empty(),
                type.getEnclosedElements().stream().flatMap(inner -> extensionsIn(inner, task)));
    }

    private static void requireNoError(DiagnosticCollector<JavaFileObject> diagnostics) {
        List<Diagnostic<? extends JavaFileObject>> errors = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .toList();
        if (errors.isEmpty()) {
            return;
        }
        Diagnostic<? extends JavaFileObject> first = errors.get(0);
        Text cause = Text.of(
                "source.error",
                first.getMessage(Locale.ROOT).lines().map(Typed::tidy).collect(joining("; ")),
                errors.size() - 1);
        throw first.getSource() instanceof Input input
                ? input.source.file().faultAt((int) first.getLineNumber(), cause)
                : new Refusal(cause);
    }

    private static final class Input extends SimpleJavaFileObject {
        private final SourceFile source;

        Input(SourceFile source) {
            super(URI.create("source:///" + UrlEscapers.urlPathSegmentEscaper().escape(source.name())), Kind.SOURCE);
            this.source = source;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return source.file().text();
        }

        /** A file may have any name, as when Java runs a single source. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind other) {
            return !simpleName.endsWith("-info") || source.name().startsWith(simpleName);
        }
    }

    private static JavaFileManager writingTo(Map<String, byte[]> classes, JavaFileManager files) {
        return new ForwardingJavaFileManager<>(files) {

            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, @Nullable FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("class:///output"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                classes.put(name, toByteArray());
                            }
                        };
                    }
                };
            }
        };
    }
}
