package arcade.host.board.link;

import arcade.host.base.text.Problem;

/** A port could be opened, but no sketch that arcade can use answered on it. */
public final class NoFirmata extends Problem {
  private final String port;

  NoFirmata(String port, String message) {
    super(Kind.NO_BOARD, message);
    this.port = port;
  }

  public String port() {
    return port;
  }
}
