// Where each pin is on the chip, from the boards' schematics.
#include "Board.h"

namespace {

// A bank's letter and a bit, for each pin in turn.
// clang-format off
const char PLACES[] PROGMEM =
#ifdef PORTL
    "E0E1E4E5G5E3H3H4" "H5H6B4B5B6B7J1J0" "H1H0D3D2D1D0A0A1" "A2A3A4A5A6A7C7C6" "C5C4C3C2C1C0D7G2"
    "G1G0L7L6L5L4L3L2" "L1L0B3B2B1B0F0F1" "F2F3F4F5F6F7K0K1" "K2K3K4K5K6K7";
#else
    "D0D1D2D3D4D5D6D7" "B0B1B2B3B4B5C0C1" "C2C3C4C5";
#endif
// clang-format on
const uint8_t MASKS[] PROGMEM = {0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80};

const uint16_t PINA_ADDRESS = 0x20, PINH_ADDRESS = 0x100;
const uint8_t BANK_H = 'H' - 'A';

}  // namespace

Gpio Gpio::of(uint8_t pin) {
  uint8_t bank = pgm_read_byte(PLACES + 2 * pin) - 'A';
  if (bank > BANK_H) bank--;  // there is no I
  uint16_t address = bank < BANK_H ? PINA_ADDRESS + 3 * bank : PINH_ADDRESS + 3 * (bank - BANK_H);
  uint8_t bit = pgm_read_byte(PLACES + 2 * pin + 1) - '0';
  return {&_SFR_MEM8(address), pgm_read_byte(MASKS + bit), static_cast<uint8_t>(bank - FIRST_BANK)};
}
