package org.arkush.web.wire;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import org.arkush.api.sheet.Box;
import org.arkush.core.library.OptionField;
import org.arkush.core.library.PieceTable;

/** The players' own pieces as the workshop gets them. */
public record PieceTableJson(
        String key, String name, String add, boolean ofEachSeat, Map<String, String> fresh, List<OwnPiece> pieces) {
    record OwnPiece(String key, List<OptionField> fields, Map<String, Canvas> canvases) {}

    record Canvas(Box box, List<ShapeJson> under) {}

    public static PieceTableJson of(PieceTable table) {
        List<OwnPiece> pieces = Lists.transform(table.pieces(), PieceTableJson::piece);
        return new PieceTableJson(table.key(), table.name(), table.add(), table.ofEachSeat(), table.fresh(), pieces);
    }

    private static OwnPiece piece(PieceTable.Entry piece) {
        return new OwnPiece(
                piece.key(),
                piece.fields(),
                Maps.transformValues(
                        piece.canvases(), canvas -> new Canvas(canvas.box(), ShapeJson.allOf(canvas.under()))));
    }
}
