package arcade.host.hardware.loopback;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.time.Duration.ofMillis;

import arcade.host.base.time.Alarm;
import arcade.host.board.firmata.Bytes;
import arcade.host.board.firmata.Protocol;
import arcade.host.hardware.profile.Pinout;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Answers as StandardFirmata 2.5 does. It has no servos and no continuous I2C reads. */
class StandardSketch {
  private static final int MAJOR = 2;
  private static final int MINOR = 5;
  private static final Duration USUAL_SAMPLING = ofMillis(19);

  /** Nine clocks at 100 kHz. */
  private static final long I2C_BYTE_TIME = 90_000;

  final FakeBoard board;
  final PinHeader header;
  final PinModes pins;

  /** The levels last reported, for each port that reports. */
  final Map<Integer, Integer> reported = new TreeMap<>();

  private final Pinout pinout;
  private final FirmataParser parser = new FirmataParser(samplesByInterrupt(), this::obey);
  private final Set<Integer> analogReports = new TreeSet<>();
  private final Alarm sampler;
  private Duration samplingInterval = USUAL_SAMPLING;

  StandardSketch(FakeBoard board, PinHeader header) {
    this.board = board;
    this.header = header;
    pinout = header.pinout();
    pins = new PinModes(header);
    sampler = board.alarm();
  }

  String name() {
    return "StandardFirmata.ino";
  }

  boolean samplesByInterrupt() {
    return false;
  }

  Map<Integer, Integer> capabilities(int pin) {
    return pins.capabilities(pin);
  }

  final void greet() {
    reportVersion();
    reportFirmware();
  }

  void take(int value) {
    parser.take(value);
  }

  void systemReset() {
    for (int pin = 0; pin < pinout.count(); pin++) {
      pins.mode(pin, pinout.analog().contains(pin) ? Protocol.MODE_ANALOG : Protocol.MODE_OUTPUT);
    }
    reported.clear();
    analogReports.clear();
  }

  /** Reports each port whose inputs have changed, lowest first. */
  void checkInputs() {
    for (int port : List.copyOf(reported.keySet())) {
      if (!Objects.equals(reported.get(port), pins.readPort(port))) {
        reportPort(port);
      }
    }
  }

  void reportPort(int port) {
    int levels = pins.readPort(port);
    reported.put(port, levels);
    board.send(Bytes.of(Protocol.DIGITAL_MESSAGE | port, levels & 0x7F, levels >> 7));
  }

  private void obey(int status, byte[] data) {
    int channel = status & 0x0F;
    switch (Protocol.command(status)) {
      case Protocol.DIGITAL_MESSAGE -> pins.writePort(channel, Bytes.word(data, 0));
      case Protocol.ANALOG_MESSAGE -> pins.writeDuty(channel, Bytes.word(data, 0));
      case Protocol.SET_DIGITAL_PIN_VALUE -> pins.writePin(data[0], data[1]);
      case Protocol.SET_PIN_MODE -> setMode(data[0], data[1]);
      case Protocol.REPORT_ANALOG -> reportAnalog(channel, data[0] != 0);
      case Protocol.REPORT_DIGITAL -> reportDigital(channel, data[0] != 0);
      case Protocol.REPORT_VERSION -> reportVersion();
      case Protocol.SYSTEM_RESET -> systemReset();
      default -> {
        if (data.length > 0) {
          sysex(data[0], Arrays.copyOfRange(data, 1, data.length));
        }
      }
    }
  }

  void sysex(int command, byte[] arguments) {
    switch (command) {
      case Protocol.REPORT_FIRMWARE -> reportFirmware();
      case Protocol.CAPABILITY_QUERY -> reportCapabilities();
      case Protocol.ANALOG_MAPPING_QUERY -> reportAnalogMapping();
      case Protocol.I2C_CONFIG -> pinout.i2c().forEach(pin -> setMode(pin, Protocol.MODE_I2C));
      case Protocol.PIN_STATE_QUERY -> {
        if (arguments.length > 0) {
          board.send(pins.describe(arguments[0] & 0x7F));
        }
      }
      default -> {
        if (arguments.length > 1) {
          longSysex(command, arguments);
        }
      }
    }
  }

  private void longSysex(int command, byte[] arguments) {
    switch (command) {
      case Protocol.SAMPLING_INTERVAL ->
          samplingInterval = ofMillis(Math.max(1, Bytes.word(arguments, 0)));
      case Protocol.EXTENDED_ANALOG -> pins.writeDuty(arguments[0], Bytes.word(arguments, 1));
      case Protocol.I2C_REQUEST -> i2cRequest(arguments);
      default -> {}
    }
  }

  private void setMode(int pin, int mode) {
    pins.mode(pin, mode);
    if (pinout.analog().contains(pin)) {
      reportAnalog(pinout.analog().indexOf(pin), mode == Protocol.MODE_ANALOG);
    }
    board.scanSoon();
  }

  private void reportDigital(int port, boolean on) {
    if (on && port * 8 < pinout.count()) {
      reportPort(port);
    } else {
      reported.remove(port);
    }
  }

  private void reportAnalog(int channel, boolean on) {
    if (on && channel < pinout.analog().size()) {
      analogReports.add(channel);
      sendAnalog(channel);
      if (!sampler.isSet()) {
        sampler.after(samplingInterval, this::sample);
      }
    } else {
      analogReports.remove(channel);
    }
  }

  private void sample() {
    if (!analogReports.isEmpty()) {
      analogReports.forEach(this::sendAnalog);
      sampler.after(samplingInterval, this::sample);
    }
  }

  private void sendAnalog(int channel) {
    int value = header.voltage(pinout.analog().get(channel));
    board.send(Bytes.of(Protocol.ANALOG_MESSAGE | channel, value & 0x7F, value >> 7));
  }

  private void i2cRequest(byte[] arguments) {
    int address = arguments[0];
    byte[] data = new byte[arguments.length / 2 - 1];
    for (int i = 0; i < data.length; i++) {
      data[i] = (byte) Bytes.word(arguments, 2 + 2 * i);
    }
    if (arguments[1] == Protocol.I2C_WRITE) {
      board.spend(i2cWrite(address, data));
    } else if (arguments[1] == Protocol.I2C_READ && data.length == 1) {
      I2cChip chip = chipAt(address);
      if (chip == null) {
        sendText(Bytes.sysex(Protocol.STRING_DATA), "I2C: Too few bytes received");
      }
      byte[] read = new byte[chip == null ? 0 : data[0] & 0x1F];
      Arrays.fill(read, (byte) (chip == null ? 0 : chip.read()));
      board.send(Bytes.sysex(Protocol.I2C_REPLY).doubled(Bytes.of(address, 0)).doubled(read).end());
    }
  }

  /** Makes one transaction, and returns how long it takes. */
  final long i2cWrite(int address, byte[] data) {
    I2cChip chip = chipAt(address);
    if (chip == null) {
      return I2C_BYTE_TIME;
    }
    chip.write(data);
    return (2 + data.length) * I2C_BYTE_TIME;
  }

  private @Nullable I2cChip chipAt(int address) {
    return pins.is(pinout.i2c().get(0), Protocol.MODE_I2C) ? header.bus().get(address) : null;
  }

  private void reportVersion() {
    board.send(Bytes.of(Protocol.REPORT_VERSION, MAJOR, MINOR));
  }

  private void reportFirmware() {
    sendText(Bytes.sysex(Protocol.REPORT_FIRMWARE).add(MAJOR, MINOR), name());
  }

  private void sendText(Bytes opening, String text) {
    board.send(opening.doubled(text.getBytes(US_ASCII)).end());
  }

  private void reportCapabilities() {
    Bytes reply = Bytes.sysex(Protocol.CAPABILITY_RESPONSE);
    for (int pin = 0; pin < pinout.count(); pin++) {
      capabilities(pin).forEach((mode, resolution) -> reply.add(mode, resolution));
      reply.add(Protocol.NONE);
    }
    board.send(reply.end());
  }

  private void reportAnalogMapping() {
    Bytes reply = Bytes.sysex(Protocol.ANALOG_MAPPING_RESPONSE);
    for (int pin = 0; pin < pinout.count(); pin++) {
      reply.add(pinout.analog().indexOf(pin) & Protocol.NONE);
    }
    board.send(reply.end());
  }
}
