// The serial line and the relay that delays it. A byte takes ten bits on the line, and counts as
// sent or received with its last one.
#include <avr_uart.h>
#include <stdlib.h>

#include "simulator.h"

enum { BITS_PER_BYTE = 10, BAUD_TOLERANCE_PERCENT = 5, BURST_GAP = 250 * TICKS_PER_US };

typedef struct {
  ticks delay, jitter, last_entered, last_left;  // the relay
  unsigned seed;
  ticks line_free;
  unsigned long count;
} direction;

static avr_uart_t* uart;
static direction down, up;
static ticks jitter_range;
static bool tracing;
static intptr_t cable;  // counts unplugs; a byte on its way remembers which cable it is in

static intptr_t in_cable(uint8_t byte) { return cable << 8 | byte; }
static bool is_lost(intptr_t travelling) { return travelling >> 8 != cable; }

static ticks board_byte_time(void) {
  unsigned divisor = avr_regbit_get(avr, uart->ubrrh) << 8 | avr_regbit_get(avr, uart->ubrrl);
  return BITS_PER_BYTE * (divisor + 1) * (avr_regbit_get(avr, uart->u2x) ? 8 : 16);
}

static ticks host_byte_time(void) { return (ticks)BITS_PER_BYTE * CPU_HZ / port_baud(); }

static uint8_t as_received(uint8_t byte) {
  static unsigned seed = 1;
  int64_t host = host_byte_time(), board = board_byte_time();
  return 100 * llabs(host - board) <= BAUD_TOLERANCE_PERCENT * host ? byte : rand_r(&seed);
}

// When a byte leaves the relay. Jitter is drawn for each burst, as a USB packet would have it: a
// draw for each byte, with order kept, would hold every message back by nearly the whole range.
static ticks relay(direction* way, ticks entered) {
  if (entered > way->last_entered + BURST_GAP) {
    way->jitter = jitter_range * rand_r(&way->seed) / RAND_MAX;
  }
  way->last_entered = entered;
  ticks leaves = entered + way->delay + way->jitter;
  if (leaves > way->last_left) way->last_left = leaves;
  return way->last_left;
}

static ticks cross_line(direction* way, ticks ready, ticks byte_time) {
  way->line_free = (ready > way->line_free ? ready : way->line_free) + byte_time;
  return way->line_free;
}

static void reach_board(intptr_t travelling) {
  if (is_lost(travelling) || !board_is_running()) return;
  down.count++;
  if (tracing) emit("down %d", (uint8_t)travelling);
  uart->cycles_per_byte = 1;  // it has had its time on the line; simavr would add that again
  avr_raise_irq(uart->io.irq + UART_IRQ_INPUT, as_received(travelling));
  uart->cycles_per_byte = board_byte_time();
}

void link_send_down(uint8_t byte, ticks sent) {
  agenda_add(cross_line(&down, relay(&down, sent), host_byte_time()), reach_board, in_cable(byte));
}

static void reach_host(intptr_t travelling) {
  if (!is_lost(travelling)) port_write(travelling);
}

void link_send_up(uint8_t byte) { agenda_add(relay(&up, now()), reach_host, in_cable(byte)); }

static void leave_board(intptr_t travelling) {
  if (is_lost(travelling)) return;
  up.count++;
  if (tracing) emit("up %d", (uint8_t)travelling);
  link_send_up(as_received(travelling));
}

static void on_transmit(avr_irq_t* irq, uint32_t byte, void* unused) {
  (void)irq, (void)unused;
  uart->cycles_per_byte = board_byte_time();  // simavr counts a parity bit
  agenda_add(cross_line(&up, now(), board_byte_time()), leave_board, in_cable(byte));
}

void link_create(void) {
  do {
    uart = board_module("uart", uart);
  } while (uart->name != '0');
  uart->flags = 0;  // neither sleep when the firmware polls, nor print
  avr_irq_register_notify(uart->io.irq + UART_IRQ_OUTPUT, on_transmit, NULL);
}

void link_cut(void) {
  cable++;
  down.line_free = down.last_left = up.line_free = up.last_left = 0;
}

void link_set_relay(ticks down_delay, ticks up_delay, ticks most_jitter, unsigned seed) {
  down.delay = down_delay;
  up.delay = up_delay;
  down.jitter = up.jitter = 0;
  jitter_range = most_jitter;
  down.seed = seed;
  up.seed = ~seed;
}

void link_set_trace(bool on) { tracing = on; }

void link_report(void) { emit("ok %lu %lu", down.count, up.count); }
