package org.arkush.distribution.browser;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import java.util.List;
import java.util.function.BiConsumer;
import org.arkush.api.sheet.Point;

/** A browser with a folded sheet in it. Places are in the sheet's millimetres. */
abstract class SheetInBrowser extends BrowserTest {
    static final String TANKS =
            "set first=1\nset infantry=0\nset planes=0\nset boats=0\nset headquarters=0\nset tanks=2\n";
    static final String TANKS_READY =
            "1 place tank 40 40 tank 40 100\n1 ready\n2 place tank 250 50 tank 200 160\n2 ready\n";

    /** Says whether it is the end. */
    boolean awaitPenOrEnd() {
        return awaitOrEnd(".surface[aria-busy=false]");
    }

    /** One touch of a real finger, through the points x1, y1, x2, y2 and so on. */
    void touch(double... path) {
        awaitPenOrEnd();
        CDPSession finger = page.context().newCDPSession(page);
        BiConsumer<String, String> send = (type, points) -> finger.send(
                "Input.dispatchTouchEvent",
                JsonParser.parseString("{type:" + type + ",touchPoints:[" + points + "]}")
                        .getAsJsonObject());
        for (int next = 0; next < path.length; next += 2) {
            Point at = onScreen(path[next], path[next + 1]);
            send.accept(next == 0 ? "touchStart" : "touchMove", "{x:" + at.x() + ",y:" + at.y() + "}");
        }
        send.accept("touchEnd", "");
    }

    Point onScreen(double x, double y) {
        String at = (String) page.locator(".sheet-frame > .sheet > g")
                .evaluate(
                        "(sheet, [x, y]) => { const at = new DOMPoint(x, y).matrixTransform(sheet.getScreenCTM()); return at.x.toFixed(2) + ' ' + at.y.toFixed(2); }",
                        List.of(x, y));
        return Point.read(List.of(at.split(" ", -1)));
    }
}
