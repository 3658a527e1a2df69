package org.arkush.web.wire;

import com.fasterxml.jackson.annotation.JsonFormat;
import org.arkush.core.live.Remark;

/** A ready-made phrase, as a player sends it and as the others get it. */
public record RemarkJson(
        int seat,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_CASE_INSENSITIVE_PROPERTIES)
        Remark.Saying saying) {
    public static RemarkJson of(Remark remark) {
        return new RemarkJson(remark.seat().number(), remark.saying());
    }
}
