package arcade.host.hardware.wiring;

import arcade.host.base.graphics.Colour;
import arcade.host.hardware.profile.Kit;
import arcade.host.hardware.profile.TomlFields;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What is left in a kit as a build takes from it. With no kit, there is plenty of everything. */
final class Inventory {
  private static final List<String> USUAL_LEGS = List.of("emitter", "base", "collector");

  private final Optional<Kit> kit;
  private final Map<Colour, Integer> leds = new EnumMap<>(Colour.class);

  Inventory(Optional<Kit> kit) {
    this.kit = kit;
    for (Colour colour : Colour.values()) {
      leds.put(
          colour,
          kit.map(box -> box.contents().getOrDefault(nameOf(colour), 0)).orElse(Integer.MAX_VALUE));
    }
  }

  static String nameOf(Colour led) {
    return TomlFields.plain(led) + " LED";
  }

  /** Takes an LED of this colour, else of the first that is left. */
  Colour led(Colour wanted) {
    Colour taken =
        Stream.concat(Stream.of(wanted), Stream.of(Colour.values()))
            .filter(colour -> leds.getOrDefault(colour, 0) > 0)
            .findFirst()
            .orElse(wanted);
    leds.merge(taken, -1, Integer::sum);
    return taken;
  }

  Kit.Transistors transistors(boolean pnp) {
    return pnp
        ? new Kit.Transistors("S8550 or 2N3906", 0, USUAL_LEGS)
        : kit.map(Kit::transistors).orElse(new Kit.Transistors("PN2222 or S8050", 0, USUAL_LEGS));
  }

  /** Gives every resistor of one value the nearest value of which the kit has enough for all. */
  List<Assembly> withOwnResistors(List<Assembly> assemblies) {
    var asked =
        assemblies.stream()
            .flatMap(Assembly::leads)
            .flatMap(lead -> lead.resistor().stream())
            .toList();
    UnaryOperator<Resistor> swap =
        wanted ->
            wanted.equivalents().stream()
                .filter(value -> count(value) >= Collections.frequency(asked, wanted))
                .findFirst()
                .orElse(wanted);
    return assemblies.stream()
        .map(
            assembly ->
                assembly.withLeads(
                    lead -> new Lead(lead.leg(), lead.end(), lead.resistor().map(swap))))
        .toList();
  }

  int count(Resistor value) {
    return kit.map(box -> box.resistors().countByOhms().getOrDefault(value.ohms, 0))
        .orElse(Integer.MAX_VALUE);
  }

  /** Returns how many of a product the kit came with. */
  int count(String product) {
    return kit.map(
            box ->
                product.equals("NPN transistor (" + box.transistors().type() + ")")
                    ? box.transistors().count()
                    : box.contents().getOrDefault(product, 0))
        .orElse(Integer.MAX_VALUE);
  }
}
