// An 8080-style parallel bus, as the SED1330 has: a byte is taken as WR rises, and A0 high marks it
// as a command.
#include "Arcade.h"

namespace {

const uint8_t A0_LINE = 8, WR_LINE = 9, LINES = 10;
// Pulse and pause together are well over the SED1330's write cycle of four of its clocks.
const uint8_t PULSE_US = 2, PAUSE_US = 3;

Gpio lines[LINES];
bool configured;

void present(uint8_t value, bool command) {
  lines[A0_LINE].write(command);
  for (uint8_t i = 0; i < 8; i++, value >>= 1) lines[i].write(value & 1);
}

void strobe() {
  lines[WR_LINE].write(false);
  _delay_us(PULSE_US);
  lines[WR_LINE].write(true);
  _delay_us(PAUSE_US);
}

}  // namespace

void bus::reset() { configured = false; }

void bus::configure(Arguments arguments) {
  if (arguments.count != LINES || !arguments.arePins()) return;
  for (uint8_t i = 0; i < LINES; i++) lines[i] = Gpio::of(arguments[i]);
  configured = true;
}

void bus::write(Arguments arguments) {
  if (!configured || arguments.count < 1) return;
  if (arguments[0] != NO_BYTE) {
    present(arguments[0], true);
    strobe();
  }
  uint8_t count = arguments.unpack(1);
  for (uint8_t i = 1; i <= count; i++) {
    present(arguments[i], false);
    strobe();
  }
}

void bus::fill(Arguments arguments) {
  if (!configured || !arguments.areFill(0)) return;
  present(arguments.pair(0), false);
  for (uint8_t left = arguments.pair(2); left > 0; left--) strobe();
}
