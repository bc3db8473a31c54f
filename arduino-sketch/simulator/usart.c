#include "usart.h"

#include <avr_uart.h>
#include <string.h>

#include "wire.h"

enum { RXC = 0x80, TXC = 0x40, UDRE = 0x20, FE = 0x10, DOR = 0x08, U2X = 0x02, MPCM = 0x01 };
enum { UCSRC_AT_RESET = 0x06, RECEIVE_BUFFER = 2 };

typedef struct {
  uint8_t byte, errors;
} frame;

static avr_uart_t* registers;
static void (*transmit)(uint8_t byte);
static unsigned long overruns;
static struct {
  frame received[RECEIVE_BUFFER + 1];  // the last is the shift register
  int count;
  ticks shifter_freed;
  bool overrun;
  bool sending, has_next;
  uint8_t next;
} state;

ticks usart_bit_time(void) {
  unsigned divisor =
      avr_regbit_get(avr, registers->ubrrh) << 8 | avr_regbit_get(avr, registers->ubrrl);
  return (divisor + 1) * (avr_regbit_get(avr, registers->u2x) ? 8 : 16);
}

unsigned long usart_overruns(void) { return overruns; }

static void request(avr_int_vector_t* vector, bool condition) {
  if (condition && avr_regbit_get(avr, vector->enable)) {
    avr_raise_interrupt(avr, vector);
  } else if (vector->pending) {
    avr_clear_interrupt(avr, vector);
  }
}

// These two interrupts last for as long as their causes do.
static void update_interrupts(void) {
  request(&registers->rxc, state.count > 0);
  request(&registers->udrc, !state.has_next);
}

static void on_handler(avr_irq_t* irq, uint32_t running, void* unused) {
  (void)irq, (void)unused;
  if (!running) update_interrupts();
}

void usart_receive(uint8_t byte, bool framing_error) {
  if (!avr_regbit_get(avr, registers->rxen)) return;
  // The shift register had to be free when the start bit came.
  if (state.count > RECEIVE_BUFFER ||
      state.shifter_freed + (BITS_PER_FRAME - 1) * usart_bit_time() > now()) {
    state.overrun = true;
    overruns++;
    return;
  }
  state.received[state.count++] =
      (frame){byte, (framing_error ? FE : 0) | (state.overrun ? DOR : 0)};
  state.overrun = false;
  update_interrupts();
}

static uint8_t read_data(avr_t* cpu, avr_io_addr_t address, void* unused) {
  (void)cpu, (void)address, (void)unused;
  uint8_t byte = state.received[0].byte;
  if (state.count > RECEIVE_BUFFER) state.shifter_freed = now();
  if (state.count > 0) memmove(state.received, state.received + 1, --state.count * sizeof(frame));
  update_interrupts();
  return byte;
}

static avr_cycle_count_t on_frame_sent(avr_t* cpu, avr_cycle_count_t when, void* unused) {
  (void)unused;
  if (!state.has_next) {
    state.sending = false;
    avr_raise_interrupt(cpu, &registers->txc);
    return 0;
  }
  state.has_next = false;
  transmit(state.next);
  update_interrupts();
  return when + BITS_PER_FRAME * usart_bit_time();
}

static void write_data(avr_t* cpu, avr_io_addr_t address, uint8_t byte, void* unused) {
  (void)address, (void)unused;
  if (!avr_regbit_get(cpu, registers->txen) || state.has_next) return;
  if (state.sending) {
    state.next = byte;
    state.has_next = true;
  } else {
    state.sending = true;
    avr_cycle_timer_register(cpu, BITS_PER_FRAME * usart_bit_time(), on_frame_sent, NULL);
    transmit(byte);
  }
  update_interrupts();
}

static uint8_t read_status(avr_t* cpu, avr_io_addr_t address, void* unused) {
  (void)unused;
  return (cpu->data[address] & (TXC | U2X | MPCM)) | (state.has_next ? 0 : UDRE) |
         (state.count > 0 ? RXC | state.received[0].errors : 0);
}

static void write_status(avr_t* cpu, avr_io_addr_t address, uint8_t value, void* unused) {
  (void)unused;
  if (value & TXC) avr_clear_interrupt(cpu, &registers->txc);
  cpu->data[address] = (cpu->data[address] & ~value & TXC) | (value & (U2X | MPCM));
}

static void write_control(avr_t* cpu, avr_io_addr_t address, uint8_t value, void* unused) {
  (void)unused;
  cpu->data[address] = value;
  if (!avr_regbit_get(cpu, registers->rxen)) state.count = 0;
  if (avr_regbit_get(cpu, registers->txc.raised)) avr_raise_interrupt(cpu, &registers->txc);
  update_interrupts();
}

static void reset(avr_io_t* unused) {
  (void)unused;
  memset(&state, 0, sizeof state);
  avr->data[registers->r_ucsrc] = UCSRC_AT_RESET;
}

static void take_over(avr_io_addr_t address, avr_io_read_t read, avr_io_write_t write) {
  avr->io[AVR_DATA_TO_IO(address)].r.c = read;
  avr->io[AVR_DATA_TO_IO(address)].w.c = write;
}

void usart_create(void (*on_transmit)(uint8_t byte)) {
  transmit = on_transmit;
  do {
    registers = mcu_module("uart", registers);
  } while (registers->name != '0');
  registers->io.reset = reset;
  take_over(registers->r_udr, read_data, write_data);
  take_over(registers->r_ucsra, read_status, write_status);
  take_over(registers->r_ucsrb, NULL, write_control);
  avr_irq_register_notify(registers->rxc.irq + AVR_INT_IRQ_RUNNING, on_handler, NULL);
  avr_irq_register_notify(registers->udrc.irq + AVR_INT_IRQ_RUNNING, on_handler, NULL);
}
