package arcade.host.hardware.loopback;

import arcade.host.board.firmata.Bytes;
import arcade.host.board.firmata.Protocol;
import arcade.host.hardware.profile.Pinout;
import java.util.LinkedHashMap;
import java.util.Map;

/** Firmata's view of the pins: each has a mode and a state, and obeys only what suits its mode. */
final class PinModes {
  private static final int FULL_DUTY = 255;
  private static final int PWM_HERTZ = 490;

  private final PinHeader header;
  private final Pinout pinout;
  private final int[] modes;
  private final int[] states;

  PinModes(PinHeader header) {
    this.header = header;
    pinout = header.pinout();
    modes = new int[pinout.count()];
    states = new int[pinout.count()];
  }

  /** Returns a pin's modes with their resolutions, in the order of StandardFirmata's answer. */
  Map<Integer, Integer> capabilities(int pin) {
    var offered = new LinkedHashMap<Integer, Integer>();
    if (pinout.digital().contains(pin)) {
      offered.put(Protocol.MODE_INPUT, 1);
      offered.put(Protocol.MODE_PULLUP, 1);
      offered.put(Protocol.MODE_OUTPUT, 1);
      if (pinout.analog().contains(pin)) {
        offered.put(Protocol.MODE_ANALOG, 10);
      }
      if (pinout.pwm().contains(pin)) {
        offered.put(Protocol.MODE_PWM, 8);
      }
      offered.put(Protocol.MODE_SERVO, 14);
      if (pinout.i2c().contains(pin)) {
        offered.put(Protocol.MODE_I2C, 1);
      }
    } else if (pinout.analog().contains(pin)) {
      offered.put(Protocol.MODE_ANALOG, 10);
    }
    return offered;
  }

  boolean is(int pin, int mode) {
    return pinout.digital().contains(pin) && modes[pin] == mode;
  }

  /** Returns the answer to a pin state query. */
  byte[] describe(int pin) {
    Bytes reply = Bytes.sysex(Protocol.PIN_STATE_RESPONSE).add(pin);
    if (pin < modes.length) {
      reply.add(modes[pin]).add7(states[pin], states[pin] < 0x80 ? 1 : 2);
    }
    return reply.end();
  }

  void mode(int pin, int mode) {
    if (!capabilities(pin).containsKey(mode)) {
      return;
    }
    boolean keepsLevel = mode == Protocol.MODE_OUTPUT && modes[pin] != Protocol.MODE_PWM;
    modes[pin] = mode;
    states[pin] = mode == Protocol.MODE_PULLUP ? 1 : 0;
    header.direct(pin, mode == Protocol.MODE_OUTPUT || mode == Protocol.MODE_PWM);
    if (!keepsLevel) {
      header.latch(pin, mode == Protocol.MODE_PULLUP);
    }
    header.settle();
  }

  void writePin(int pin, int value) {
    if (is(pin, Protocol.MODE_OUTPUT)) {
      states[pin] = value;
      header.write(pin, value != 0);
    }
  }

  /** A pin that carries a wave goes on carrying it. */
  void writePort(int port, int levels) {
    for (int bit = 0; bit < 8; bit++) {
      int pin = port * 8 + bit;
      if (is(pin, Protocol.MODE_OUTPUT) && header.hertz(pin) == 0) {
        states[pin] = (levels >> bit) & 1;
        header.latch(pin, states[pin] == 1);
      }
    }
    header.settle();
  }

  void writeDuty(int pin, int duty) {
    if (is(pin, Protocol.MODE_PWM)) {
      states[pin] = duty;
      header.write(pin, duty >= FULL_DUTY);
      if (duty > 0 && duty < FULL_DUTY) {
        header.wave(pin, header.board().fastPwm().contains(pin) ? 2 * PWM_HERTZ : PWM_HERTZ);
      }
    }
  }

  /** Returns the levels of a port's inputs. */
  int readPort(int port) {
    int levels = 0;
    for (int bit = 0; bit < 8; bit++) {
      int pin = port * 8 + bit;
      if ((is(pin, Protocol.MODE_PULLUP) || is(pin, Protocol.MODE_INPUT)) && header.read(pin)) {
        levels |= 1 << bit;
      }
    }
    return levels;
  }
}
