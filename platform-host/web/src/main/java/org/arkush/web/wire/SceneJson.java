package org.arkush.web.wire;

import java.util.List;
import java.util.function.Function;
import org.arkush.api.Text;
import org.arkush.api.scene.Panel;
import org.arkush.api.scene.Prompt;
import org.arkush.engine.words.Words;
import org.arkush.web.json.Derived;
import org.arkush.web.json.Fields;
import org.arkush.web.json.Items;

/** The parts of a scene as clients get them. */
public final class SceneJson {
    private final Function<Text, Object> say;
    private final InputJson inputs;

    public SceneJson(Words words) {
        this.say = words::say;
        this.inputs = new InputJson(say);
    }

    Object said(Text text) {
        return new Derived<>(text, say);
    }

    public Object lines(List<Text> texts) {
        return new Items<>(texts, say);
    }

    public Fields panel(Panel panel) {
        return panel(panel, List.of());
    }

    /** For a panel that is sent together with these prompts. */
    public Fields panel(Panel panel, List<Prompt> prompts) {
        return panel.match(new PanelJson(say, prompts));
    }

    public Object prompt(Prompt prompt) {
        Fields json = Fields.of(
                "verb", prompt.verb(),
                "label", said(prompt.label()),
                "instruction", said(prompt.instruction()),
                "secret", prompt.secret(),
                "input", prompt.input().match(inputs));
        return prompt.barred().isEmpty() ? json : json.and("barred", new Items<>(prompt.barred(), inputs::barred));
    }
}
