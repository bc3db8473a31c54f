// Analog inputs, reported at the sampling interval.
#include "Arcade.h"

namespace {

uint16_t reporting;  // a bit for each channel
uint16_t intervalMs = 19;
uint32_t lastRound;

void report(uint8_t channel) { Firmata.sendAnalog(channel, analogRead(channel)); }

}  // namespace

void analog::reset() { reporting = 0; }

void analog::setReporting(uint8_t channel, int on) {
  if (channel >= TOTAL_ANALOG_PINS) return;
  bitWrite(reporting, channel, on);
  if (on) report(channel);
}

void analog::setInterval(Arguments arguments) {
  if (arguments.count == 2) intervalMs = arguments.pair(0) ? arguments.pair(0) : 1;
}

void analog::sendMapping() {
  messages::begin(ANALOG_MAPPING_RESPONSE);
  for (uint8_t pin = 0; pin < TOTAL_PINS; pin++) {
    Firmata.write(IS_PIN_ANALOG(pin) ? PIN_TO_ANALOG(pin) : NO_BYTE);
  }
  Firmata.endSysex();
}

void analog::poll() {
  // The host's bytes go first: if readings filled the line, the serial buffer would overflow.
  if (!reporting || Serial.available()) return;
  uint32_t elapsed = millis() - lastRound;
  if (elapsed < intervalMs) return;
  lastRound += elapsed < 2U * intervalMs ? intervalMs : elapsed;
  uint8_t channel = 0;
  for (uint16_t left = reporting; left; left >>= 1, channel++) {
    if (left & 1 && Firmata.getPinMode(A0 + channel) == PIN_MODE_ANALOG) report(channel);
  }
}
