package arcade.host.hardware.wiring.breadboard;

import static java.util.Objects.requireNonNull;

import arcade.host.hardware.wiring.Component;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The places that a component takes, with its first leg in column 0.
 *
 * @param legs the hole of each leg that has a name
 * @param spareLegs the holes of the others
 * @param corner the top left of what it covers
 * @param farCorner the bottom right
 */
public record Footprint(
    Map<String, TiePoint> legs, List<TiePoint> spareLegs, TiePoint corner, TiePoint farCorner) {
  private static final List<String> LCD_PINS =
      List.of("VSS VDD V0 RS RW E D0 D1 D2 D3 D4 D5 D6 D7 A K".split(" "));

  /** Where a module begins, below the rails. */
  static final int MODULE_ROW = TiePoint.LAST_ROW + 4;

  /** Returns the ways in which a component can stand, the best first. */
  static List<Footprint> of(Component component, List<String> legNames) {
    int f = TiePoint.ROW_F;
    int a = TiePoint.ROW_A;
    return switch (component.picture().housing()) {
      case LED -> inEitherHalf(led(f - 1));
      case BUTTON -> List.of(button(TiePoint.ROW_E), button(f));
      case BUZZER ->
          inEitherHalf(
              row(
                  List.of("+ leg", "- leg"),
                  3,
                  f - 1,
                  new TiePoint(-1, f - 2),
                  new TiePoint(4, f)));
      case POTENTIOMETER ->
          inEitherHalf(
              row(
                  List.of("left leg", "middle leg", "right leg"),
                  1,
                  f,
                  new TiePoint(0, f),
                  new TiePoint(2, f + 2)));
      case TRANSISTOR ->
          inEitherHalf(row(legNames, 1, f, new TiePoint(0, f), new TiePoint(2, f + 1)));
      case LCD -> List.of(row(LCD_PINS, 1, a, new TiePoint(-2, a), new TiePoint(28, a + 13)));
      case MODULE ->
          List.of(
              row(
                  legNames,
                  1,
                  a,
                  new TiePoint(-2, MODULE_ROW),
                  new TiePoint(Math.max(legNames.size(), 4) + 1, MODULE_ROW + 10)));
    };
  }

  static Footprint led(int row) {
    return row(
        List.of("long leg", "short leg"), 1, row, new TiePoint(0, row), new TiePoint(1, row));
  }

  /** Legs that face each other across the groove are joined inside. The diagonal is the safer. */
  private static Footprint button(int secondRow) {
    var corner = new TiePoint(0, TiePoint.ROW_F);
    var second = new TiePoint(2, secondRow);
    var legs = new LinkedHashMap<String, TiePoint>();
    legs.put("one leg", corner);
    legs.put("opposite leg", second);
    return new Footprint(
        legs,
        List.of(corner.mirrored(), second.mirrored()),
        corner,
        new TiePoint(2, TiePoint.ROW_E));
  }

  private static Footprint row(
      List<String> names, int pitch, int row, TiePoint corner, TiePoint farCorner) {
    var legs = new LinkedHashMap<String, TiePoint>();
    names.forEach(name -> legs.put(name, new TiePoint(pitch * legs.size(), row)));
    return new Footprint(legs, List.of(), corner, farCorner);
  }

  private static List<Footprint> inEitherHalf(Footprint upper) {
    return List.of(upper, upper.map(TiePoint::mirrored));
  }

  Footprint at(int column) {
    return map(place -> place.moved(column, 0));
  }

  private Footprint map(UnaryOperator<TiePoint> change) {
    var moved = new LinkedHashMap<String, TiePoint>();
    legs.forEach((name, hole) -> moved.put(name, change.apply(hole)));
    List<TiePoint> body = change.apply(corner).upTo(change.apply(farCorner));
    return new Footprint(
        moved, spareLegs.stream().map(change).toList(), body.get(0), body.get(body.size() - 1));
  }

  TiePoint leg(String name) {
    return requireNonNull(legs.get(name), name);
  }

  public List<TiePoint> holes() {
    return Stream.concat(legs.values().stream(), spareLegs.stream()).toList();
  }

  public List<TiePoint> body() {
    return corner.upTo(farCorner);
  }

  int lastColumn() {
    return holes().stream().mapToInt(TiePoint::column).max().orElseThrow();
  }
}
