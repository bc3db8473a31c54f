package arcade.host.board.link;

import static java.time.Duration.ofMillis;

import arcade.api.Timer;
import arcade.host.base.text.Problem;
import arcade.host.base.time.Alarm;
import arcade.host.base.time.Scheduler;
import arcade.host.board.transport.Transport;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Listens to a first call, and ends the run with the cause and remedy if it comes to nothing. */
final class Diagnosis implements Timer {
  /** The slowest bootloader and StandardFirmata's blink take under 4 s together. */
  private static final Duration BOOT = ofMillis(4500);

  /** Long enough for one call and its answer. */
  private static final Duration PER_BAUD = ofMillis(350);

  private static final List<Integer> USUAL_BAUDS = List.of(57_600, 115_200, 9600, 38_400, 19_200);

  /** Fewer bytes than this may be no more than a port settling. */
  private static final int CHATTER = 8;

  private static final String UPLOAD =
      "Upload StandardFirmata (Arduino IDE: File > Examples > Firmata > StandardFirmata)";

  private final Transport transport;
  private final Alarm alarm;
  private final int askedBaud;
  private int bytes;
  private boolean unplugged;
  private Message.@Nullable Version version;
  private Message.@Nullable Firmware firmware;

  Diagnosis(Scheduler scheduler, Transport transport) {
    this.transport = transport;
    askedBaud = transport.baud();
    alarm = new Alarm(scheduler);
    alarm.after(BOOT, this::timeIsUp);
  }

  /** Takes note of one byte, and of the message that it completed, if any. */
  void heard(@Nullable Message message) {
    bytes++;
    if (message instanceof Message.Firmware named) {
      firmware = named;
    } else if (message instanceof Message.Version said && isPlausible(said)) {
      version = said;
      if (transport.baud() != askedBaud) {
        throw problem(
            "answers at %d baud, not %d. %s.",
            transport.baud(),
            askedBaud,
            transport.baud() == Transport.STANDARD_BAUD
                ? "Leave --baud out"
                : "Add --baud " + transport.baud() + ", or upload StandardFirmata unchanged");
      } else if (!said.isSupported()) {
        throw problem(
            "runs Firmata %s, and arcade needs 2.5 or later. Update the Firmata library. %s.",
            said, UPLOAD);
      }
    }
  }

  void unplugged() {
    unplugged = true;
  }

  @Override
  public void cancel() {
    alarm.cancel();
  }

  /** Bytes at the wrong speed now and then look like a version. */
  private static boolean isPlausible(Message.Version version) {
    return (version.major() == 2 || version.major() == 3) && version.minor() < 10;
  }

  /** The speed that was asked for gets a last turn, for a board that was only slow to start. */
  private void timeIsUp() {
    tryBauds(
        Stream.concat(USUAL_BAUDS.stream().filter(baud -> baud != askedBaud), Stream.of(askedBaud))
            .iterator());
  }

  private void tryBauds(Iterator<Integer> bauds) {
    if (version != null) {
      alarm.after(Link.PATIENCE.multipliedBy(2), this::giveUp);
    } else if (bauds.hasNext() && !unplugged) {
      transport.baud(bauds.next());
      alarm.after(PER_BAUD, () -> tryBauds(bauds));
    } else {
      giveUp();
    }
  }

  private void giveUp() {
    if (unplugged) {
      throw problem("%s", Link.Loss.UNPLUGGED.causeAndRemedy());
    } else if (version != null) {
      throw problem(
          "runs %s, which speaks Firmata %s but does not describe its pins. %s.",
          firmware == null ? "a sketch" : firmware.name(), version, UPLOAD);
    } else if (bytes >= CHATTER) {
      throw problem(
          "is talking, but not in Firmata: its sketch is not StandardFirmata, or runs at an"
              + " unusual baud rate (see --baud). %s.",
          UPLOAD);
    }
    throw problem(
        "does not answer, so its sketch is probably not StandardFirmata. %s, check that this is"
            + " the board's port, and keep pins 0 and 1 free.",
        UPLOAD);
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private Problem problem(String format, Object... values) {
    return Problem.noBoard(
        "The board on "
            + transport.port().path()
            + " "
            + String.format(Locale.ROOT, format, values)
            + transport.rivals().map(warning -> "\n" + warning).orElse(""));
  }
}
