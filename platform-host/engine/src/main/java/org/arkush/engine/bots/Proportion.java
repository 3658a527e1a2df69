package org.arkush.engine.bots;

/** A share of games, with its 95% Wilson interval, which unlike the usual one holds up near 0 and 1. */
public record Proportion(double seen, double low, double high) {
    private static final double Z = 1.96;

    public static Proportion of(long successes, int trials) {
        return of(successes, trials, Z);
    }

    /** Makes an interval that reaches {@code z} standard errors each way. */
    public static Proportion of(long successes, int trials, double z) {
        double seen = (double) successes / trials;
        double pull = z * z / trials;
        double centre = (seen + pull / 2) / (1 + pull);
        double spread = Math.sqrt(pull * (seen * (1 - seen) + pull / 4)) / (1 + pull);
        return new Proportion(seen, Math.max(0, centre - spread), Math.min(1, centre + spread));
    }

    public double margin() {
        return (high - low) / 2;
    }
}
