package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Media;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.arkush.api.grid.Grid;
import org.arkush.app.support.Client;
import org.arkush.app.support.Release;
import org.arkush.app.support.Server;
import org.arkush.distribution.support.Packaged;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** A whole meeting, on the packaged server. In every match the one who joined earlier wins. */
class ClubInBrowserIT extends BrowserTest {
    private static final List<String> NAMES = List.of("Ada", "Bohdan", "Cyril", "Dina", "Edith", "<b>Fa</b>", "Gus");

    private final List<Page> phones = new ArrayList<>();
    private final Map<Integer, List<String>> fleets = new HashMap<>();

    /** Whom each member has met. A bye counts as meeting oneself. */
    private final ListMultimap<Integer, Integer> opponents = ArrayListMultimap.create();

    private Page leader;
    private String club;

    @Override
    protected void prepare() throws IOException {
        arkush = Packaged.withHome(arkush.home().getParent());
    }

    @Test
    void sevenPhonesPlayASwissWhileOneComesLateOneLeavesAndTheServerIsKilled() throws IOException {
        String code = openTheRoom();
        NAMES.subList(0, 6).forEach(name -> join(code, name));
        look("club/waiting");

        startRound(1);
        join(code, "Gus");
        page = leader;
        page.getByText("The wall").click();
        assertThat(page.locator(".live-boards .picture")).hasCount(6);
        assertThat(page.locator(".live-boards .clock")).hasCount(6);
        look("club/wall");
        playOut(boards(), 0);

        startRound(2);
        List<JsonNode> boards = boards();
        server.close();
        server = Server.serve(arkush, server.port());
        playOut(boards, 1);

        page = phones.get(3);
        button("Leave").tap();
        page.locator("dialog .primary").tap();
        assertThat(page.locator(".your-part")).containsText("you have been withdrawn");
        startRound(3);
        playOut(boards(), 0);

        page = phones.get(0);
        assertThat(page.locator(".your-part")).containsText("Ada, your place is 1.");
        look("club/final-table");
        page = leader;
        assertThat(page.locator(".wall.over")).isVisible();
        look("club/final-wall");
        page.getByText("To the club").click();
        Path table = page.waitForDownload(() -> button("Table as CSV").click()).path();
        Assertions.assertThat(table).content().hasLineCount(8).contains("1,Ada,3,", ",'<b>Fa</b>,");
        for (int member = 1; member <= NAMES.size(); member++) {
            Locator row = page.locator(".standings tr", new Page.LocatorOptions().setHasText(NAMES.get(member - 1)));
            assertThat(row.locator("td").nth(1)).hasText(Integer.toString(pointsOf(member)));
            int buchholz =
                    opponents.get(member).stream().mapToInt(this::pointsOf).sum();
            assertThat(row.locator("td").nth(2)).hasText(Integer.toString(buchholz));
        }
        look("club/leader");
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        assertThat(button("Print")).isHidden();
        assertThat(page.locator(".standings")).isVisible();
        glance("club/printed");
    }

    private String openTheRoom() {
        open(desktop("en"));
        leader = page;
        page.locator(".to-clubs").click();
        page.getByLabel("Name of the club").fill("Friday club");
        page.locator("select[required]").selectOption("sea-battle-mini");
        page.getByLabel("Rounds").fill("3");
        page.getByLabel("Clock").selectOption("10+5");
        look("club/plan");
        button("Open the room").click();
        String code = page.locator(".short-code .code").textContent();
        club = page.url().substring(page.url().lastIndexOf('/') + 1);
        look("club/room");
        return code;
    }

    private void join(String code, String name) {
        visit(phone("en"), server.address() + "/#/code");
        page.getByLabel("The club’s code").fill(code);
        button("Next").tap();
        page.getByLabel("Your name").fill(name);
        button("Join").tap();
        assertThat(page.locator(".your-part")).containsText(name + ", you are in");
        phones.add(page);
    }

    /** Returns once every phone has gone to its match and placed its fleet. */
    private void startRound(int number) {
        page = leader;
        button("Start round " + number).click();
        button("Pause the clocks").waitFor();
        for (JsonNode board : latestRound()) {
            JsonNode members = board.get("members");
            for (int seat = 0; seat < members.size(); seat++) {
                int member = members.get(seat).asInt();
                opponents.put(member, members.get(members.size() - 1 - seat).asInt());
                if (board.has("match")) {
                    placeFleet(member);
                }
            }
        }
    }

    private void placeFleet(int member) {
        page = phones.get(member - 1);
        Locator ships = page.locator(".piece");
        assertThat(ships).hasCount(6);
        fleets.put(
                member,
                ships.all().stream()
                        .flatMap(ship -> Splitter.on(' ').splitToStream(ship.getAttribute("data-cells")))
                        .toList());
        move(() -> button("Place the fleet").tap());
    }

    /** Returns once every phone is back in the room. To save time, all but so many matches end by resigning. */
    private void playOut(List<JsonNode> boards, int foughtOut) {
        for (JsonNode board : boards) {
            int first = board.at("/members/0").asInt();
            int second = board.at("/members/1").asInt();
            if (Release.orUsually(true, boards.indexOf(board) < foughtOut)) {
                fightOut(first, second);
            } else {
                resign(Math.max(first, second));
            }
        }
        phones.forEach(phone -> assertThat(phone.locator(".your-part")).isVisible());
    }

    private void fightOut(int first, int second) {
        if (first < second) {
            fleets.get(second).forEach(cell -> fire(first, 2, cell));
        } else {
            fire(first, 2, waterOf(second));
            fleets.get(first).forEach(cell -> fire(second, 1, cell));
        }
    }

    private void resign(int member) {
        page = phones.get(member - 1);
        openMenu();
        button("Resign").tap();
        button(NAMES.get(member - 1) + " resigns").tap();
    }

    private String waterOf(int member) {
        return Grid.latin(6, 6).cells().stream()
                .map(Grid.latin(6, 6)::name)
                .filter(cell -> !fleets.get(member).contains(cell))
                .findFirst()
                .orElseThrow();
    }

    private void fire(int member, int sea, String cell) {
        phones.get(member - 1)
                .locator("[data-panel=sea-" + sea + "] [aria-busy=false] .open[data-cell='" + cell + "']")
                .tap();
    }

    private int pointsOf(int member) {
        return (int) opponents.get(member).stream()
                .filter(opponent -> opponent >= member)
                .count();
    }

    private List<JsonNode> boards() {
        return latestRound().findParents("match");
    }

    private JsonNode latestRound() {
        JsonNode rounds = Client.of(server).withKey().get("clubs/" + club).ok().get("rounds");
        return rounds.get(rounds.size() - 1);
    }
}
