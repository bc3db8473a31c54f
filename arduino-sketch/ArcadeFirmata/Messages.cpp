// Cuts the host's bytes into whole messages. The library's parser gets only complete short ones:
// left to itself, it lets half a sysex swallow all that follows, and obeys an oversized one.
#include "Arcade.h"

namespace {

const uint8_t NO_MESSAGE = 0;

uint8_t status = NO_MESSAGE;
uint8_t body[MAX_DATA_BYTES];
uint8_t length;

// How many data bytes complete the message in hand; -1 if no number does.
int8_t expectedLength() {
  switch (status < START_SYSEX ? status & 0xF0 : status) {
    case REPORT_VERSION:
    case SYSTEM_RESET:
      return 0;
    case REPORT_ANALOG:
    case REPORT_DIGITAL:
      return 1;
    case ANALOG_MESSAGE:
    case DIGITAL_MESSAGE:
    case SET_PIN_MODE:
    case SET_DIGITAL_PIN_VALUE:
      return 2;
    default:
      return -1;
  }
}

}  // namespace

void messages::take(uint8_t received) {
  if (received & 0x80) {
    if (received == END_SYSEX && status == START_SYSEX && length > 0) {
      obeySysex(body[0], Arguments{body + 1, static_cast<uint8_t>(length - 1)});
    }
    status = received;
    length = 0;
  } else if (length < sizeof body) {
    body[length++] = received;
  } else {
    status = NO_MESSAGE;
  }
  if (length == expectedLength()) {
    Firmata.parse(status);
    for (uint8_t i = 0; i < length; i++) Firmata.parse(body[i]);
    status = NO_MESSAGE;
  }
}

void messages::begin(uint8_t command) {
  Firmata.startSysex();
  Firmata.write(command);
}

void messages::sendPair(uint16_t value) { Firmata.sendValueAsTwo7bitBytes(value); }

void messages::sendTime(uint32_t time) {
  for (uint8_t i = 0; i < 5; i++, time >>= 7) Firmata.write(time & 0x7F);
}

bool Arguments::arePins() const {
  for (uint8_t i = 0; i < count; i++) {
    if (!pins::exists(bytes[i])) return false;
  }
  return true;
}

bool Arguments::areFill(uint8_t from) const {
  return count == from + 4 && pair(from) <= 0xFF && pair(from + 2) <= LONGEST_FILL;
}

uint8_t Arguments::unpack(uint8_t from) {
  uint8_t whole = 0;
  uint8_t held = 0;
  uint16_t bits = 0;
  for (uint8_t i = from; i < count; i++) {
    bits |= bytes[i] << held;
    held += 7;
    if (held >= 8) {
      bytes[from + whole++] = bits;
      bits >>= 8;
      held -= 8;
    }
  }
  return whole;
}
