package arcade.host.hardware.profile;

import arcade.host.hardware.profile.PinUse.Role;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Checks that parts can all be wired to a board at once. */
final class PinChecks {
  private static final int MOST_PINS_OFFERED = 8;

  private final Pinout board;
  private final Faults faults;
  private final List<PinUse> uses;
  private final List<I2cSpec> onBus;

  PinChecks(List<PartSpec> parts, Pinout board, Faults faults) {
    this.board = board;
    this.faults = faults;
    uses =
        parts.stream()
            .flatMap(part -> part.uses().stream())
            .filter(use -> !use.pin().equals(PartReader.UNREADABLE))
            .toList();
    onBus = parts.stream().filter(I2cSpec.class::isInstance).map(I2cSpec.class::cast).toList();
  }

  void run() {
    Map<Pin, PinUse> firstUses = new HashMap<>();
    Map<Role, String> offers = new EnumMap<>(Role.class);
    for (PinUse use : uses) {
      List<String> causes = new ArrayList<>();
      unfit(use.pin(), use.role())
          .map(why -> "%s uses pin %s, %s.".formatted(use.part().name(), use.pin(), why))
          .ifPresent(causes::add);
      Optional.ofNullable(firstUses.putIfAbsent(use.pin(), use))
          .flatMap(first -> clash(first, use))
          .ifPresent(causes::add);
      for (String cause : causes) {
        faults.at(use.path(), cause + " " + offers.computeIfAbsent(use.role(), this::freePins));
      }
    }
    for (int i = 0; i < onBus.size(); i++) {
      checkBus(onBus.get(i), onBus.subList(0, i));
    }
  }

  /** Returns why a pin cannot play a role, whatever else is wired to it. */
  private Optional<String> unfit(Pin pin, Role role) {
    int number = board.find(pin).orElse(-1);
    String why;
    // A Mega's pin 14 is not an Uno's A0, although Firmata gives them one number.
    if (number < 0 || !board.pin(number).equals(pin)) {
      why = "which the " + board.name() + " does not have";
    } else if (board.serial().contains(number)) {
      why = "which carries the serial link to the computer";
    } else if (!onBus.isEmpty() && board.i2c().contains(number)) {
      why = "which is taken by the I2C bus for " + onBus.get(0).name();
    } else if (role == Role.ANALOG) {
      why = pin.analog() ? null : "but a joystick's axis needs an analog pin";
    } else if (!board.digital().contains(number)) {
      why = "which cannot be a digital input or output on the " + board.name();
    } else if (role == Role.PWM && !board.pwm().contains(number)) {
      why = "but a passive buzzer needs a pin with PWM";
    } else if ((role == Role.INPUT || role == Role.BUTTON) && number == Pin.BUILT_IN_LED.index()) {
      why = "which cannot be an input, since the board's own LED is on it";
    } else {
      why = null;
    }
    return Optional.ofNullable(why);
  }

  private static Optional<String> clash(PinUse first, PinUse second) {
    String one = first.part().name();
    String other = second.part().name();
    if (one.equals(other)) {
      return Optional.of("pin %s is used twice by %s.".formatted(first.pin(), one));
    }
    String both = "pin %s is used by both %s and %s".formatted(first.pin(), one, other);
    return second.part().clash(second, first, both);
  }

  private String freePins(Role role) {
    var taken = uses.stream().map(PinUse::pin).collect(Collectors.toSet());
    var free =
        IntStream.range(0, board.count())
            .mapToObj(board::pin)
            .filter(pin -> !taken.contains(pin) && unfit(pin, role).isEmpty())
            .toList();
    if (free.isEmpty()) {
      return "No pin that would do is free: move or remove another part, or use a larger board.";
    }
    return "Free pins: "
        + TomlFields.listed(free.subList(0, Math.min(free.size(), MOST_PINS_OFFERED)))
        + (free.size() > MOST_PINS_OFFERED ? " and more." : ".");
  }

  private void checkBus(I2cSpec part, List<I2cSpec> earlier) {
    String path = "parts." + part.name() + ".address";
    if (board.i2c().isEmpty()) {
      faults.at(
          path,
          "%s needs I2C, which the %s does not offer. Upload StandardFirmata to an Uno or a Mega."
              .formatted(part.name(), board.name()));
    }
    for (I2cSpec other : earlier) {
      part.addresses().stream()
          .filter(other.addresses()::contains)
          .findFirst()
          .map(
              address ->
                  "%s and %s could both be at I2C address 0x%02X. Give each its own address."
                      .formatted(other.name(), part.name(), address))
          .ifPresent(fault -> faults.at(path, fault));
    }
  }
}
