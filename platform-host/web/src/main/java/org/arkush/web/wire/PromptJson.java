package org.arkush.web.wire;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.arkush.api.Text;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.jspecify.annotations.Nullable;

/** A move that is open now. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record PromptJson(
        String verb,
        Text label,
        Text instruction,
        boolean secret,
        InputJson input,
        @Nullable List<Input.Spot.Barred> barred) {
    public static List<PromptJson> allOf(List<Prompt> prompts) {
        return prompts.stream().map(PromptJson::of).toList();
    }

    private static PromptJson of(Prompt prompt) {
        return new PromptJson(
                prompt.verb(),
                prompt.label(),
                prompt.instruction(),
                prompt.secret(),
                InputJson.of(prompt.input()),
                prompt.barred().isEmpty() ? null : prompt.barred());
    }
}
