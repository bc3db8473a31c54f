package arcade.host.hardware.drivers;

import arcade.host.base.time.Scheduler;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The drivers of some parts, and what those share: the scheduler and the state of the controls. */
public final class Drivers {
  private final List<Drivable> parts;
  private final Scheduler scheduler;
  private final InputState controls;
  private final List<Driver> all = new ArrayList<>();
  private final Map<String, Object> byName = new HashMap<>();

  Drivers(List<Drivable> parts, Scheduler scheduler, InputState controls) {
    this.parts = parts;
    this.scheduler = scheduler;
    this.controls = controls;
    var switches = new SwitchReader(scheduler, controls);
    add(switches);
    for (Drivable part : parts) {
      part.buttons().forEach(switches::add);
      Object api = part.drive(this);
      byName.put(part.name(), api);
      if (api instanceof Driver driver) {
        add(driver);
      }
    }
  }

  public List<Drivable> parts() {
    return parts;
  }

  public Scheduler scheduler() {
    return scheduler;
  }

  public InputState controls() {
    return controls;
  }

  public void add(Driver driver) {
    all.add(driver);
  }

  <T> List<T> all(Class<T> type) {
    return all.stream().filter(type::isInstance).map(type::cast).toList();
  }

  /** Returns a part as a game sees it. */
  @Nullable Object named(String name) {
    return byName.get(name);
  }
}
