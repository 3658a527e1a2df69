package org.arkush.web.json;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class PatchTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @Property(seed = "1", tries = 2000)
    void thePatchTurnsOneListIntoTheOther(
            @ForAll @Size(max = 12) List<@IntRange(max = 6) Integer> before,
            @ForAll @Size(max = 12) List<@IntRange(max = 6) Integer> after) {
        List<Integer> patched = new ArrayList<>(before);
        for (JsonNode operation : JSON.valueToTree(Patch.between(numbers(before), numbers(after)))) {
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
    void onlyWhatChangedIsConvertedOrSent() {
        Function<Integer, Object> onlySeven = number -> {
            assertThat(number).isEqualTo(7);
            return "seven";
        };
        Fields before =
                Fields.of("a", new Items<>(List.of(1, 2, 3), onlySeven), "b", new Derived<>(1, onlySeven), "c", 1);
        Fields after =
                Fields.of("a", new Items<>(List.of(2, 7, 3), onlySeven), "b", new Derived<>(1, onlySeven), "c", null);
        assertThat(JSON.valueToTree(Patch.between(before, after)).toString().replace('"', '\''))
                .isEqualTo("[{'op':'remove','path':'/a/0'},{'op':'add','path':'/a/1','value':'seven'},"
                        + "{'op':'replace','path':'/c','value':null}]");
    }

    private static Fields numbers(List<Integer> numbers) {
        return Fields.of("numbers", new Items<>(numbers, number -> number));
    }
}
