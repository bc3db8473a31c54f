// I2C at 100 kHz: Firmata's own writes and single reads, and packed writes and fills.
#include <Wire.h>

#include "Arcade.h"

namespace {

// The second byte of an I2C_REQUEST.
const uint8_t MODE_WRITE = 0x00, MODE_READ_ONCE = 0x08, REPEATED_START = 0x40;

// A write is given up in less time than its message took to arrive, so that a stuck bus does not
// make the serial buffer overflow. A read may wait for a sensor that holds the clock.
const uint16_t WRITE_PATIENCE_US = 700, PATIENCE_PER_BYTE_US = 180;
const uint16_t READ_PATIENCE_US = 25000;

bool enabled;
uint16_t readDelayUs;

bool endWrite(uint8_t count, bool stop = true) {
  Wire.setWireTimeout(WRITE_PATIENCE_US + PATIENCE_PER_BYTE_US * count, true);
  return Wire.endTransmission(stop) == 0;
}

// Writes in as many transactions as Wire's buffer makes necessary. A stride of 0 repeats one byte.
void writeSplit(uint8_t address, uint8_t prefix, const uint8_t* bytes, uint8_t stride,
                uint8_t count) {
  while (enabled && count > 0) {
    Wire.beginTransmission(address);
    uint8_t used = prefix == NO_BYTE ? 0 : Wire.write(prefix);
    for (; used < BUFFER_LENGTH && count > 0; used++, count--, bytes += stride) Wire.write(*bytes);
    if (!endWrite(used)) return;
    keepUp();
  }
}

void writePairs(const Arguments& request) {
  Wire.beginTransmission(request[0]);
  for (uint8_t i = 2; i < request.count; i += 2) Wire.write(static_cast<uint8_t>(request.pair(i)));
  endWrite(request.count / 2 - 1);
}

// Not Firmata.sendString, which would keep the text in RAM.
void sendTooFewBytes() {
  messages::begin(STRING_DATA);
  for (PGM_P next = PSTR("I2C: Too few bytes received"); pgm_read_byte(next); next++) {
    messages::sendPair(pgm_read_byte(next));
  }
  Firmata.endSysex();
}

void readOnce(const Arguments& request) {
  uint8_t address = request[0];
  uint8_t source = 0;  // the register, where the request names one
  if (request.count == 6) {
    source = request.pair(2);
    Wire.beginTransmission(address);
    Wire.write(source);
    endWrite(1, !(request[1] & REPEATED_START));
    delayMicroseconds(readDelayUs);
  }
  uint16_t wanted = request.pair(request.count - 2);
  uint8_t asked = min(wanted, BUFFER_LENGTH);
  Wire.setWireTimeout(READ_PATIENCE_US, true);
  uint8_t received = Wire.requestFrom(address, asked);
  if (received < wanted) sendTooFewBytes();
  messages::begin(I2C_REPLY);
  messages::sendPair(address);
  messages::sendPair(source);
  while (Wire.available()) messages::sendPair(Wire.read());
  Firmata.endSysex();
}

}  // namespace

void i2c::configure(Arguments arguments) {
  if (arguments.count >= 2 && arguments.pair(0) > 0) readDelayUs = arguments.pair(0);
  if (enabled) return;
  pins::setMode(SDA, PIN_MODE_I2C);
  pins::setMode(SCL, PIN_MODE_I2C);
  Wire.begin();
  enabled = true;
}

void i2c::release() {
  if (enabled) Wire.end();
  enabled = false;
}

void i2c::request(Arguments arguments) {
  if (!enabled || arguments.count < 2 || arguments.count % 2 != 0) return;
  uint8_t mode = arguments[1] & ~REPEATED_START;
  if (mode == MODE_WRITE) writePairs(arguments);
  bool readable =
      (arguments.count == 4 || arguments.count == 6) && arguments.pair(arguments.count - 2) > 0;
  if (mode == MODE_READ_ONCE && readable) readOnce(arguments);
}

void i2c::write(Arguments arguments) {
  if (arguments.count < 2) return;
  uint8_t count = arguments.unpack(2);
  writeSplit(arguments[0], arguments[1], arguments.bytes + 2, 1, count);
}

void i2c::fill(Arguments arguments) {
  if (!arguments.areFill(2)) return;
  uint8_t value = arguments.pair(2);
  writeSplit(arguments[0], arguments[1], &value, 0, arguments.pair(4));
}
