package org.arkush.distribution.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Server;

/** A package under Wine, in the profile of a user whose name the system's code page cannot spell. */
public final class Wine extends Arkush implements AutoCloseable {
    private static final String PROFILE = "C:\\users\\Олена";

    private final Path prefix;

    private Wine(Path prefix, Path folder, Map<String, String> environment) {
        super(folder, profileIn(prefix).resolve("AppData/Local/Arkush"), environment);
        this.prefix = prefix;
    }

    /** Sets up a Windows in a folder, with this zip unpacked in the user's profile. */
    public static Wine withPackage(Path prefix, String zip) throws IOException, InterruptedException {
        Files.createDirectories(profileIn(prefix).resolve("AppData/Local/Temp"));
        Wine wine = new Wine(prefix, Packaged.unpack(profileIn(prefix).resolve(zip), zip), Map.of());
        assertThat(Packaged.complete(wine.process("wineboot", "--init"), "").status())
                .isZero();
        return wine;
    }

    /** A file's name as Windows has it. */
    public String nameOf(Path file) {
        return "C:\\" + prefix.resolve("drive_c").relativize(file).toString().replace('/', '\\');
    }

    @Override
    public Wine with(String variable, String value) {
        return new Wine(prefix, folder(), environmentWith(variable, value));
    }

    @Override
    public Server start(String... arguments) throws IOException {
        Process process = batch("Arkush.cmd", arguments)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        return Server.announcedIn(process.inputReader(UTF_8), this::close);
    }

    @Override
    protected Result execute(String input, String... arguments) throws IOException, InterruptedException {
        return Packaged.complete(batch("bin\\arkush.cmd", arguments), input);
    }

    /** Ends every program of this Windows, and of no other. */
    @Override
    public void close() {
        try {
            process("wineserver", "--kill").start().onExit().join();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Wine makes up these variables itself, so a batch file of the test's sets them afterwards. */
    private ProcessBuilder batch(String script, String... arguments) throws IOException {
        Files.writeString(prefix.resolve("drive_c/as-user.cmd"), """
            @echo off
            set "USERPROFILE=%PROFILE%"
            set "LOCALAPPDATA=%PROFILE%\\AppData\\Local"
            set "TEMP=%LOCALAPPDATA%\\Temp"
            set "TMP=%TEMP%"
            "%SCRIPT%" %*
            """.replace("\n", "\r\n"));
        ProcessBuilder batch = process("wine", "cmd", "/c", "C:\\as-user.cmd");
        batch.command().addAll(List.of(arguments));
        batch.environment().putAll(Map.of("PROFILE", PROFILE, "SCRIPT", nameOf(folder()) + "\\" + script));
        return batch;
    }

    private ProcessBuilder process(String... command) {
        ProcessBuilder process = new ProcessBuilder(command);
        process.environment().keySet().removeIf(name -> name.matches("LANG.*|LC_.*|.*DISPLAY|JAVA.*|ARKUSH.*"));
        process.environment()
                .putAll(Map.of(
                        "WINEPREFIX",
                        prefix.toString(),
                        "WINEDEBUG",
                        "-all",
                        "LC_ALL",
                        "C.UTF-8",
                        "ARKUSH_CACHE",
                        "off",
                        // Or Wine would open the link in a browser of this machine, and offer to download parts of
                        // itself.
                        "WINEDLLOVERRIDES",
                        "winebrowser.exe,winemenubuilder.exe,mscoree,mshtml=d"));
        process.environment().putAll(environment());
        return process;
    }

    private static Path profileIn(Path prefix) {
        return prefix.resolve("drive_c/users/Олена");
    }
}
