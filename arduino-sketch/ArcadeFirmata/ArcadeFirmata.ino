// ArcadeFirmata: ordinary Firmata, plus tones, timestamps, NES pads, fast display writes and a
// watchdog. For the Uno and the Mega 2560; it needs only the Firmata library.
#include <Firmata.h>
#include <Wire.h>

#include "Arcade.h"

const long BAUD = 57600;

static void sayHello() {
  messages::begin(ARCADE_HELLO);
  Firmata.write(ARCADE_PROTOCOL);
  Firmata.endSysex();
}

void obeySysex(uint8_t command, Arguments arguments) {
  // clang-format off
  if (arguments.count == 0) {
    switch (command) {
      case REPORT_FIRMWARE:      return Firmata.printFirmwareVersion();
      case CAPABILITY_QUERY:     return pins::sendCapabilities();
      case ANALOG_MAPPING_QUERY: return analog::sendMapping();
      case ARCADE_HELLO:         return sayHello();
    }
  }
  switch (command) {
    case PIN_STATE_QUERY:   return pins::sendState(arguments);
    case EXTENDED_ANALOG:   return pins::writeExtended(arguments);
    case SAMPLING_INTERVAL: return analog::setInterval(arguments);
    case I2C_CONFIG:        return i2c::configure(arguments);
    case I2C_REQUEST:       return i2c::request(arguments);
    case ARCADE_TONE:       return tones::play(arguments);
    case ARCADE_STAMPS:     return inputs::setStamps(arguments);
    case ARCADE_MARK:       return inputs::mark(arguments);
    case ARCADE_PAD:        return pads::add(arguments);
    case ARCADE_I2C_WRITE:  return i2c::write(arguments);
    case ARCADE_I2C_FILL:   return i2c::fill(arguments);
    case ARCADE_BUS:        return bus::configure(arguments);
    case ARCADE_BUS_WRITE:  return bus::write(arguments);
    case ARCADE_BUS_FILL:   return bus::fill(arguments);
    case ARCADE_WATCHDOG:   return watchdog::guard(arguments);
  }
  // clang-format on
}

void keepUp() {
  inputs::poll();
  pads::poll();
}

static void resetAll() {
  watchdog::reset();
  tones::stop();
  inputs::reset();
  pads::reset();
  bus::reset();
  analog::reset();
  pins::reset();
}

void setup() {
  Firmata.setFirmwareNameAndVersion("ArcadeFirmata", FIRMATA_FIRMWARE_MAJOR_VERSION,
                                    FIRMATA_FIRMWARE_MINOR_VERSION);
  Firmata.attach(SET_PIN_MODE, pins::setMode);
  Firmata.attach(SET_DIGITAL_PIN_VALUE, pins::write);
  Firmata.attach(DIGITAL_MESSAGE, pins::writeGroup);
  Firmata.attach(ANALOG_MESSAGE, pins::writePwm);
  Firmata.attach(REPORT_DIGITAL, inputs::setReporting);
  Firmata.attach(REPORT_ANALOG, analog::setReporting);
  Firmata.attach(SYSTEM_RESET, resetAll);
  Firmata.begin(BAUD);
  resetAll();
}

// One byte a turn, so that no backlog from the host holds up the inputs.
void loop() {
  if (Serial.available()) {
    watchdog::feed();
    messages::take(Serial.read());
  } else {
    watchdog::poll();
  }
  keepUp();
  analog::poll();
  tones::poll();
}
