#include "mcu.h"

#include <avr_adc.h>
#include <avr_extint.h>
#include <avr_watchdog.h>
#include <string.h>

enum { SUPPLY_MV = 5000, ADC_TOP = 1023, UNTOUCHED = 0xA5 };
enum { WATCHDOG_HZ = 128000, SHORTEST_WATCHDOG = 2048 };

avr_t* avr;

static ticks stood_still;
static avr_cycle_count_t wake_by;
static bool powered, frozen;

ticks now(void) { return avr->cycle + stood_still; }

// simavr goes on to skip all these cycles, up to its own next timer, and would miss the agenda.
static void cut_sleep_short(avr_t* sleeper, avr_cycle_count_t cycles) {
  avr_cycle_count_t left = wake_by > sleeper->cycle ? wake_by - sleeper->cycle : 0;
  if (cycles > left) sleeper->cycle -= cycles - left;
}

// simavr overlooks a new period for a running watchdog, which is how Optiboot cuts its wait short.
static void follow_watchdog_period(avr_t* chip, avr_io_addr_t address, uint8_t value,
                                   void* module) {
  (void)address, (void)value;
  avr_watchdog_t* watchdog = module;
  if (avr_regbit_get(chip, watchdog->wdce) || !avr_regbit_get(chip, watchdog->wde)) return;
  avr_cycle_count_t period = SHORTEST_WATCHDOG << avr_regbit_get_array(chip, watchdog->wdp, 4);
  watchdog->cycle_count = period * (CPU_HZ / WATCHDOG_HZ);
  avr_ioctl(chip, AVR_IOCTL_WATCHDOG_RESET, NULL);
}

void mcu_create(const char* chip) {
  avr = avr_make_mcu_by_name(chip);
  avr_init(avr);
  avr->frequency = CPU_HZ;
  avr->vcc = avr->avcc = avr->aref = SUPPLY_MV;
  avr->sleep = cut_sleep_short;
  avr_watchdog_t* watchdog = mcu_module("watchdog", NULL);
  avr_register_io_write(avr, watchdog->wde.reg, follow_watchdog_period, watchdog);
}

void* mcu_module(const char* kind, const void* after) {
  avr_io_t* module = after ? ((const avr_io_t*)after)->next : avr->io_port;
  while (module && strcmp(module->kind, kind) != 0) module = module->next;
  return module;
}

void mcu_run(ticks span) {
  if (!mcu_is_running()) {
    stood_still += span;
    return;
  }
  wake_by = avr->cycle + span;
  // With a limit above 1, simavr runs many instructions between looks at its timers.
  avr->run_cycle_limit = span;
  if (avr->run_cycle_count > span) avr->run_cycle_count = span;
  avr_callback_run_raw(avr);
}

// simavr's watchdog asks for a reset by replacing the function that runs the CPU.
bool mcu_watchdog_has_fired(void) { return avr->run != avr_callback_run_raw; }

void mcu_reset(void) {
  avr_reset(avr);
  frozen = false;
  // Otherwise simavr polls a low interrupt pin on every cycle.
  for (int i = 0; i < EXTINT_COUNT; i++) avr_extint_set_strict_lvl_trig(avr, i, 0);
}

void mcu_set_power(bool on) { powered = on; }

void mcu_set_frozen(bool on) { frozen = on; }

bool mcu_is_running(void) {
  return powered && !frozen && (avr->state == cpu_Running || avr->state == cpu_Sleeping);
}

void mcu_set_analog(int channel, int reading) {
  avr_raise_irq(avr_io_getirq(avr, AVR_IOCTL_ADC_GETIRQ, ADC_IRQ_ADC0 + channel),
                (reading * SUPPLY_MV + ADC_TOP - 1) / ADC_TOP);
}

void mcu_mark_ram(void) { memset(avr->data + avr->ioend + 1, UNTOUCHED, avr->ramend - avr->ioend); }

int mcu_free_ram(void) {
  int longest = 0, run = 0;
  for (int address = avr->ioend + 1; address <= avr->ramend; address++) {
    run = avr->data[address] == UNTOUCHED ? run + 1 : 0;
    if (run > longest) longest = run;
  }
  return longest;
}
