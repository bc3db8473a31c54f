package arcade.host.hardware.drivers;

import static java.time.Duration.ofMillis;

import arcade.api.Control;
import arcade.api.Key;
import arcade.api.Pad;
import arcade.host.base.time.Scheduler;
import arcade.host.hardware.profile.PartSpec;
import arcade.host.hardware.profile.PartSpec.ButtonPadSpec;
import arcade.host.hardware.profile.PartSpec.ButtonsSpec;
import arcade.host.hardware.profile.PartSpec.BuzzerSpec;
import arcade.host.hardware.profile.PartSpec.HostScreenSpec;
import arcade.host.hardware.profile.PartSpec.I2cLcdSpec;
import arcade.host.hardware.profile.PartSpec.LedsSpec;
import arcade.host.hardware.profile.PartSpec.NesPadSpec;
import arcade.host.hardware.profile.PartSpec.OledSpec;
import arcade.host.hardware.profile.PartSpec.ParallelLcdSpec;
import arcade.host.hardware.profile.PartSpec.Sed1330Spec;
import arcade.host.hardware.profile.PartSpec.StickSpec;
import arcade.host.hardware.profile.Pin;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes the driver for each part, and knows each part by the face that a game sees. */
final class Drivers {
  // How long NES pads may go unread on stock firmware. Both catch a tap of 80 ms; the longer one
  // leaves the SED1330's bus, at nine bytes on the link for one, as much time as can be spared.
  private static final Duration PAD_GAP = ofMillis(40);
  private static final Duration PAD_GAP_BESIDE_SED1330 = ofMillis(66);

  private final Scheduler scheduler;
  private final InputState controls;
  private final SwitchReader switches;
  private final List<Driver> all = new ArrayList<>();
  private final Map<String, Object> faces = new HashMap<>();

  Drivers(List<PartSpec> parts, Scheduler scheduler, InputState controls) {
    this.scheduler = scheduler;
    this.controls = controls;
    switches = new SwitchReader(scheduler, controls);
    all.add(switches);
    for (PartSpec part : parts) {
      Object face = make(part);
      faces.put(part.name(), face);
      if (face instanceof Driver driver) {
        all.add(driver);
      }
    }
    Duration gap =
        parts.stream().anyMatch(Sed1330Spec.class::isInstance) ? PAD_GAP_BESIDE_SED1330 : PAD_GAP;
    parts.stream()
        .filter(NesPadSpec.class::isInstance)
        .map(NesPadSpec.class::cast)
        .collect(Collectors.groupingBy(NesPadSpec::latch, LinkedHashMap::new, Collectors.toList()))
        .values()
        .forEach(pads -> all.add(new NesPads(pads, gap, controls)));
  }

  /** Returns the drivers of a kind. */
  <T> List<T> all(Class<T> kind) {
    return all.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  @Nullable Object face(String name) {
    return faces.get(name);
  }

  private Object make(PartSpec part) {
    if (part instanceof LedsSpec leds) {
      return new LedDriver(leds);
    } else if (part instanceof BuzzerSpec buzzer) {
      return new BuzzerDriver(buzzer, scheduler);
    } else if (part instanceof ButtonsSpec buttons) {
      for (int index = 0; index < buttons.pins().size(); index++) {
        switches.add(buttons.pins().get(index), new Control(part.name(), index));
      }
      return controls.buttons(part);
    } else if (part instanceof StickSpec stick) {
      addAxis(stick, stick.x(), stick.invertX(), Key.LEFT, Key.RIGHT);
      addAxis(stick, stick.y(), stick.invertY(), Key.UP, Key.DOWN);
      return pad(stick, stick.buttons(), EnumSet.range(Key.UP, Key.RIGHT));
    } else if (part instanceof ButtonPadSpec pad) {
      return pad(pad, pad.buttons(), EnumSet.noneOf(Key.class));
    } else if (part instanceof NesPadSpec) {
      return pad(part, Map.of(), EnumSet.allOf(Key.class));
    } else if (part instanceof I2cLcdSpec lcd) {
      return new BackpackLcd(lcd, scheduler);
    } else if (part instanceof ParallelLcdSpec lcd) {
      return new ParallelLcd(lcd, scheduler);
    } else if (part instanceof OledSpec oled) {
      return oled.sh1106() ? new Sh1106(oled, scheduler) : new Ssd1306(oled, scheduler);
    } else if (part instanceof Sed1330Spec screen) {
      return new Sed1330(screen, scheduler);
    }
    return new HostScreen(((HostScreenSpec) part).name());
  }

  private void addAxis(StickSpec stick, Pin pin, boolean inverted, Key low, Key high) {
    all.add(
        new StickAxis(
            pin, inverted, InputState.key(stick, low), InputState.key(stick, high), controls));
  }

  private Pad pad(PartSpec part, Map<Key, Pin> buttons, Set<Key> otherKeys) {
    new TreeMap<>(buttons).forEach((key, pin) -> switches.add(pin, InputState.key(part, key)));
    var keys = new HashSet<>(otherKeys);
    keys.addAll(buttons.keySet());
    return controls.pad(part, keys);
  }
}
