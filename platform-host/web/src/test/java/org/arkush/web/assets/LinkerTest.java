package org.arkush.web.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinkerTest {
    @Test
    void aModuleComesOnceAfterItsImportsAndLateIfNothingNeedsItSooner() {
        Map<String, String> sources = Map.of(
                "app.js", """
                import {
                  one as first,
                } from "./base/one.js";
                /** @type {import("./types.js").Load} */
                const load = () => import("./far/two.js");""",
                "base/one.js", "export const one = 1;",
                "far/two.js", """
                import { one } from "../base/one.js";
                export async function two() { return `${one}`; }""");

        Linker.Scripts scripts = Linker.link("app.js", sources::get);

        assertThat(scripts.first()).isEqualToIgnoringWhitespace("""
                export const $base$one_js = (() => { const one = 1; return { one: one }; })();
                export const $app_js = (() => {
                  const { one: first } = $base$one_js;
                  const load = () => import("./late.js").then((script) => script.$far$two_js);
                  return {};
                })();""");
        assertThat(scripts.late()).isEqualToIgnoringWhitespace("""
                import { $app_js, $base$one_js } from "./first.js";
                export { $app_js, $base$one_js };
                export const $far$two_js = (() => {
                  const { one } = $base$one_js;
                  async function two() { return `${one}`; }
                  return { two: two };
                })();""");
    }

    @ParameterizedTest
    @ValueSource(strings = {"export let count = 0;", "import * as all from \"./all.js\";", "import \"./all.js\";"})
    void whatCannotBeLinkedIsNamed(String statement) {
        assertThatIllegalStateException()
                .isThrownBy(() -> Linker.link("app.js", path -> statement))
                .withMessageContainingAll("app.js", statement);
    }

    @Test
    void aCycleIsNamed() {
        Map<String, String> sources =
                Map.of("a.js", "import { b } from \"./b.js\";", "b.js", "import { a } from \"./a.js\";");

        assertThatIllegalStateException()
                .isThrownBy(() -> Linker.link("a.js", sources::get))
                .withMessageEndingWith("a.js → b.js → a.js");
    }

    @Test
    void theFrontPageDoesNotWaitForAMatchsScreen() {
        Linker.Scripts scripts = Linker.link("app.js", Sources::text);

        assertThat(scripts.first()).contains("function Home(").doesNotContain("function MatchScreen(");
        assertThat(scripts.late()).contains("function MatchScreen(").doesNotContain("function Home(");
    }
}
