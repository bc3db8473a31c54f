package arcade.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

/** What a command printed, and its exit status. */
public record Outcome(int status, String out, String err) {
  /** Asserts that the command ended with this status and a message, not a stack trace. */
  public String failure(int expected) {
    assertThat(status).as("exit status, with %s%s", out, err).isEqualTo(expected);
    assertThat(err).isNotBlank().doesNotContain("\tat ");
    return err;
  }

  /** Asserts that the command succeeded, and returns what it printed. */
  public String success() {
    assertThat(status).as("exit status, with %s%s", out, err).isZero();
    return out;
  }
}
