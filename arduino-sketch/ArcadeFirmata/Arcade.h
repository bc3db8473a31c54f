// What the sketch's tabs offer each other. docs/arcade-firmata.md gives the messages byte by byte.
#pragma once

#include <Arduino.h>
#include <Firmata.h>

#if !defined(__AVR_ATmega328P__) && !defined(__AVR_ATmega2560__)
#error "ArcadeFirmata is for the Uno (ATmega328P) and the Mega 2560. Use StandardFirmata instead."
#endif

const uint8_t ARCADE_PROTOCOL = 1;

// Sysex commands, in the range that Firmata leaves to users.
enum : uint8_t {
  ARCADE_HELLO = 0x01,
  ARCADE_TONE = 0x02,
  ARCADE_STAMPS = 0x03,
  ARCADE_MARK = 0x04,
  ARCADE_PAD = 0x05,
  ARCADE_I2C_WRITE = 0x06,
  ARCADE_I2C_FILL = 0x07,
  ARCADE_BUS = 0x08,
  ARCADE_BUS_WRITE = 0x09,
  ARCADE_BUS_FILL = 0x0A,
  ARCADE_WATCHDOG = 0x0B,
};

// In place of an I2C prefix or a bus command.
const uint8_t NO_BYTE = 0x7F;
const uint8_t LONGEST_FILL = 128;

// The 7-bit bytes of a sysex message that follow its command. A function that takes these checks
// them, and does nothing at all if they are malformed.
struct Arguments {
  uint8_t* bytes;
  uint8_t count;

  uint8_t operator[](uint8_t index) const { return bytes[index]; }
  uint16_t pair(uint8_t index) const { return bytes[index] | bytes[index + 1] << 7; }
  bool arePins() const;
  // Whether the last four, from an index, are a byte and how often to repeat it.
  bool areFill(uint8_t from) const;
  // Turns the packed bytes from an index on into whole ones, in place, and returns their number.
  uint8_t unpack(uint8_t from);
};

// ArcadeFirmata.ino
void obeySysex(uint8_t command, Arguments arguments);
void keepUp();  // work that must go on during a long write

namespace messages {
void take(uint8_t received);
void begin(uint8_t command);
void sendPair(uint16_t value);
void sendTime(uint32_t time);
}  // namespace messages

namespace pins {
bool exists(uint8_t pin);
bool isInput(uint8_t pin);
bool isOutput(uint8_t pin);
void reset();
void setMode(uint8_t pin, int mode);
void write(uint8_t pin, int level);
void writeGroup(uint8_t port, int levels);
void writePwm(uint8_t pin, int duty);
void writeExtended(Arguments arguments);
void rest(uint8_t pin, bool high);  // stops PWM, and drives an output to a level
// Timer 1 or 2 is taken from PWM, or given back to it.
void lendTimer(uint8_t timer);
void returnTimer(uint8_t timer);
void sendCapabilities();
void sendState(Arguments arguments);
}  // namespace pins

namespace analog {
void reset();
void setReporting(uint8_t channel, int on);
void setInterval(Arguments arguments);
void sendMapping();
void poll();
}  // namespace analog

namespace inputs {
void reset();
void setReporting(uint8_t port, int on);
void setStamps(Arguments arguments);
void reconsider(uint8_t pin);  // after a change in what the pin is used for
void mark(Arguments arguments);
void poll();
}  // namespace inputs

namespace tones {
void play(Arguments arguments);
bool soundsOn(uint8_t pin);
void stop();
void poll();
}  // namespace tones

namespace pads {
void reset();
void add(Arguments arguments);
bool reads(uint8_t pin);
void poll();
}  // namespace pads

namespace i2c {
void configure(Arguments arguments);
void release();
void request(Arguments arguments);
void write(Arguments arguments);
void fill(Arguments arguments);
}  // namespace i2c

namespace bus {
void reset();
void configure(Arguments arguments);
void write(Arguments arguments);
void fill(Arguments arguments);
}  // namespace bus

namespace watchdog {
void reset();
void guard(Arguments arguments);
void feed();
void poll();
}  // namespace watchdog
