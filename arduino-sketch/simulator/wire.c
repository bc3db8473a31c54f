#include "wire.h"

enum { STOP_BIT = 1 << (BITS_PER_FRAME - 1) };

static void hold_level(wire* w, bool high, double until) {
  for (; w->samples_left > 0 && w->next_sample < until; w->next_sample += w->bit) {
    bool false_start = w->samples_left == BITS_PER_FRAME && high;
    w->shifter = w->shifter >> 1 | (high ? STOP_BIT : 0);
    w->samples_left = false_start ? 0 : w->samples_left - 1;
    if (w->samples_left == 0 && !false_start) {
      agenda_add(w->next_sample, w->deliver, (w->shifter >> 1 & 0xFF) | (high ? 0 : FRAMING_ERROR));
    }
  }
}

// A slow receiver is still sampling when the line has gone idle.
static void idle(intptr_t w) { hold_level((wire*)w, true, now()); }

void wire_send(wire* w, uint8_t byte, double senders_bit, double receivers_bit) {
  hold_level(w, true, now());
  unsigned frame = STOP_BIT | byte << 1;
  bool was_high = true;
  for (int i = 0; i < BITS_PER_FRAME; i++) {
    bool high = frame >> i & 1;
    double from = now() + i * senders_bit;
    if (was_high && !high && w->samples_left == 0) {
      w->bit = receivers_bit;
      w->next_sample = from + receivers_bit / 2;
      w->samples_left = BITS_PER_FRAME;
    }
    hold_level(w, high, from + senders_bit);
    was_high = high;
  }
  if (w->samples_left > 0) agenda_add(w->next_sample + w->samples_left * w->bit, idle, (intptr_t)w);
}
