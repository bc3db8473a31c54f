package arcade.host.checks;

import arcade.api.Control;
import arcade.api.Key;
import arcade.host.hardware.profile.PartSpec.StickSpec;
import arcade.host.hardware.profile.Pin;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** Asks for each direction of each stick, and sees which analog pin moves, and which way. */
final class StickCheck {
  /** A spare pin floats, and may swing by itself or follow its neighbour. A stick holds still. */
  private static final int READINGS_ON_A_SPARE_PIN = 6;

  private record Push(Pin pin, boolean high) {}

  private final SelfTestContext shop;
  private final Findings survey;
  private final List<Pin> named;
  private Map<Pin, AxisMonitor> watches = Map.of();

  StickCheck(SelfTestContext shop) {
    this.shop = shop;
    survey = shop.survey();
    named =
        SignalWire.pins(SignalWire.of(shop.profile()).stream().filter(SignalWire::isAxis).toList());
  }

  void run() {
    if (named.isEmpty()) {
      return;
    }
    var pins = new ArrayList<>(named);
    shop.sparePins().stream().filter(Pin::analog).forEach(pins::add);
    watches = AxisMonitor.atRest(shop.waiter(), shop.hookup().connection(), pins);
    for (StickSpec stick : shop.parts(StickSpec.class)) {
      List<SignalWire> axes = SignalWire.of(stick).stream().filter(SignalWire::isAxis).toList();
      ask(axes.get(0), Key.LEFT, Key.RIGHT, stick.invertX());
      ask(axes.get(1), Key.UP, Key.DOWN, stick.invertY());
      survey.tried(stick, "4 directions");
    }
  }

  private void ask(SignalWire axis, Key falling, Key rising, boolean inverted) {
    Optional<Push> first = push(axis, falling);
    Optional<Push> second = push(axis, rising);
    if (first.isEmpty() && second.isEmpty()) {
      String dead = axis + " is dead: no pin moved. Check its wire, and the stick's 5V and GND.";
      survey.fault(axis.part(), watch(axis.pin()).fault(axis).orElse(dead));
    } else if (!first.map(push -> new Push(push.pin(), !push.high())).equals(second)) {
      survey.fault(
          axis.part(),
          "%s does not go both %s and %s. Push straight and all the way, and check that the stick"
                  .formatted(axis, word(falling), word(rising))
              + " has 5V, not 3.3V.");
    } else {
      Push found = first.orElseThrow();
      survey.found(axis, found.pin());
      if (found.high() != inverted) {
        survey.fault(
            axis.part(),
            axis.name() + " is reversed. Turn the stick round, or change the profile.");
        survey.needs(axis.part(), "invert-" + axis.use().key(), found.high());
      }
    }
  }

  private Optional<Push> push(SignalWire axis, Key direction) {
    List<AxisMonitor> centred = watches.values().stream().filter(AxisMonitor::isCentred).toList();
    Supplier<Optional<Push>> seen =
        () ->
            centred.stream()
                .filter(this::isPushed)
                .findFirst()
                .map(watch -> new Push(watch.pin(), watch.isHigh()));
    shop.work(
        "Push %s %s (pin %s), and let go."
            .formatted(axis.part().name(), word(direction), axis.pin()),
        new Control(axis.part().name(), direction.ordinal()),
        () -> seen.get().isPresent());
    Optional<Push> push = seen.get();
    if (push.isPresent() && !shop.awaitRelease(watch(push.get().pin())::isCentred)) {
      survey.fault(axis.part(), axis + " does not spring back. Free the stick, or use another.");
    }
    return push;
  }

  private boolean isPushed(AxisMonitor watch) {
    return watch.pushedFor() >= (named.contains(watch.pin()) ? 1 : READINGS_ON_A_SPARE_PIN);
  }

  private AxisMonitor watch(Pin pin) {
    return Objects.requireNonNull(watches.get(pin));
  }

  private static String word(Key direction) {
    return direction.name().toLowerCase(Locale.ROOT);
  }
}
