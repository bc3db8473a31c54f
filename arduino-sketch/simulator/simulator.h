// What the simulator's files offer each other. There is one board, so each file keeps its own
// state. Pins carry their Arduino numbers, and every time is on the simulator's clock.
#pragma once

#include <sim_avr.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The simulator's clock counts CPU cycles, also while the CPU stands still.
typedef uint64_t ticks;

enum { CPU_HZ = 16000000, TICKS_PER_US = 16, TICKS_PER_MS = 16000, MAX_PINS = 70 };

// main.c: the wall clock and the event stream.
ticks wall_clock(void);
void rejoin_wall_clock(void);
void report_lag(void);
void emit_at(ticks when, const char* format, ...) __attribute__((format(printf, 2, 3)));
#define emit(...) emit_at(now(), __VA_ARGS__)
const char* hex(const uint8_t* bytes, size_t count);

// commands.c
void command_obey(const char* line);

// agenda.c: actions that are due at a time. Those due together run in the order they were added.
typedef void action(intptr_t argument);
void agenda_add(ticks when, action* what, intptr_t argument);
ticks agenda_next(void);
void agenda_run_due(void);

// board.c: the microcontroller.
extern avr_t* avr;
bool board_create(const char* model, const char* image);
void* board_module(const char* kind, const void* after);
ticks now(void);
void board_run_until(ticks end);
void board_skip_blink(void);
void board_reset(void);
void board_set_bootloader(ticks wait);
void board_set_power(bool on);
void board_set_frozen(bool on);
bool board_is_running(void);
void board_set_analog(int channel, int reading);
void board_store(uint16_t address, uint32_t value);
int board_free_ram(void);

// pins.c: what the board drives, and what it reads.
typedef enum { OUTSIDE_LOW, OUTSIDE_HIGH, OUTSIDE_OPEN } outside;
void pins_create(bool mega);
void pins_settle(void);
int pins_count(void);
bool pin_driven_high(int pin);
bool pin_was_high(int pin);  // before the change that is being passed on
void pin_set_outside(int pin, outside level);
void pin_report(int pin);

// watch.c: pin changes as events, and actions that wait for a pin.
void watch_pin(int pin);
void watch_for_rise(const bool pins[MAX_PINS], ticks offset, action* what, intptr_t argument);
void watch_pin_changed(int pin);

// parts.c: buttons, NES pads and the strobed bus.
typedef struct {
  int data[8], a0, wr, cs, reset;
} bus_pins;
void button_set(int pin, bool pressed, ticks bounce);
void pad_attach(int latch, int clock, int data);
void pad_hold(int data, uint8_t buttons);
void bus_attach(const bus_pins* pins);
void parts_pin_changed(int pin);

// i2c.c
typedef enum { I2C_NONE, I2C_PLAIN, I2C_LCD, I2C_OLED } i2c_device;
void i2c_create(void);
void i2c_attach(int address, i2c_device device);
void i2c_set_stuck(bool on);

// displays.c: simavr's own HD44780 and SSD1306.
typedef struct {
  int rs, e, data[4];
} lcd_pins;
void displays_create(void);
void lcd_power_up(void);
void lcd_attach(const lcd_pins* pins);
void lcd_pin_changed(int pin);
void lcd_backpack_write(uint8_t byte);
void lcd_report(void);
void oled_power_up(void);
void oled_write(uint8_t byte, bool first);
void oled_report(void);

// port.c: the pseudo-terminal.
bool port_plug(const char* path);
void port_unplug(void);
int port_descriptor(void);  // -1 unless the host has the port open
void port_poll(void);
void port_write(uint8_t byte);
unsigned port_baud(void);
void port_set_reset_on_open(bool on);

// link.c: the wire between the port and the UART. Down is towards the board.
void link_create(void);
void link_send_down(uint8_t byte, ticks sent);
void link_send_up(uint8_t byte);
void link_cut(void);
void link_set_relay(ticks down_delay, ticks up_delay, ticks most_jitter, unsigned seed);
void link_set_trace(bool on);
void link_report(void);
