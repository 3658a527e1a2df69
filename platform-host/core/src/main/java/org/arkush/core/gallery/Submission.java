package org.arkush.core.gallery;

import org.arkush.api.Refusal;
import org.arkush.api.Typed;

/** A variant's file or line, or a Java file. A line about it and a signature replace the file's own unless empty. */
public record Submission(String text, String about, String author) {
    static final int LONGEST_LINE = 300;
    static final int LONGEST_AUTHOR = 40;

    public Submission {
        about = requireAtMost(LONGEST_LINE, about, "gallery.about-too-long");
        author = requireAtMost(LONGEST_AUTHOR, author, "gallery.author-too-long");
    }

    static String requireAtMost(int longest, String typed, String refusal) {
        String tidy = Typed.tidy(typed);
        if (tidy.length() > longest) {
            throw new Refusal(refusal, longest);
        }
        return tidy;
    }
}
