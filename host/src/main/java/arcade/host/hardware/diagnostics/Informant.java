package arcade.host.hardware.diagnostics;

import arcade.api.Control;
import arcade.host.base.graphics.Colour;
import arcade.host.hardware.profile.BoardModel;
import arcade.host.hardware.profile.Pin;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** The person whose wiring is being learnt. They know their parts, but not their pins. */
public interface Informant {
  /**
   * Returns which of some values a key of a part has.
   *
   * @param choices each value with its words; the first is what a profile means without the key
   */
  String choose(String part, String key, String question, Map<String, String> choices);

  /** Returns which of some boards, that answer alike, this is. */
  BoardModel board(List<BoardModel> models);

  /** Returns the colour of an LED. */
  Colour colourOf(Control led);

  /** Returns how many LEDs a part has. */
  int count(String part, int fewest, int most);

  /**
   * Returns a pin that they have traced: the nth of a key. It is nothing if the wire is not there.
   */
  Optional<Pin> pin(String part, String key, int nth, String question, List<Pin> free);

  /** Returns which of some LEDs glows, now that one pin has its pull-up on. */
  Optional<Control> glowing(Pin pin, List<Control> leds);

  /** Has a control worked, and returns when that has been noticed or is not going to be. */
  void work(String request, Control control, BooleanSupplier noticed);

  /** Returns an LED's name, such as "lights LED 2". */
  static String nameOf(Control led) {
    return led.part() + " LED " + (led.index() + 1);
  }
}
