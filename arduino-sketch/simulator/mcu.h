// simavr's core and the simulator's clock. There is one board, so each file keeps its own state.
#pragma once

#include <sim_avr.h>
#include <stdbool.h>
#include <stdint.h>

// The simulator's clock counts CPU cycles, also while the CPU stands still.
typedef uint64_t ticks;

enum { CPU_HZ = 16000000, TICKS_PER_US = 16, TICKS_PER_MS = 16000 };

extern avr_t* avr;

void mcu_create(const char* chip);
// The next of simavr's peripherals of a kind; the first, if after is NULL.
void* mcu_module(const char* kind, const void* after);
ticks now(void);
// Lets time pass: at least one instruction, and little more than the span.
void mcu_run(ticks span);
void mcu_reset(void);
bool mcu_watchdog_has_fired(void);
void mcu_set_power(bool on);
void mcu_set_frozen(bool on);
bool mcu_is_running(void);
void mcu_set_analog(int channel, int reading);
// The longest stretch that neither the heap nor the stack has reached since mcu_mark_ram.
int mcu_free_ram(void);
void mcu_mark_ram(void);
