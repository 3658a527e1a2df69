package org.arkush.web.wire;

import com.google.common.collect.Maps;
import org.arkush.core.library.PieceTable;
import org.arkush.web.json.Fields;
import org.arkush.web.json.Items;

/** The players' own pieces as the workshop gets them. */
public final class PieceTableJson {
    private PieceTableJson() {}

    public static Object of(PieceTable table) {
        return Fields.of(
                "key",
                table.key(),
                "name",
                table.name(),
                "add",
                table.add(),
                "ofEachSeat",
                table.ofEachSeat(),
                "fresh",
                table.fresh(),
                "pieces",
                new Items<>(table.pieces(), PieceTableJson::piece));
    }

    private static Object piece(PieceTable.Made piece) {
        return Fields.of(
                "key",
                piece.key(),
                "fields",
                piece.fields(),
                "canvases",
                Maps.transformValues(
                        piece.canvases(),
                        canvas -> Fields.of("box", canvas.box(), "under", ShapesJson.inFull(canvas.under()))));
    }
}
