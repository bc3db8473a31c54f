package arcade.host.hardware.profile;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The boards that a profile can be drawn and checked for. */
public enum BoardModel {
  UNO,
  MEGA;

  /** Returns the pins as StandardFirmata reports them. */
  public Pinout pinout() {
    return switch (this) {
      case UNO ->
          new Pinout(
              "Uno",
              20,
              Set.copyOf(range(2, 19)),
              Set.of(3, 5, 6, 9, 10, 11),
              List.of(18, 19),
              range(14, 19));
      case MEGA ->
          new Pinout(
              "Mega",
              70,
              Set.copyOf(range(2, 69)),
              Set.of(2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 44, 45, 46),
              List.of(20, 21),
              range(54, 69));
    };
  }

  private static List<Integer> range(int first, int last) {
    return IntStream.rangeClosed(first, last).boxed().toList();
  }
}
