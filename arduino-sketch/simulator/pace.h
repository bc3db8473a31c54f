// The wall clock, and how far the simulator's clock is behind it.
#pragma once

#include "mcu.h"

ticks wall_clock(void);
int64_t to_ns(ticks time);
// Makes the present on the wall clock stand for now().
void pace_rejoin(void);
void pace_note_lag(ticks behind);
void pace_report(void);
