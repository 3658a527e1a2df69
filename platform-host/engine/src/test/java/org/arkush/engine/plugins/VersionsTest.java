package org.arkush.engine.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VersionsTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        1.0.0                    ; 1.1.0          ; true
        1.0.0                    ; 2.0.0          ; true
        1.1.0                    ; 1.0.0          ; false
        =1.0.0                   ; 1.1.0          ; false
        >=1.0.0-SNAPSHOT         ; 1.0.0          ; true
        >=1.0.0-SNAPSHOT         ; 1.0.0-SNAPSHOT ; true
        >=1.1.0-SNAPSHOT         ; 1.0.0          ; false
        1.0.0-rc.1               ; 1.0.0-rc.2     ; true
        >=1.0.0-rc.1 & <2.0.0    ; 2.0.0          ; false
        >=1.0.0 & <2.0.0-alpha   ; 1.9.0          ; true
        *                        ; 0.0.1          ; true
        soon                     ; 1.0.0          ; false
        """)
    void aBareVersionIsALeastOneAndPreReleasesAreBoundsToo(String wanted, String version, boolean accepted) {
        assertThat(Versions.accept(wanted, version)).isEqualTo(accepted);
    }
}
