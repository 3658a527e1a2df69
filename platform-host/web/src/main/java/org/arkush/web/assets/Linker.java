package org.arkush.web.assets;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Joins the page's modules into two scripts, since each file costs a round trip and a browser makes six at a time. */
final class Linker {
    static final String FIRST = "first.js";
    static final String LATE = "late.js";

    private final UnaryOperator<String> sources;
    private final Set<String> linked = new HashSet<>();
    private final List<String> importers = new ArrayList<>();
    private final Deque<String> wantedLate = new ArrayDeque<>();

    /**
     * @param first the entry module, with all that it imports
     * @param late whatever else {@code import()} may ask for
     */
    record Scripts(String first, String late) {}

    private Linker(UnaryOperator<String> sources) {
        this.sources = sources;
    }

    /** @param sources gives the text at a path */
    static Scripts link(String entry, UnaryOperator<String> sources) {
        return new Linker(sources).scriptsFrom(entry);
    }

    private Scripts scriptsFrom(String entry) {
        StringBuilder first = new StringBuilder();
        add(entry, first);

        // The first script's modules are exported too, since import() may name one of them.
        String shared = linked.stream().sorted().map(ScriptModule::constantOf).collect(joining(", ", "{ ", " }"));
        StringBuilder late =
                new StringBuilder("import " + shared + " from \"./" + FIRST + "\";\nexport " + shared + ";\n");
        while (!wantedLate.isEmpty()) {
            add(wantedLate.remove(), late);
        }
        return new Scripts(first.toString(), late.toString());
    }

    /** Each module comes once, after those that it imports. */
    private void add(String path, StringBuilder script) {
        if (importers.contains(path)) {
            throw new IllegalStateException(
                    "Modules import in a cycle: " + String.join(" → ", importers) + " → " + path);
        }
        if (linked.add(path)) {
            ScriptModule module = new ScriptModule(path, sources.apply(path), "./" + LATE);
            importers.add(path);
            module.imports().forEach(imported -> add(imported, script));
            importers.remove(path);
            wantedLate.addAll(module.lateImports());
            script.append(module.declaration());
        }
    }
}
