package arcade.api;

/** How well the computer plays, as {@code --versus} sets it. See {@link Table#opponent}. */
public enum Difficulty {
  /** A beginner usually beats it. */
  EASY,
  /** An even match for most people. */
  NORMAL,
  /** It takes practice to beat, but it still makes mistakes. */
  HARD;

  /** Returns this difficulty's one of three things, such as a reaction time. */
  public <T> T pick(T easy, T normal, T hard) {
    return switch (this) {
      case EASY -> easy;
      case NORMAL -> normal;
      case HARD -> hard;
    };
  }
}
