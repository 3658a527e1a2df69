package org.arkush.engine.formulas;

import java.util.Map;
import org.arkush.api.Refusal;

/** A formula as people type it. */
public final class FormulaText {
    private static final int LONGEST = 500;

    /** What phones and word processors put in the place of a keyboard's signs. */
    private static final Map<String, String> SIGNS = Map.ofEntries(
            Map.entry("[‘’‚ʼ`]", "'"),
            Map.entry("[“”„«»]", "\""),
            Map.entry("[\\p{Pd}\\x{2212}]", "-"),
            Map.entry("×", "*"),
            Map.entry("÷", "/"),
            Map.entry("≤", "<="),
            Map.entry("≥", ">="),
            Map.entry("≠", "!="));

    private FormulaText() {}

    /** Returns the formula with plain signs, or throws a refusal. */
    public static String tidy(String typed) {
        String plain = typed;
        for (Map.Entry<String, String> sign : SIGNS.entrySet()) {
            plain = plain.replaceAll(sign.getKey(), sign.getValue());
        }
        if (plain.length() > LONGEST) {
            throw new Refusal("value.too-long", LONGEST);
        } else if (plain.contains("//")) {
            // A formula is kept on one line, where a comment would swallow all that follows it.
            throw new Refusal("formula.comment");
        }
        return plain;
    }
}
