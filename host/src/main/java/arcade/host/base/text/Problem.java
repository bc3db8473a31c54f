package arcade.host.base.text;

/** Why a command cannot go on, in words for its user: what happened, where, and what to do. */
public class Problem extends RuntimeException {
  /** The kinds of problem, each with the command's exit status. */
  public enum Kind {
    FAULT_FOUND(1),
    BAD_INPUT(2),
    NO_BOARD(3);

    private final int status;

    Kind(int status) {
      this.status = status;
    }

    public int status() {
      return status;
    }
  }

  private final Kind kind;

  public Problem(Kind kind, String message) {
    super(message);
    this.kind = kind;
  }

  /** A bad command line or profile. */
  public static Problem badInput(String message) {
    return new Problem(Kind.BAD_INPUT, message);
  }

  /** No usable board. */
  public static Problem noBoard(String message) {
    return new Problem(Kind.NO_BOARD, message);
  }

  public Kind kind() {
    return kind;
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
