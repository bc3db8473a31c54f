package arcade.games.pong;

/** The screen that Pong is on, with what lives only as long as that screen. */
sealed interface Scene {
  /** Returns its name in the {@code screen} event. */
  String name();

  /**
   * The main menu, Options or Pause.
   *
   * @param name which of them
   * @param menu its entries and cursor
   * @param back what B does
   */
  record Choosing(String name, PongMenu menu, Runnable back) implements Scene {}

  /**
   * The court.
   *
   * @param match the play on it
   */
  record Playing(PongMatch match) implements Scene {
    @Override
    public String name() {
      return "play";
    }
  }

  /**
   * A point's or a game's result, which waits for any button.
   *
   * @param name {@code wait} or {@code done}
   * @param next what the button does
   */
  record Notice(String name, Runnable next) implements Scene {}
}
