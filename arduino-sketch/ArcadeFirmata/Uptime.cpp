// The clock. Timer 0 counts every 4 us, and its overflows are counted here.
#include "Board.h"

static volatile uint32_t timer0_overflow_count;

ISR(TIMER0_OVF_vect) { timer0_overflow_count++; }

void uptime::start() { TIMSK0 = _BV(TOIE0); }

uint32_t uptime::micros() {
  uint32_t overflows;
  uint8_t count;
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) {
    overflows = timer0_overflow_count;
    count = TCNT0;
    // An overflow that came before the count was read, and whose interrupt is still waiting.
    if (bit_is_set(TIFR0, TOV0) && count < 0x80) overflows++;
  }
  return 4 * (overflows << 8 | count);
}
