package org.arkush.app.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.arkush.api.open.OpenGames;
import org.arkush.api.secret.SecretGames;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.plugins.InstalledGame;
import org.arkush.engine.plugins.Published;
import org.arkush.engine.setup.Assumptions;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Words;

/** Writes docs/reference.md from the games' published classes and their Javadoc. */
final class Reference {
    private static final String HEAD = """
        # What each game offers

        This page is made from the code, and [Writing plugins](plugins.md) says how to use it. `arkush games --questions`
        lists the same for every installed game. A cue is an event that only house rules hear. Every game also has the cue
        `Event.MATCH_STARTS`, and the event `resigned` with a `seat`. A loss on time is the event `timed-out`, and cues
        `resigned` too. Every game whose seats take turns has the action `Turns.miss(Seat seat, int turns)`.
        """;

    private final Path checkout;
    private final StringBuilder page = new StringBuilder(HEAD);
    private final Map<String, Member> members = new HashMap<>();

    private record Member(String signature, String meaning) {}

    Reference(Path checkout) {
        this.checkout = checkout;
    }

    String of(Catalogue catalogue) throws IOException {
        Words words = new Words(catalogue.messages(), Language.EN);
        section("Every game with no secrets", new Published(List.of(OpenGames.class)));
        section("Every game that extends `SecretGame`", new Published(List.of(SecretGames.class)));
        for (InstalledGame game : catalogue.games().values()) {
            section(
                    words.say(game.name()) + ": `" + game.id() + "`",
                    new Published(game.info().questions()));
            Setup usual = Setup.of(Proposal.of(game.id()), catalogue);
            page.append(game.isOpen() ? "\nIt has all of the first section. " : "\n")
                    .append(new Assumptions(usual)
                            .applyTo(game.game().explain(usual)).stream()
                                    .map(sentence ->
                                            "`" + sentence.key().replaceFirst(".*?\\.rules\\.([^.]+).*", "$1") + "`")
                                    .distinct()
                                    .collect(joining(", ", "Its sentences are ", ".\n")));
        }
        return page.toString();
    }

    private void section(String title, Published published) throws IOException {
        for (Class<?> holder : published.holders()) {
            read(holder);
        }
        page.append("\n## ").append(title).append('\n');
        table(
                "Question | Type | Asks",
                published.questions().stream()
                        .map(question -> row(question.constant(), "`" + question.type() + "` | ")));
        table(
                "Action | Does",
                published.actions().stream().map(action -> row(action.substring(0, action.indexOf('(')), "")));
        table(
                "Event | Kind | Fields | Means",
                published.events().stream()
                        .map(event -> row(
                                event.constant(),
                                "`" + event.kind() + "` | "
                                        + event.fields().stream()
                                                .map(field -> "`" + field + "`")
                                                .collect(joining(", ")) + " | ")));
    }

    private String row(String name, String middle) {
        Member member = members.get(name);
        return "| `" + member.signature() + "` | " + middle + member.meaning() + " |\n";
    }

    private void table(String head, Stream<String> rows) {
        String body = rows.collect(joining());
        if (!body.isEmpty()) {
            page.append("\n| ")
                    .append(head)
                    .append(" |\n|")
                    .append(head.replaceAll("[^|]+", "---"))
                    .append("|\n")
                    .append(body);
        }
    }

    private void read(Class<?> holder) throws IOException {
        Path source = Stream.concat(
                        Stream.of(checkout.resolve("platform-api")),
                        Folders.list(checkout.resolve("plugins"), "").stream())
                .map(module ->
                        module.resolve("src/main/java/" + holder.getName().replace('.', '/') + ".java"))
                .filter(Files::exists)
                .findFirst()
                .orElseThrow();
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
            JavacTask task = (JavacTask) javac.getTask(null, files, null, null, null, files.getJavaFileObjects(source));
            CompilationUnitTree unit = task.parse().iterator().next();
            for (Tree member : ((ClassTree) unit.getTypeDecls().get(0)).getMembers()) {
                String meaning = Objects.toString(
                                DocTrees.instance(task).getDocComment(TreePath.getPath(unit, member)), "")
                        .replaceAll("\\{@\\w+ #?([^}]*)}", "`$1`")
                        .replace('#', '.')
                        .replaceAll("\\s+", " ")
                        .strip();
                if (member instanceof VariableTree field) {
                    members.put(
                            holder.getName() + "." + field.getName(),
                            new Member(holder.getSimpleName() + "." + field.getName(), meaning));
                } else if (member instanceof MethodTree method) {
                    members.put(
                            holder.getName() + "." + method.getName(),
                            new Member(
                                    holder.getSimpleName() + "." + method.getName() + "("
                                            + method.getParameters().stream()
                                                    .map(each -> each.getType() + " " + each.getName())
                                                    .collect(joining(", "))
                                            + ")",
                                    meaning));
                }
            }
        }
    }
}
