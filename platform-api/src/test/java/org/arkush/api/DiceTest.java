package org.arkush.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DiceTest {
    @Test
    void theStreamIsXoshiroAndSoTheSameOnEveryJava() {
        Dice dice = Dice.from(ByteBuffer.allocate(32)
                .putLong(1)
                .putLong(2)
                .putLong(3)
                .putLong(4)
                .array());
        assertThat(LongStream.generate(dice::next).limit(4))
                .containsExactly(11520L, 0L, 1509978240L, 1215971899390074240L);
    }

    @Test
    void everyOrderOfAShuffleComesAboutEquallyOften() {
        Dice dice = Dice.from("thirty-two bytes, no more or less".getBytes(UTF_8));
        Map<List<Integer>, Long> counts = Stream.generate(() -> dice.shuffled(List.of(1, 2, 3)))
                .limit(6000)
                .collect(Collectors.groupingBy(order -> order, Collectors.counting()));
        assertThat(counts)
                .hasSize(6)
                .allSatisfy((order, count) -> assertThat(count).isBetween(900L, 1100L));
    }
}
