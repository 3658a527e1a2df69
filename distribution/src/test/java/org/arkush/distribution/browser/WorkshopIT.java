package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.google.common.base.Splitter;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class WorkshopIT extends BrowserTest {
    private static final String NAME = "Tank <img src=x>";

    @Test
    void aGuestTapsOutAShapeOnAPhoneTriesItAndFindsItAsItWas() {
        visit(phone("en"), server.address() + "/#/new/sea-battle");
        button("Change the rules").tap();
        addPiece("Kite");
        button("Row 1, column 1: empty").tap();
        assertThat(page.locator(".live-picture .problem"))
                .containsText("“Kite” (Shape): The shape is in more than one part");
        assertThat(button("Try it")).isDisabled();
        look("phone-workshop-shape");
        button("Undo").tap();
        button("Row 4, column 2: empty").tap();
        assertThat(page.locator(".workshop .rules-in-words")).containsText("Kite");

        button("Try it").tap();
        page.locator(".piece[aria-label^=Kite]").focus();
        String dealt = page.locator(".piece.chosen").getAttribute("data-cells");
        button("Flip").tap();
        assertThat(page.locator(".piece.chosen")).not().hasAttribute("data-cells", dealt);
        button("Flip").tap();
        page.locator(".tray .primary").tap();
        assertThat(page.locator(".bar.shaped").first().locator("i")).hasCount(5);

        openMenu();
        button("Back to the workshop").tap();
        page.reload();
        assertThat(button("Row 4, column 2: filled")).isVisible();
        button("Keep").tap();
        assertThat(button("Copy as a line")).isVisible();
    }

    @Test
    void neitherAHeadStartFromSetUpNorAnExampleTakesTheWorkAway() {
        visit(phone("en"), server.address() + "/#/new/sea-battle");
        button("Change the rules").tap();
        addPiece("Kite");
        assertThat(page.locator(".workshop .rules-in-words")).containsText("Kite");
        page.goBack();
        assertThat(page.locator(".workshop")).hasCount(0);
        page.getByLabel("Head start").selectOption("seat2.head-start small");
        button("Change the rules").tap();
        assertThat(page.locator(".workshop .rules-in-words")).containsText("Kite");
        assertThat(page.locator("#head-start")).hasValue("seat2.head-start small");

        button("Formulas").tap();
        Locator example =
                page.locator("section:not(.formula) > .examples button").first();
        example.tap();
        page.getByLabel("Say it in your own words").fill("My own rule.");
        example.tap();
        look("phone-workshop-which-formula");
        page.getByText("Keep mine").tap();
        assertThat(page.getByLabel("Say it in your own words")).hasValue("My own rule.");
        example.tap();
        page.getByText("Take the example").tap();
        assertThat(page.getByLabel("Say it in your own words")).not().hasValue("My own rule.");
    }

    @Test
    void aDrawnUnitAHeadStartAndAFormulaAreSavedFromTheirMatch() {
        signIn(desktop("en"));
        choose("paper-war");
        page.getByLabel("Head start").selectOption("seat1.head-start big");
        assertThat(page.locator(".head-start [role=status]")).containsText("Player 1 — Width of the dot");
        button("Change the rules").click();
        addPiece(NAME);
        button("Rub it all out").click();
        assertThat(page.locator(".cause")).hasText("Nothing is drawn.");
        drawWithTheMouse(0.2, 0.8, 0.5, 0.2, 0.8, 0.8);
        assertThat(page.locator(".cause")).hasCount(0);
        Locator typed = page.locator(".pad textarea").first();
        String wide = typed.inputValue();
        page.locator(".own-piece").getByLabel("Width, mm").fill("13");
        assertThat(typed).not().hasValue(wide);
        look("workshop-drawing");

        button("Formulas").click();
        page.locator(".examples button").first().click();
        page.locator(".formula textarea").fill("standart + 1");
        assertThat(page.locator(".cause")).containsText("Did you mean “standard”?");
        look("workshop-formula");
        page.locator(".formula textarea").fill("standard + 1");
        page.getByLabel("Say it in your own words").fill("All are tougher.");
        assertThat(page.locator(".workshop .rules-in-words")).containsText("All are tougher.");

        button("Try it").click();
        page.getByText("The rules of this match").click();
        String rules = page.locator(".match .rules-in-words").textContent();
        button("Save as a variant").click();
        page.getByLabel("Name", new Page.GetByLabelOptions().setExact(true))
                .last()
                .fill("Tough");
        button("Save").click();
        assertThat(page.locator(".setup h1")).hasText("Tough");
        Assertions.assertThat(rules).contains(NAME, "standard + 1");
        assertThat(page.locator(".head-start [role=status]")).containsText("Player 1 — Width of the dot");
        assertThat(page.locator(".margined .rules-in-words")).containsText(NAME);
        assertThat(page.locator("main img")).hasCount(0);
    }

    @Test
    void fairnessIsToldInWordsWithAChartUntilTheRulesChange() {
        visit(phone("uk"), server.address() + "/#/workshop/bulls-and-cows");
        button("Формули").tap();
        page.getByText("Написати свою").tap();
        page.locator(".examples button", new Page.LocatorOptions().setHasText("хто перемагає"))
                .tap();
        page.locator(".formula textarea").fill("seat == 2");
        assertThat(page.locator(".workshop .rules-in-words")).containsText("seat == 2");
        button("Чесно?").tap();
        button("Перевірити").tap();
        assertThat(page.locator(".verdict")).hasText("Шанси нерівні.");
        assertThat(page.locator(".chart strong")).hasText(new String[] {"50%", "0%", "100%"});
        look("phone-workshop-fairness");

        button("Скасувати").tap();
        assertThat(page.locator(".verdict")).hasCount(0);
    }

    @Test
    void anArmyIsDrawnByKeysAndRememberedForTheNextMatch() {
        signIn(phone("en"));
        startWithOwnArmy();
        button("Draw").tap();
        page.locator("button:has(.icon-pencil)", new Page.LocatorOptions().setHasText("tank"))
                .tap();
        page.locator(".pad > svg").focus();
        press("Enter ArrowUp ArrowUp ArrowUp Enter");
        page.locator("dialog .primary").tap();
        assertThat(page.locator("dialog .problem")).containsText("third");
        page.locator(".pad > svg").focus();
        press("Enter ArrowRight ArrowRight ArrowDown ArrowDown ArrowDown Enter");
        assertThat(page.locator(".pad .hull")).isVisible();
        look("phone-drawing-pad");
        page.locator("dialog .primary").tap();
        Locator drawnLines = page.locator(".token[aria-label^=tank]").first().locator("polyline, circle");
        assertThat(drawnLines).hasCount(2);

        startWithOwnArmy();
        assertThat(drawnLines).not().hasCount(2);
        button("Use my last drawings").tap();
        assertThat(drawnLines).hasCount(2);
    }

    private void startWithOwnArmy() {
        choose("paper-war");
        page.locator("[aria-describedby=about-own-army]").check();
        button("Play").tap();
        assertThat(page.locator(".token").first()).isVisible();
    }

    private void addPiece(String name) {
        page.locator(".new-piece input").fill(name);
        page.locator(".new-piece button").click();
        assertThat(page.locator(".own-piece h3")).hasText(name);
    }

    private void press(String keys) {
        Splitter.on(' ').split(keys).forEach(page.keyboard()::press);
    }

    /** Through points that are given as shares of the pad, across and down. */
    private void drawWithTheMouse(double... shares) {
        BoundingBox pad = page.locator(".pad > svg").first().boundingBox();
        for (int index = 0; index < shares.length; index += 2) {
            page.mouse()
                    .move(
                            pad.x + shares[index] * pad.width,
                            pad.y + shares[index + 1] * pad.height,
                            new Mouse.MoveOptions().setSteps(8));
            if (index == 0) {
                page.mouse().down();
            }
        }
        page.mouse().up();
    }
}
