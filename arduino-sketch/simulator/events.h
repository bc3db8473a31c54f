// The event stream on stdout: one a line, starting with the simulator's time in microseconds.
#pragma once

#include <stddef.h>

#include "mcu.h"

bool events_open(void);
void events_flush(void);
void emit_at(ticks when, const char* format, ...) __attribute__((format(printf, 2, 3)));
#define emit(...) emit_at(now(), __VA_ARGS__)
const char* hex(const uint8_t* bytes, size_t count);
