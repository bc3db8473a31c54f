package arcade.host.board.link;

import static java.time.Duration.ofMillis;

import arcade.api.Moment;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads NES pads on stock firmware by clocking their 4021 shift registers from the host. Each bit
 * is a forced port report and a marker: a change report could be missed behind an I2C write, and
 * looks the same, so the last report before the marker's reply is the one that counts.
 */
final class PadScanner implements TrafficSource {
  private static final int BITS = 8;
  private static final Duration SHORTEST_GAP = ofMillis(16);

  private final Connection connection;
  private final int latch;
  private final int clock;
  private final List<Integer> data;
  private final Duration longestGap;
  private final FirmwareCommands.PadListener listener;
  private final Map<Integer, Boolean> freshlyLow = new HashMap<>();
  private long lastScan;
  private int unanswered;

  PadScanner(
      Connection connection,
      int latch,
      int clock,
      List<Integer> data,
      Duration longestGap,
      FirmwareCommands.PadListener listener) {
    this.connection = connection;
    this.latch = latch;
    this.clock = clock;
    this.data = data;
    this.longestGap = longestGap;
    this.listener = listener;
    lastScan = connection.scheduler().now();
    connection.listen(
        Message.Inputs.class,
        (inputs, at) ->
            data.stream()
                .filter(inputs::covers)
                .forEach(pin -> freshlyLow.put(pin, inputs.isLow(pin))));
    connection.every(ofMillis(4), connection.pacer()::wake);
  }

  @Override
  public Need need() {
    long age = connection.scheduler().now() - lastScan;
    if (age >= longestGap.toNanos()) {
      return Need.OVERDUE;
    }
    return unanswered == 0 && age >= SHORTEST_GAP.toNanos() ? Need.SPARE_TIME : Need.NOTHING;
  }

  @Override
  public void sendSome() {
    lastScan = connection.scheduler().now();
    unanswered++;
    Pins pins = connection.pins();
    var scan = new Scan();
    pins.set(clock, false);
    pins.set(latch, true);
    pins.edge(latch, false);
    for (int bit = 0; bit < BITS; bit++) {
      if (bit > 0) {
        pins.edge(clock, false);
        pins.edge(clock, true);
      }
      data.stream().map(pin -> pin / 8).distinct().forEach(pins::reportPort);
      if (bit < BITS - 1) {
        connection.markers().send((reply, sentAt, arrival) -> scan.readBit());
      } else {
        connection.markers().fence(scan::finish);
      }
    }
  }

  /** One scan's bits. If noise took any reply or report, the whole scan is dropped. */
  private final class Scan {
    private final Map<Integer, Integer> keys = new HashMap<>();
    private int bit;
    private boolean whole = true;

    void readBit() {
      whole &= freshlyLow.size() == data.size();
      freshlyLow.forEach((pin, low) -> keys.merge(pin, low ? 1 << bit : 0, Integer::sum));
      freshlyLow.clear();
      bit++;
    }

    void finish(boolean inStep) {
      unanswered--;
      readBit();
      if (inStep && whole && bit == BITS) {
        Moment at = connection.sampled(longestGap);
        keys.forEach((pin, pressed) -> listener.scanned(pin, pressed, at));
      }
    }
  }
}
