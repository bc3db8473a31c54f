package arcade.host.hardware.profile;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * How a board looks from above, with its USB socket at the top. Lengths are in holes.
 *
 * @param width from the left header to the right one
 * @param length from the top edge to the bottom one
 * @param left the names down the left edge; a dot is a gap, and a dash a hole with no name
 * @param right those down the right edge
 * @param foot the columns of a double header at the foot, from the right: inner row, outer row
 * @param features what else a person knows the board by
 */
public record BoardLayout(
    int width,
    int length,
    String left,
    String right,
    List<List<String>> foot,
    Set<Feature> features) {

  /** Something that only some boards have. */
  public enum Feature {
    /** The square USB socket, type B; the others have a flat one. */
    LARGE_USB,
    /** A long chip in a socket; the others have a square one. */
    LONG_CHIP,
    /** Pins that stand in a breadboard; the others have sockets, and room for a power jack. */
    BREADBOARD_PINS
  }

  private static final String POWER = ". . . . - IOREF RESET 3.3V 5V GND GND VIN . ";
  private static final String UNO_LEFT = POWER + "A0 A1 A2 A3 A4 A5";
  private static final String UNO_RIGHT = "SCL SDA AREF GND 13 12 11 10 9 8 . 7 6 5 4 3 2 1 0";

  static final BoardLayout MEGA =
      new BoardLayout(
          18,
          38,
          UNO_LEFT + " A6 A7 . A8 A9 A10 A11 A12 A13 A14 A15",
          UNO_RIGHT + " . 14 15 16 17 18 19 20 21",
          megaFoot(),
          Set.of(Feature.LARGE_USB));

  static final BoardLayout NANO =
      new BoardLayout(
          10,
          20,
          "13 3.3V AREF A0 A1 A2 A3 A4 A5 A6 A7 5V RESET GND VIN",
          "12 11 10 9 8 7 6 5 4 3 2 GND RESET 0 1",
          List.of(),
          Set.of(Feature.BREADBOARD_PINS));

  /** Returns the layout of a board that takes an Uno's shields. */
  static BoardLayout likeUno(Feature... features) {
    return new BoardLayout(12, 24, UNO_LEFT, UNO_RIGHT, List.of(), Set.of(features));
  }

  public boolean has(Feature feature) {
    return features.contains(feature);
  }

  private static List<List<String>> megaFoot() {
    var columns = new ArrayList<>(List.of(List.of("5V", "5V")));
    for (int pin = 22; pin < 54; pin += 2) {
      columns.add(List.of(String.valueOf(pin), String.valueOf(pin + 1)));
    }
    columns.add(List.of("GND", "GND"));
    return List.copyOf(columns);
  }
}
