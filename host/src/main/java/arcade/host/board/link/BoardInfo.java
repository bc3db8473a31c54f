package arcade.host.board.link;

import arcade.host.board.firmata.Protocol;
import arcade.host.board.transport.Port;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What a board said of itself.
 *
 * @param port where it is
 * @param protocol its Firmata version
 * @param firmware its sketch
 * @param modes the modes of each pin
 * @param analogPins the pin numbers of A0, A1 and so on
 * @param arcadeProtocol the version of ArcadeFirmata's additions; 0 for any other sketch
 */
public record BoardInfo(
    Port port,
    Message.Version protocol,
    Message.Firmware firmware,
    List<Set<Integer>> modes,
    List<Integer> analogPins,
    int arcadeProtocol) {
  private static final int MEGA_PINS = 70;

  /** Returns the pins that have a mode, lowest first. */
  public List<Integer> pinsWith(int mode) {
    return IntStream.range(0, modes.size())
        .filter(pin -> modes.get(pin).contains(mode))
        .boxed()
        .toList();
  }

  /** Returns whether the sketch has ArcadeFirmata's additions, in the version that we speak. */
  public boolean speaksArcade() {
    return arcadeProtocol == Protocol.ARCADE_PROTOCOL;
  }

  /** Returns what tells this board from others, as far as anything can. */
  public String identity() {
    return port.identity() + "/" + modes.size();
  }

  boolean isMega() {
    return modes.size() == MEGA_PINS;
  }
}
