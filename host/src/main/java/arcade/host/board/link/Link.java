package arcade.host.board.link;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import arcade.host.base.text.Problem;
import arcade.host.base.time.Alarm;
import arcade.host.base.time.Scheduler;
import arcade.host.base.time.StallWatch;
import arcade.host.board.firmata.Bytes;
import arcade.host.board.firmata.Protocol;
import arcade.host.board.transport.Transport;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Keeps in touch with a board for a whole run: calls until it answers, and calls again when it has
 * fallen silent, been reset or been unplugged.
 */
public final class Link {
  /** A board that owes an answer for this long has fallen silent. */
  static final Duration PATIENCE = ofMillis(750);

  /** Markers come back every 50 ms. After a hush this long, presses may have gone unheard. */
  private static final Duration HUSH = ofMillis(200);

  private static final Duration POLL = ofMillis(250);

  /** Time for the rest of a boot greeting, and for the board to empty its buffer. */
  private static final Duration GREETING = ofMillis(20);

  // A Mega's bootloader takes any byte in its first second for an upload, and then stays until the
  // line has been quiet for several seconds.
  private static final Duration BOOTLOADER_LISTENS = ofMillis(1200);
  private static final Duration MEGA_BOOTLOADER_GIVES_UP = ofSeconds(9);
  private static final int EAGER_CALLS = 12;

  /** Why a board stopped answering. */
  public enum Loss {
    UNPLUGGED(
        "was unplugged. If you did not pull it, try another cable, and look for a short between 5V and GND."),
    SILENT("fell silent. If you did not press RESET, look for a short or a loose cable.");

    private final String causeAndRemedy;

    Loss(String causeAndRemedy) {
      this.causeAndRemedy = causeAndRemedy;
    }

    /** Returns what follows "The board", for a command that ends here. */
    public String causeAndRemedy() {
      return causeAndRemedy;
    }
  }

  /** Hears how the link fares. */
  public interface Listener {
    /** The board has answered and its pins are as at boot; {@code reset} if RESET was pressed. */
    void connected(Connection connection, boolean reset);

    /** The last connection is dead. Said again if a silent board is then unplugged. */
    void lost(Loss loss);

    /** An unplugged board is back, and has yet to answer. */
    default void pluggedIn() {}

    /** The host or the cable stood still, while the scheduler's clock moved on by this much. */
    default void stalled(Duration time) {}

    /** Some bytes never arrived. The pins have been put right, but displays may be wrong. */
    default void lostBytes() {}
  }

  private final Scheduler scheduler;
  private final Transport transport;
  private final Trace trace;
  private final Transmitter wire;
  private final Alarm alarm;
  private final Decoder decoder = new Decoder();
  private final Listener listener;
  private final StallWatch stalls;

  private @Nullable Handshake handshake;
  private @Nullable Connection connection;
  private @Nullable Diagnosis diagnosis;
  private Message.@Nullable Firmware firmware;
  private boolean afterVersion;
  private boolean everOpened;
  private boolean justOpened;
  private boolean reset;
  private long lastHeard;
  private Duration patientPoll = POLL;

  public Link(Scheduler scheduler, Endpoint route, Listener listener) {
    this.scheduler = scheduler;
    transport = route.transport();
    trace = route.trace();
    this.listener = listener;
    wire = new Transmitter(scheduler, transport, trace);
    alarm = new Alarm(scheduler);
    stalls = new StallWatch(scheduler, this::stalled);
  }

  /**
   * Opens the port and starts calling. If no usable board answers, the scheduler's run ends within
   * seven seconds with a {@link Problem} that says why. Once one has, the link never gives up.
   */
  public void open() {
    openPort();
  }

  private void openPort() {
    transport.open(
        new Transport.Receiver() {
          @Override
          public void opened() {
            if (!everOpened) {
              diagnosis = new Diagnosis(scheduler, transport);
            } else if (diagnosis == null) {
              listener.pluggedIn();
            }
            everOpened = true;
            justOpened = true;
            alarm.after(
                transport.port().listed() ? BOOTLOADER_LISTENS : Duration.ZERO,
                () -> call(EAGER_CALLS));
          }

          @Override
          public void refused(Problem why) {
            if (!everOpened) {
              throw why;
            }
            alarm.after(POLL, Link.this::openPort);
          }

          @Override
          public void received(byte[] bytes, long arrival) {
            receive(bytes, arrival);
          }

          @Override
          public void unplugged() {
            if (diagnosis != null) {
              diagnosis.unplugged();
            }
            lose(Loss.UNPLUGGED);
            alarm.after(POLL, Link.this::openPort);
          }
        });
  }

  /** Drops the connection and makes another, with no word of a loss. */
  public void startOver() {
    hangUp();
    call(EAGER_CALLS);
  }

  public void close() {
    hangUp();
    endDiagnosis();
    stalls.cancel();
    transport.close();
  }

  /** Asks only for the version: a sketch's name that nobody asked for is how RESET shows. */
  private void call(int eagerOnes) {
    handshake = null;
    wire.send(Bytes.of(Protocol.END_SYSEX, Protocol.REPORT_VERSION));
    callAgain(eagerOnes);
  }

  private void callAgain(int eagerOnes) {
    alarm.after(eagerOnes > 0 ? POLL : patientPoll, () -> call(Math.max(0, eagerOnes - 1)));
  }

  private void receive(byte[] bytes, long arrival) {
    stalls.look();
    if (connection != null && arrival - lastHeard > HUSH.toNanos()) {
      stalled(Duration.ofNanos(arrival - lastHeard));
    }
    lastHeard = Math.max(lastHeard, arrival);
    for (byte value : bytes) {
      Message message = decoder.next(value);
      if (diagnosis != null) {
        diagnosis.heard(message);
      }
      if (message != null) {
        trace.received(arrival, message);
        receive(message, arrival);
        afterVersion = message instanceof Message.Version version && version.isSupported();
      }
    }
  }

  private void receive(Message message, long arrival) {
    if (message instanceof Message.Firmware named
        && (connection == null || named.equals(firmware))) {
      firmware = named;
      if (afterVersion) {
        booted();
        return;
      }
    }
    if (connection != null) {
      connection.receive(message, arrival);
    } else if (handshake != null) {
      if (handshake.advance(message) && connection == null) {
        alarm.after(PATIENCE, () -> call(EAGER_CALLS));
      }
    } else if (message instanceof Message.Version version && version.isSupported()) {
      greet();
    }
  }

  private void booted() {
    reset |= !justOpened;
    if (connection != null) {
      lose(Loss.SILENT);
    }
    greet();
  }

  private void greet() {
    var greeting = new Handshake(wire, transport.port(), this::connect);
    handshake = greeting;
    alarm.after(
        GREETING,
        () -> {
          greeting.begin();
          alarm.after(PATIENCE, () -> call(EAGER_CALLS));
        });
  }

  private void connect(BoardInfo board) {
    hangUp();
    endDiagnosis();
    boolean wasReset = reset;
    reset = false;
    justOpened = false;
    patientPoll = board.isMega() && board.port().listed() ? MEGA_BOOTLOADER_GIVES_UP : POLL;
    connection =
        new Connection(
            scheduler,
            wire,
            stalls,
            board,
            new Connection.Watcher() {
              @Override
              public void silent() {
                fellSilent();
              }

              @Override
              public void lostBytes(boolean untimed) {
                listener.lostBytes();
                if (untimed) {
                  listener.stalled(Duration.ZERO);
                }
              }
            });
    listener.connected(connection, wasReset);
  }

  /** Leaves the port open: opening it again would reset the board. */
  private void fellSilent() {
    lose(Loss.SILENT);
    callAgain(0);
  }

  private void lose(Loss loss) {
    hangUp();
    listener.lost(loss);
  }

  private void hangUp() {
    alarm.cancel();
    handshake = null;
    if (connection != null) {
      connection.close();
      connection = null;
    }
  }

  private void endDiagnosis() {
    if (diagnosis != null) {
      diagnosis.cancel();
      diagnosis = null;
    }
  }

  private void stalled(Duration time) {
    lastHeard = scheduler.now();
    if (connection != null) {
      connection.afterStall();
    }
    listener.stalled(time);
  }
}
