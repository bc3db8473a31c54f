// The microcontroller: its firmware, its power, its reset and its clock.
#include <avr_adc.h>
#include <avr_extint.h>
#include <sim_hex.h>
#include <stdlib.h>
#include <string.h>

#include "simulator.h"

enum {
  SUPPLY_MV = 5000,
  ADC_TOP = 1023,
  UNTOUCHED = 0xA5,  // fills RAM at reset
  // Firmata's version blink lies between these times after a reset; by the last it has answered.
  BLINK_FROM = 5 * TICKS_PER_MS,
  BLINK_UNTIL = 2100 * TICKS_PER_MS,
  BOOTED = 2200 * TICKS_PER_MS,
};

avr_t* avr;

static ticks stood_still, bootloader_wait, starts_at;
static bool powered, frozen;

ticks now(void) { return avr->cycle + stood_still; }

static void stay_awake(avr_t* sleeper, avr_cycle_count_t cycles) { (void)sleeper, (void)cycles; }

bool board_create(const char* model, const char* image) {
  bool mega = strcmp(model, "mega") == 0;
  if (!mega && strcmp(model, "uno") != 0) return false;
  avr = avr_make_mcu_by_name(mega ? "atmega2560" : "atmega328p");
  avr_init(avr);
  avr->frequency = CPU_HZ;
  avr->vcc = avr->avcc = avr->aref = SUPPLY_MV;
  avr->sleep = stay_awake;

  uint32_t size, start;
  uint8_t* code = read_ihex_file(image, &size, &start);
  if (!code) return false;
  avr_loadcode(avr, code, size, start);
  free(code);

  pins_create(mega);
  link_create();
  i2c_create();
  displays_create();
  return true;
}

// The next of simavr's peripherals of a kind; the first, if after is NULL.
void* board_module(const char* kind, const void* after) {
  avr_io_t* module = after ? ((const avr_io_t*)after)->next : avr->io_port;
  while (module && strcmp(module->kind, kind) != 0) module = module->next;
  return module;
}

static void clear_cpu(void) {
  avr_reset(avr);
  memset(avr->data + avr->ioend + 1, UNTOUCHED, avr->ramend - avr->ioend);
  // Otherwise simavr polls a low interrupt pin on every cycle.
  for (int i = 0; i < EXTINT_COUNT; i++) avr_extint_set_strict_lvl_trig(avr, i, 0);
  pins_settle();
}

void board_reset(void) {
  clear_cpu();
  frozen = false;
  starts_at = now() + bootloader_wait;
  emit("reset");
}

void board_set_bootloader(ticks wait) { bootloader_wait = wait; }

void board_set_power(bool on) {
  powered = on;
  emit("power %d", on);
  if (on) {
    board_reset();
  } else {
    clear_cpu();
    lcd_power_up();
    oled_power_up();
  }
}

void board_set_frozen(bool on) { frozen = on; }

bool board_is_running(void) {
  return powered && !frozen && now() >= starts_at &&
         (avr->state == cpu_Running || avr->state == cpu_Sleeping);
}

void board_run_until(ticks end) {
  for (agenda_run_due(); now() < end; agenda_run_due()) {
    ticks span = (agenda_next() < end ? agenda_next() : end) - now();
    if (board_is_running()) {
      // With a limit above 1, simavr runs many instructions between looks at its timers.
      avr->run_cycle_limit = span;
      if (avr->run_cycle_count > span) avr->run_cycle_count = span;
      avr->run(avr);
    } else {
      stood_still += now() < starts_at && starts_at - now() < span ? starts_at - now() : span;
    }
  }
}

// The blink only waits for timer 0, so the CPU can sit out most of each tick of it.
void board_skip_blink(void) {
  board_run_until(starts_at + BLINK_FROM);
  while (now() < starts_at + BLINK_UNTIL) {
    avr->cycle += 480 * TICKS_PER_US;
    avr->run_cycle_count = 1;
    board_run_until(now() + 20 * TICKS_PER_US);
  }
  board_run_until(starts_at + BOOTED);
  rejoin_wall_clock();
}

void board_set_analog(int channel, int reading) {
  avr_raise_irq(avr_io_getirq(avr, AVR_IOCTL_ADC_GETIRQ, ADC_IRQ_ADC0 + channel),
                (reading * SUPPLY_MV + ADC_TOP - 1) / ADC_TOP);
}

// Waits until interrupts are on, when neither a handler nor a reader is halfway through the value.
void board_store(uint16_t address, uint32_t value) {
  while (board_is_running() && !avr->sreg[S_I]) board_run_until(now() + 1);
  for (int i = 0; i < 4; i++) avr->data[address + i] = value >> 8 * i;
}

// The longest stretch that neither the heap nor the stack has reached since the reset.
int board_free_ram(void) {
  int longest = 0, run = 0;
  for (int address = avr->ioend + 1; address <= avr->ramend; address++) {
    run = avr->data[address] == UNTOUCHED ? run + 1 : 0;
    if (run > longest) longest = run;
  }
  return longest;
}
