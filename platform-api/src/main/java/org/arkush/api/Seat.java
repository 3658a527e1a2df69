package org.arkush.api;

/** A player's place in a match, numbered from 1. As an argument of a {@link Text} it shows the player's name. */
public record Seat(int number) implements Comparable<Seat> {
    public static final Seat ONE = new Seat(1);
    public static final Seat TWO = new Seat(2);

    public Seat {
        if (number < 1) {
            throw new IllegalArgumentException("Seats are numbered from 1, not " + number);
        }
    }

    /** Returns the other seat in a game for two. */
    public Seat opponent() {
        return number == 1 ? TWO : ONE;
    }

    @Override
    public int compareTo(Seat other) {
        return Integer.compare(number, other.number);
    }
}
