package arcade.host.hardware.wiring;

import java.util.List;

/**
 * One thing to pick out of the box.
 *
 * @param label what the table and the diagram call it
 * @param product what a shop calls it
 */
public record Component(ComponentSymbol picture, String label, String product, List<Lead> leads) {
  public Component(ComponentSymbol picture, String label, String product, Lead... leads) {
    this(picture, label, product, List.of(leads));
  }
}
