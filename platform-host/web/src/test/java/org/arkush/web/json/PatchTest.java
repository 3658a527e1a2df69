package org.arkush.web.json;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.arkush.api.grid.Cell;
import org.arkush.web.http.Json;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class PatchTest {
    private record Numbers(List<Integer> numbers) {}

    private record Page(@Nullable String title, List<Record> items) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record Mark(Cell cell, @Nullable String label) {}

    @Property(seed = "1", tries = 2000)
    void thePatchTurnsOneListIntoTheOther(
            @ForAll @Size(max = 12) List<@IntRange(max = 6) Integer> before,
            @ForAll @Size(max = 12) List<@IntRange(max = 6) Integer> after) {
        List<Integer> patched = new ArrayList<>(before);
        for (JsonNode operation : Json.MAPPER.valueToTree(Patch.between(new Numbers(before), new Numbers(after)))) {
            int index = Integer.parseInt(operation.get("path").asText().substring("/numbers/".length()));
            switch (operation.get("op").asText()) {
                case "add" -> patched.add(index, operation.get("value").asInt());
                case "remove" -> patched.remove(index);
                default -> patched.set(index, operation.get("value").asInt());
            }
        }
        assertThat(patched).isEqualTo(after);
    }

    @Test
    void onlyWhatChangedIsSent() {
        Page before = new Page("a", List.of(new Numbers(List.of(1, 2, 3))));
        Page after = new Page(null, List.of(new Numbers(List.of(2, 7, 3))));

        assertThat(patch(before, before)).isEqualTo("[]");
        assertThat(patch(before, after))
                .isEqualTo("[{'op':'replace','path':'/title','value':null},"
                        + "{'op':'remove','path':'/items/0/numbers/0'},"
                        + "{'op':'add','path':'/items/0/numbers/1','value':7}]");
    }

    @Test
    void aRecordThatIsNotWrittenAsAnObjectIsReplacedWhole() {
        assertThat(patch(new Mark(new Cell(0, 0), "a"), new Mark(new Cell(0, 1), "a")))
                .isEqualTo("[{'op':'replace','path':'/cell','value':[0,1]}]");
    }

    @Test
    void soIsOneThatChangesItsKindOrGainsOrLosesAnOptionalField() {
        Page plain = new Page("", List.of(new Mark(new Cell(0, 0), null)));
        Page labelled = new Page("", List.of(new Mark(new Cell(0, 0), "a")));
        Page numbers = new Page("", List.of(new Numbers(List.of())));

        assertThat(patch(plain, labelled))
                .isEqualTo("[{'op':'replace','path':'/items/0','value':{'cell':[0,0],'label':'a'}}]");
        assertThat(patch(labelled, plain)).isEqualTo("[{'op':'replace','path':'/items/0','value':{'cell':[0,0]}}]");
        assertThat(patch(plain, numbers)).isEqualTo("[{'op':'replace','path':'/items/0','value':{'numbers':[]}}]");
    }

    private static String patch(Record before, Record after) {
        return Json.write(Patch.between(before, after)).replace('"', '\'');
    }
}
