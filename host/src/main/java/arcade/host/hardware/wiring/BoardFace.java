package arcade.host.hardware.wiring;

import arcade.host.hardware.profile.BoardModel;
import arcade.host.hardware.wiring.Svg.Font;
import arcade.host.hardware.wiring.Svg.Point;
import arcade.host.hardware.wiring.Svg.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A board seen from above with its USB socket at the top, centred on x = 0. */
final class BoardFace {
  static final int PITCH = 20;
  static final int TOP = 200;

  /**
   * One hole of a header.
   *
   * @param side its edge of the board; none for the Mega's double header at the foot
   */
  record Hole(String name, Point at, Optional<Side> side) {}

  // Each edge from the top down. A dot is a gap between headers, and a dash a hole with no name.
  private static final String DIGITAL = "SCL SDA AREF GND 13 12 11 10 9 8 . 7 6 5 4 3 2 1 0";
  private static final String ANALOG =
      ". . . . - IOREF RESET 3.3V 5V GND GND VIN . A0 A1 A2 A3 A4 A5";
  private static final String MEGA_DIGITAL = " . 14 15 16 17 18 19 20 21";
  private static final String MEGA_ANALOG = " A6 A7 . A8 A9 A10 A11 A12 A13 A14 A15";
  private static final int FOOT_COLUMNS = 18;
  private static final String COPPER = "#0b7285";
  private static final String SILKSCREEN = "#a5d8e0";
  private static final String PLASTIC = "#1b1e22";

  final int halfWidth;
  final int bottom;
  private final BoardModel board;

  /** Clockwise from the top right. */
  private final List<Hole> holes = new ArrayList<>();

  BoardFace(BoardModel board) {
    this.board = board;
    boolean mega = board == BoardModel.MEGA;
    halfWidth = mega ? 195 : 135;
    bottom = TOP + PITCH * (mega ? 38 : 24);
    holes.addAll(edge(Side.RIGHT, DIGITAL + (mega ? MEGA_DIGITAL : "")));
    for (int column = 0; mega && column < FOOT_COLUMNS; column++) {
      for (int row = 0; row < 2; row++) {
        String name =
            column == 0 ? "5V" : column == FOOT_COLUMNS - 1 ? "GND" : "" + (20 + 2 * column + row);
        var at = new Point(170 - PITCH * column, bottom - PITCH * (2 - row));
        holes.add(new Hole(name, at, Optional.empty()));
      }
    }
    var left = edge(Side.LEFT, ANALOG + (mega ? MEGA_ANALOG : ""));
    Collections.reverse(left);
    holes.addAll(left);
  }

  private List<Hole> edge(Side side, String names) {
    List<Hole> edge = new ArrayList<>();
    int y = TOP + 4 * PITCH;
    for (String name : List.of(names.split(" "))) {
      if (!name.equals(".")) {
        var at = new Point(side.sign * (halfWidth - 15), y);
        edge.add(new Hole(name.replace("-", ""), at, Optional.of(side)));
      }
      y += PITCH;
    }
    return edge;
  }

  /** Returns the hole of this name; of several, the one in the power header. */
  Hole hole(String name) {
    return holes.stream().filter(h -> h.name().equals(name)).reduce((a, b) -> b).orElseThrow();
  }

  /** Returns a hole's place on the way round the board, going down the given side first. */
  int place(Hole hole, Side side) {
    return side.sign * holes.indexOf(hole);
  }

  /** Returns the way from a hole to the board's edge. */
  List<Point> wayOut(Hole hole) {
    Point at = hole.at();
    if (hole.side().isPresent()) {
      return List.of(at, new Point(hole.side().get().sign * (halfWidth + 2), at.y()));
    } else if (at.y() == bottom - PITCH) {
      return List.of(at, new Point(at.x(), bottom + 2));
    }
    // From the inner row, slip out between two holes of the outer one.
    int x = at.x() + PITCH / 2;
    return List.of(at, new Point(x, at.y() + PITCH / 2), new Point(x, bottom + 2));
  }

  void draw(Svg svg) {
    svg.box(-halfWidth, TOP, 2 * halfWidth, bottom - TOP, 14, COPPER, "#07505e");
    svg.box(0, TOP - 24, 64, 84, 3, "#c9ced4", "#78828c");
    svg.text(32, TOP + 18, "USB", Font.of(15, Svg.FAINT_INK).bold().centred());
    svg.box(30 - halfWidth, TOP - 12, 50, 76, 4, PLASTIC, "none");
    svg.box(halfWidth - 44, TOP + 12, 26, 26, 3, "#c9ced4", "#78828c");
    svg.dot(halfWidth - 31, TOP + 25, 8, "#a33a2c");
    svg.text(halfWidth - 31, TOP + 50, "RESET", Font.of(12, SILKSCREEN).centred());
    int middle = (TOP + bottom) / 2;
    String name = board.pinout().name();
    svg.text(0, middle - 96, "Arduino", Font.of(18, "#fff").centred());
    svg.text(0, middle - 64, name, Font.of(36, "#fff").bold().centred());
    if (board == BoardModel.UNO) {
      svg.box(-50, middle, 44, 200, 3, PLASTIC, "none");
    } else {
      svg.box(-45, middle, 90, 90, 4, PLASTIC, "none");
    }
    for (Hole hole : holes) {
      svg.box(hole.at().x() - 10, hole.at().y() - 10, PITCH, PITCH, 0, PLASTIC, "#3d4650");
    }
  }

  /** Names the holes, and plugs those in use with the colour of their wire. */
  void label(Svg svg, Map<Hole, WireColour> plugs) {
    for (Hole hole : holes) {
      int x = hole.at().x();
      int y = hole.at().y();
      WireColour plug = plugs.get(hole);
      if (plug != null) {
        svg.wire(plug.rgb, "none", wayOut(hole));
        svg.box(x - 8, y - 8, 16, 16, 4, plug.rgb, "#fff");
      }
      if (hole.side().isEmpty()) {
        var font = plug == null ? Font.of(11, "#9aa3ad") : Font.of(11, plug.ink()).bold();
        svg.text(x, y, hole.name(), font.centred().fitting(hole.name(), 24));
      } else {
        Side side = hole.side().get();
        if (plug == null) {
          svg.box(x - 3, y - 3, 6, 6, 1, "#59626c", "none");
        }
        var font = plug == null ? Font.of(12, SILKSCREEN) : Font.of(16, "#fff").bold();
        svg.text(x - side.sign * 16, y, hole.name(), font.running(side.other()));
      }
    }
  }
}
