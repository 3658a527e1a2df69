package org.arkush.distribution;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arkush.api.Internal;
import org.arkush.engine.plugins.Folders;
import org.arkush.store.StoreModule;
import org.arkush.terminal.TerminalModule;
import org.arkush.web.WebModule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureIT {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> location.contains("/org/arkush/"))
            .importLocations(Stream.of("lib", "plugins")
                    .flatMap(folder -> Folders.list(Path.of("target/arkush/arkush", folder), ".jar").stream())
                    .map(jar -> Location.of(URI.create("jar:" + jar.toUri() + "!/")))
                    .toList());
    private static final String[] HOST = Stream.of("engine", "core", "store", "terminal", "web", "app", "testkit")
            .map(module -> "org.arkush." + module + "..")
            .toArray(String[]::new);

    @Test
    void theApiNeedsOnlyPf4jAndAnnotations() {
        classes()
                .that()
                .resideInAPackage("org.arkush.api..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("org.arkush.api..", "java..", "org.pf4j", "org.jspecify..", "")
                .check(PRODUCT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        web      | io.javalin.. org.eclipse.jetty.. jakarta.servlet..
        terminal | org.jline..
        store    | java.sql.. javax.sql.. org.jdbi.. org.sqlite.. org.postgresql..
        app      | picocli.. ch.qos.logback..
        testkit  | org.junit..
        """)
    void eachModuleKeepsItsLibrariesToItself(String module, String libraries) {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.arkush." + module + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(libraries.split(" ", -1))
                .check(PRODUCT);
    }

    @ParameterizedTest
    @ValueSource(classes = {StoreModule.class, TerminalModule.class, WebModule.class})
    void theStoreAndEachInterfaceAreReachedOnlyThroughTheirGuiceModule(Class<?> module) {
        String inside = module.getPackageName() + "..";
        noClasses()
                .that()
                .resideOutsideOfPackage(inside)
                .should()
                .dependOnClassesThat(resideInAnyPackage(inside).and(not(JavaClass.Predicates.equivalentTo(module))))
                .check(PRODUCT);
    }

    @Test
    void noPackageOfTheHostIsInACycle() {
        slices().matching("org.arkush.(**)").should().beFreeOfCycles().check(PRODUCT.that(resideInAnyPackage(HOST)));
    }

    /** A game says what it takes for granted, and the host decides whether that holds. */
    @Test
    void gamesDoNotAskWhetherTheyHaveBeenAmended() {
        assertThat(PRODUCT.stream()
                        .filter(not(resideInAnyPackage(HOST)))
                        .flatMap(type -> type.getAccessesFromSelf().stream())
                        .filter(access -> access.getName().matches("isAmended|isStandard"))
                        .map(access -> access.getOriginOwner().getSimpleName()))
                .as("Only a deduction for sea battle's pencil marks, and a house rule that gives way to others")
                .containsOnly("StandardAnswers", "OwnArmy");
    }

    /** A contained plugin may call them, so they must not reach further than it may. */
    @Test
    void theApiAndTheBundledPluginsTouchNothingOutsideTheGames() {
        String outside = "java\\.(io|net|nio\\.(file|channels)|time|lang\\.(reflect|invoke)|util\\.concurrent)\\..*"
                + "|java\\.lang\\.(Thread|Runtime\\.|Process|ClassLoader|System\\.(?!arraycopy)|Class\\.(forName|get(Resource|ClassLoader))).*"
                + "|.*\\.(parallel|getDefault|getInteger|getLong|getBoolean).*";
        assertThat(PRODUCT.stream()
                        .filter(not(resideInAnyPackage(HOST)))
                        .flatMap(type -> type.getAccessesFromSelf().stream())
                        .filter(access -> access.getTarget().getFullName().matches(outside))
                        .map(access -> access.getOriginOwner().getName()))
                .as("Only the reading of a language's word lists from its own jar")
                .containsOnly("org.arkush.dictionary.ListFile");
    }

    @Test
    void noPublicStaticFieldOfTheApiOrABundledPluginCanBeChanged() {
        fields().that()
                .areDeclaredInClassesThat(not(resideInAnyPackage(HOST)))
                .and()
                .areStatic()
                .and()
                .arePublic()
                .should()
                .beFinal()
                .andShould()
                .notHaveRawType(describe("an array", JavaClass::isArray))
                .check(PRODUCT);
    }

    @Test
    void aGameHasNoStaticCache() {
        assertThat(PRODUCT.stream()
                        .filter(not(resideInAnyPackage(HOST)))
                        .flatMap(type -> type.getStaticInitializer().stream())
                        .flatMap(initializer -> initializer.getConstructorCallsFromSelf().stream())
                        .filter(call -> call.getTargetOwner().isAssignableTo(Map.class))
                        .map(JavaAccess::getDescription))
                .isEmpty();
    }

    @Test
    void theMapNamesEveryPackageOfTheHost() throws IOException {
        assertThat(Path.of("../docs/architecture.md"))
                .content(UTF_8)
                .contains(PRODUCT.stream()
                        .filter(resideInAnyPackage(HOST))
                        .map(type -> "`" + type.getPackageName().substring("org.arkush.".length()) + "`")
                        .distinct()
                        .toList());
    }

    @Test
    void aPluginKnowsNeitherTheHostNorAnotherPluginsInsides() {
        noClasses()
                .that()
                .resideOutsideOfPackages(HOST)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(HOST)
                .check(PRODUCT);
        slices().matching("org.arkush.(*)..").should().beFreeOfCycles().check(PRODUCT);
        slices().matching("org.arkush.(*)..")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(alwaysTrue(), describe("what is promised", type -> !isInternal(type)))
                .ignoreDependency(resideInAnyPackage(HOST), alwaysTrue())
                .check(PRODUCT);
    }

    @Test
    void aPluginCallsNothingOfAnothersThatIsMarkedInternal() {
        assertThat(PRODUCT.stream()
                        .filter(not(resideInAnyPackage(HOST)))
                        .flatMap(type -> type.getAccessesFromSelf().stream())
                        .filter(access -> !moduleOf(access.getOriginOwner()).equals(moduleOf(access.getTargetOwner())))
                        .filter(access -> access.getTarget().isAnnotatedWith(Internal.class))
                        .map(JavaAccess::getDescription))
                .isEmpty();
    }

    @Test
    void theManualPromisesEveryPackageOfTheApiAndThePluginsThatIsNotInternal() throws IOException {
        String manual = Files.readString(Path.of("../docs/plugins.md"));
        List<String> promised = Pattern.compile("`(org\\.arkush[a-z.]+)`")
                .matcher(manual.substring(manual.indexOf("## What is promised"))
                        .lines()
                        .filter(line -> line.startsWith("|"))
                        .collect(joining()))
                .results()
                .map(name -> name.group(1))
                .toList();
        Stream<String> open = PRODUCT.stream()
                .filter(not(resideInAnyPackage(HOST)))
                .filter(type -> !isInternal(type))
                .map(JavaClass::getPackageName)
                .distinct();

        assertThat(Stream.concat(open, Stream.of("org.arkush.testkit"))).containsExactlyInAnyOrderElementsOf(promised);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            platform-api platform-host/engine platform-host/core platform-host/store platform-host/terminal platform-host/web platform-host/page platform-host/app platform-host/testkit ; sea|ships?|fleets?|battle|shots?|salvo|sonar|splash|wars?|army|tanks?|soldiers?|archers?|knights?|headquarters|корабе?л\\w*|флот\\w*|морськ\\w*
            plugins/sea-battle ; salvo|splash|sonar|mines?|mini|flagship|improved|american|german|polish|бульк|залп\\w*|сонар\\w*|мін[аи]
            plugins/paper-war plugins/folded-sheet ; three-hit|tanchyky|танчики
            plugins/pencil-wars plugins/folded-sheet ; order-limit|simultaneous|barbarian|fort|b1|варвар|фортец\\w*
            """)
    void theHostNamesNoGameAndAGameNoHouseRule(String modules, String words) throws IOException {
        Pattern named = Pattern.compile("(?iU)\\b(" + words + ")\\b");
        for (String module : Splitter.on(' ').split(modules)) {
            try (Stream<Path> files = Files.walk(Path.of("..", module, "src"))) {
                for (Path file : files.filter(path -> Files.isRegularFile(path)
                                && !path.toString().matches(".*\\b(fonts|png|test|testing)\\b.*"))
                        .toList()) {
                    String inWords = Files.readString(file)
                            .replaceAll("(\\p{Ll})(\\p{Lu})", "$1 $2")
                            .replace('_', ' ');
                    assertThat(named.matcher(inWords).results().map(MatchResult::group))
                            .as(file.toString())
                            .isEmpty();
                }
            }
        }
    }

    /** The third word of its name, such as {@code api} in {@code org.arkush.api.Game}. */
    private static String moduleOf(JavaClass type) {
        return type.getName().replaceFirst("^org\\.arkush\\.(\\w+).*", "$1");
    }

    private static boolean isInternal(JavaClass type) {
        return type.getPackageName().matches("org\\.arkush\\..*\\.internal(\\..*)?")
                || type.getPackage().isAnnotatedWith(Internal.class)
                || type.isAnnotatedWith(Internal.class)
                || type.getEnclosingClass().filter(ArchitectureIT::isInternal).isPresent();
    }
}
