package arcade.host.board.link;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.host.base.text.Problem;
import arcade.host.base.time.VirtualScheduler;
import arcade.host.board.firmata.Bytes;
import arcade.host.board.firmata.Protocol;
import arcade.host.board.transport.Port;
import arcade.host.board.transport.Transport;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The time that a diagnosis takes, and sketches that the simulator does not have. */
class DiagnosisTest {
  private final VirtualScheduler scheduler = new VirtualScheduler();

  /** Says the same thing whenever it is called at its own speed. */
  private final class Parrot implements Transport {
    private final int ownBaud;
    private final byte[] reply;
    private int baud;
    private Receiver host;

    Parrot(int hostBaud, int ownBaud, byte[] reply) {
      baud = hostBaud;
      this.ownBaud = ownBaud;
      this.reply = reply;
    }

    @Override
    public void open(Receiver receiver) {
      host = receiver;
      receiver.opened();
    }

    @Override
    public Port port() {
      return new Port("COM3", "", Optional.empty());
    }

    @Override
    public int baud() {
      return baud;
    }

    @Override
    public void baud(int newBaud, Consumer<Boolean> done) {
      baud = newBaud;
      done.accept(true);
    }

    @Override
    public void write(byte[] bytes) {
      if (baud == ownBaud) {
        scheduler.after(Duration.ofMillis(5), () -> host.received(reply, scheduler.now()));
      }
    }

    @Override
    public void close() {}
  }

  static Stream<Arguments> sketches() {
    byte[] firmata = Bytes.of(Protocol.REPORT_VERSION, 2, 5);
    return Stream.of(
        Arguments.of(57_600, 57_600, new byte[0], "does not answer"),
        Arguments.of(57_600, 57_600, "hello".getBytes(US_ASCII), "talking, but not in Firmata"),
        Arguments.of(57_600, 57_600, Bytes.of(Protocol.REPORT_VERSION, 2, 2), "runs Firmata 2.2"),
        Arguments.of(57_600, 57_600, firmata, "does not describe its pins"),
        Arguments.of(250_000, 57_600, new byte[0], "does not answer"));
  }

  @ParameterizedTest(name = "{3}")
  @MethodSource("sketches")
  void theCauseIsNamedWithinSevenSeconds(int hostBaud, int ownBaud, byte[] reply, String words) {
    var heard = new ArrayList<Object>();
    var listener =
        new Link.Listener() {
          @Override
          public void connected(Connection connection, boolean reset) {
            heard.add(connection);
          }

          @Override
          public void lost(Link.Loss loss) {
            heard.add(loss);
          }
        };
    new Link(scheduler, new Endpoint(new Parrot(hostBaud, ownBaud, reply)), listener).open();

    assertThatThrownBy(() -> scheduler.runFor(Duration.ofSeconds(7)))
        .isInstanceOf(Problem.class)
        .hasMessageContainingAll("COM3", words);
    assertThat(heard).isEmpty();
  }
}
