package org.arkush.app.api;

import java.io.IOException;
import java.nio.file.Path;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.Server;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Gives the tests of one class a server to share, and each test two visitors who are new to it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class SharedServerTest {
    Arkush arkush;
    Server server;
    Client host;
    Client guest;

    @BeforeAll
    void startServer(@TempDir Path home) throws IOException {
        arkush = InProcess.withHome(home);
        server = Server.serve(arkush, 0);
    }

    @BeforeEach
    void makeVisitors() {
        host = Client.of(server);
        guest = Client.of(server);
    }

    @AfterAll
    void stopServer() {
        server.close();
    }
}
