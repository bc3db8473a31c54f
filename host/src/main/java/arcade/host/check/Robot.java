package arcade.host.check;

import arcade.api.Control;
import arcade.host.loopback.Loopback;
import arcade.host.panel.Gadget;
import arcade.host.profile.PartSpec;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tests the loopback, by pressing its buttons and reading the models of its parts. */
public final class Robot extends Tester {
  private final Waiter waiter;
  private final Consumer<String> out;
  private final Loopback loopback;

  public Robot(Waiter waiter, Consumer<String> out, Loopback loopback) {
    this.waiter = waiter;
    this.out = out;
    this.loopback = loopback;
  }

  @Override
  String introduction() {
    return "On the loopback, arcade watches the parts and presses the buttons itself.";
  }

  @Override
  Answer confirm(String claim, PartSpec part, Evidence evidence) {
    out.accept(claim);
    return waiter.until(() -> evidence.isIn(look(part)), patience()) ? Answer.YES : Answer.NO;
  }

  @Override
  Optional<Lead> whichIsLit(Lead driven, List<Lead> others) {
    return others.stream().filter(led -> LedTrial.isLit(led, look(led.part()))).findFirst();
  }

  @Override
  void work(String request, Control control, BooleanSupplier noticed) {
    out.accept(request);
    loopback.hold(control, true);
    waiter.until(noticed, patience());
    loopback.hold(control, false);
  }

  @Override
  Duration patience() {
    return Duration.ofSeconds(1).plus(loopback.delay().multipliedBy(4));
  }

  private @Nullable Gadget look(PartSpec part) {
    return loopback.circuit().look(part.name()).orElse(null);
  }
}
