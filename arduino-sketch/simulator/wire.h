// One direction of a serial line, bit by bit. The receiver samples by its own clock, so at the
// wrong baud rate it hears what a real one would: other bytes, more or fewer, and framing errors.
#pragma once

#include "agenda.h"

enum { BITS_PER_FRAME = 10, FRAMING_ERROR = 0x100 };

// Times and lengths of bits are in ticks.
typedef struct {
  action* deliver;  // gets each byte in the middle of its stop bit, perhaps with FRAMING_ERROR
  double bit, next_sample;
  int samples_left;
  unsigned shifter;
} wire;

// A frame's start bit begins now.
void wire_send(wire* w, uint8_t byte, double senders_bit, double receivers_bit);
