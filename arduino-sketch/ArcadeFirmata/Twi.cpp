// The chip's I2C master. Transactions wait in a queue, and an interrupt works through them, so the
// loop goes on reading the host's messages meanwhile.
#include <util/twi.h>

#include "Arcade.h"

namespace {

const uint8_t GO = _BV(TWINT) | _BV(TWEN) | _BV(TWIE);
// A sensor that is being read may hold the clock for long. After that, the bus counts as stuck.
const uint16_t WRITE_PATIENCE_US = 2000, READ_PATIENCE_US = 25000;
const uint8_t NO_STOP = 0x80;

// Each entry is a count (with NO_STOP), an address with its direction bit, and any bytes to write.
uint8_t queue[256];
volatile uint8_t head, tail;
uint8_t left;
bool stops;
volatile bool busy, progressed;
uint32_t lastProgress;

uint8_t* volatile readInto;
volatile uint8_t readCount;

inline __attribute__((always_inline)) void finish(bool stop) {
  busy = tail != head;
  TWCR = GO | (stop || !busy ? _BV(TWSTO) : 0) | (busy ? _BV(TWSTA) : 0);
}

void waitForRoom(uint8_t bytes) {
  while (static_cast<uint8_t>(tail - head - 1) < bytes) keepUp();
}

void commit(uint8_t end) {
  head = end;
  twi::poll();
}

}  // namespace

ISR(TWI_vect) {
  progressed = true;
  uint8_t status = TW_STATUS;
  if (status == TW_MT_DATA_ACK || status == TW_MT_SLA_ACK) {
    if (left == 0) return finish(stops);
    left--;
    TWDR = queue[tail++];
    TWCR = GO;
  } else if (status == TW_START || status == TW_REP_START) {
    uint8_t count = queue[tail++];
    left = count & ~NO_STOP;
    stops = !(count & NO_STOP);
    TWDR = queue[tail++];
    TWCR = GO;
  } else if (status < TW_MR_SLA_ACK) {
    // Nobody answered, and the rest of the entry is skipped; or the bus is at fault, and all is.
    tail = status == TW_MT_SLA_NACK || status == TW_MT_DATA_NACK ? tail + left : head;
    finish(true);
  } else {
    if (status >= TW_MR_DATA_ACK) readInto[readCount++] = TWDR;
    if (status == TW_MR_SLA_NACK || status == TW_MR_DATA_NACK) return finish(true);
    TWCR = GO | (--left > 0 ? _BV(TWEA) : 0);
  }
}

void twi::start(uint16_t kilohertz) {
  TWSR = 0;
  TWBR = (F_CPU / 1000 / kilohertz - 16) / 2;
  TWCR = _BV(TWEN);
}

void twi::stop() {
  TWCR = 0;
  busy = false;
  tail = head;
}

void twi::write(uint8_t address, uint8_t prefix, const uint8_t* bytes, uint8_t stride,
                uint8_t count) {
  waitForRoom(count + 3);
  uint8_t end = head;
  queue[end++] = count + (prefix != NO_BYTE);
  queue[end++] = address << 1 | TW_WRITE;
  if (prefix != NO_BYTE) queue[end++] = prefix;
  for (; count > 0; count--, bytes += stride) queue[end++] = *bytes;
  commit(end);
}

uint8_t twi::read(uint8_t address, int16_t unstoppedWrite, uint8_t* bytes, uint8_t count) {
  drain();
  readInto = bytes;
  readCount = 0;
  uint8_t end = head;
  if (unstoppedWrite != NOTHING) {
    queue[end++] = 1 | NO_STOP;
    queue[end++] = address << 1 | TW_WRITE;
    queue[end++] = unstoppedWrite;
  }
  queue[end++] = count;
  queue[end++] = address << 1 | TW_READ;
  commit(end);
  drain();
  readInto = nullptr;
  return readCount;
}

void twi::drain() {
  while (busy || tail != head) keepUp();
  for (uint8_t us = 0; us < 20 && bit_is_set(TWCR, TWSTO); us++) _delay_us(1);
}

void twi::poll() {
  if (!busy && tail == head) {
    progressed = true;
  } else if (progressed) {
    progressed = false;
    lastProgress = uptime::micros();
  } else if (uptime::since(lastProgress) > (readInto ? READ_PATIENCE_US : WRITE_PATIENCE_US)) {
    stop();
    TWCR = _BV(TWEN);
  }
  if (!busy && tail != head && bit_is_clear(TWCR, TWSTO)) {
    busy = true;
    TWCR = GO | _BV(TWSTA);
  }
}
