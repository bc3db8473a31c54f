package arcade.games.blowthemine;

import static java.time.Duration.ofMillis;

import arcade.api.Key;
import arcade.api.Pad;
import arcade.api.Table;
import arcade.api.Timer;
import java.time.Duration;
import java.util.List;

/** The cursor, as a joystick or a knob moves it. */
final class FieldCursor {
  private static final Duration REPEAT = ofMillis(500);
  private static final Duration KNOB_PERIOD = ofMillis(20);
  private static final double FULLY_LEFT = -0.9;

  /**
   * How far past an LED's share a knob must go, so that one left on the border does not flicker.
   */
  private static final double OVERLAP = 0.02;

  private final Table table;
  private final Pad stick;
  private final Runnable moved;
  private Spot spot = Spot.ONE;
  private Timer repeat = () -> {};

  FieldCursor(Table table, Runnable moved) {
    this.table = table;
    this.moved = moved;
    stick = table.part(BlowTheMine.STICK);
  }

  Spot spot() {
    return spot;
  }

  boolean isKnob() {
    return stick.isKnob();
  }

  /** Gives the cursor to a person, until the table's timers are cancelled. */
  void begin() {
    if (isKnob()) {
      moveTo(Spot.at(stick.x()));
      table.every(KNOB_PERIOD, this::followKnob);
    } else {
      moveTo(Spot.ONE);
    }
  }

  void moveTo(Spot next) {
    spot = next;
    moved.run();
  }

  /** Steps for a tilt among these keys. Clicking wobbles a stick, so then it stays. */
  void tilt(List<Key> keys) {
    if (!isKnob() && !stick.held(Key.A)) {
      keys.stream().filter(Key::isDirection).findFirst().ifPresent(this::step);
    }
  }

  void stopRepeating() {
    repeat.cancel();
  }

  /** Makes a call once the knob is fully left. The call must cancel the table's timers. */
  void whenFullyLeft(Runnable call) {
    table.every(
        KNOB_PERIOD,
        () -> {
          if (stick.x() <= FULLY_LEFT) {
            call.run();
          }
        });
  }

  private void followKnob() {
    if (Spot.at(stick.x() - OVERLAP) != spot && Spot.at(stick.x() + OVERLAP) != spot) {
      moveTo(Spot.at(stick.x()));
    }
  }

  private void step(Key direction) {
    moveTo(spot.toward(direction));
    repeat.cancel();
    repeat =
        table.deadline(
            REPEAT,
            () -> {
              if (stick.held(direction)) {
                step(direction);
              }
            });
  }
}
