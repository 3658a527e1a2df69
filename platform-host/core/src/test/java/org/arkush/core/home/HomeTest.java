package org.arkush.core.home;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HomeTest {
    @ParameterizedTest
    @CsvSource({
        "Linux,OTHER,/home/.local/share/arkush",
        "Linux,XDG_DATA_HOME,/set/arkush",
        "Mac OS X,OTHER,/home/Library/Application Support/Arkush",
        "Windows 11,LOCALAPPDATA,/set/Arkush",
        "Linux,ARKUSH_HOME,/set"
    })
    void dataLivesInTheSystemsUsualPlace(String os, String variable, String expected) {
        Properties system = new Properties();
        system.putAll(Map.of("os.name", os, "user.home", "/home"));
        assertThat(Home.locate(Map.of(variable, "/set"), system).root())
                .isEqualTo(Path.of(expected).toAbsolutePath());
    }
}
