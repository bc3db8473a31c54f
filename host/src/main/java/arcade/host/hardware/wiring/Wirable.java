package arcade.host.hardware.wiring;

import arcade.host.hardware.profile.PartSpec;
import java.util.List;

/** A part that a person can be told how to build. */
public interface Wirable extends PartSpec {
  List<Assembly> circuit(Circuits circuits);
}
