package arcade.host.hardware.profile;

import arcade.api.Key;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * The push buttons of a pad.
 *
 * @param role which way they are all wired
 */
public record PadButtons(Map<Key, Pin> pins, PinUse.Role role) {
  /** Reads each button from the key of its own name, and then {@code active-low}. */
  public static PadButtons read(PartReader part, List<Key> required, List<Key> optional) {
    Map<Key, Pin> pins = new EnumMap<>(Key.class);
    required.forEach(key -> pins.put(key, part.pin(TomlFields.plain(key))));
    for (Key key : optional) {
      part.optionalPin(TomlFields.plain(key)).ifPresent(pin -> pins.put(key, pin));
    }
    return new PadButtons(pins, part.buttonRole());
  }

  public List<PinUse> uses(PartSpec pad) {
    return pins.entrySet().stream()
        .map(key -> PinUse.button(pad, key.getKey(), key.getValue(), role))
        .toList();
  }
}
