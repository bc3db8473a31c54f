// One HD44780 and one SSD1306, both simavr's own models, so that tests can read a display back
// through code that owes nothing to the host's. Where a model departs from its datasheet in a way
// that would fail a correct driver, it is put right here, and a comment says so.
#include "displays.h"

#include <string.h>

#include "events.h"
#include "pins.h"
// These two need simavr's core types first.
#include <parts/hd44780.h>
#include <parts/ssd1306_virt.h>

// The PCF8574's lines. An NPN transistor for the backlight holds its line low when that is read.
static const struct {
  uint8_t rs, rw, e, held_low, data_shift;
} BACKPACKS[] = {{0x01, 0x02, 0x04, 0x08, 4}, {0x40, 0x20, 0x10, 0x00, 0}};

enum { LCD_CLEAR = 0x01, LCD_SET_CGRAM = 0x40, DDRAM_SIZE = 0x80 };
enum { OLED_CONTINUATION = 0x80, OLED_DATA = 0x40 };

static hd44780_t lcd;
static lcd_pins wiring;
static bool wired;
static uint8_t backpack;
static ssd1306_t oled;

static void clear_lcd(void) {
  memset(lcd.vram, ' ', sizeof lcd.vram);
  lcd.cursor = 0;
}

// The model's Clear neither homes the cursor nor reaches row 4, and its CGRAM lies over row 2.
static void after_lcd_write(avr_irq_t* irq, uint32_t busy, void* unused) {
  (void)irq, (void)unused;
  if (!busy || lcd.pinstate & 1 << IRQ_HD44780_RS) return;
  if (lcd.datapins == LCD_CLEAR) clear_lcd();
  if ((lcd.datapins & 0xC0) == LCD_SET_CGRAM) lcd.cursor = DDRAM_SIZE;
}

void displays_create(void) {
  hd44780_init(avr, &lcd, 20, 4);
  avr_irq_register_notify(lcd.irq + IRQ_HD44780_BUSY, after_lcd_write, NULL);
  lcd_power_up();
  ssd1306_init(avr, &oled, SSD1306_VIRT_COLUMNS, 8 * SSD1306_VIRT_PAGES);
  oled_power_up();
}

void lcd_power_up(void) {
  clear_lcd();
  lcd.flags = 1 << HD44780_FLAG_D_L | 1 << HD44780_FLAG_I_D;
  backpack = UINT8_MAX;
}

// The chip takes a nibble as E falls and the model as E rises, so the whole pulse comes at the end.
static void strobe_lcd(bool rs, int nibble) {
  avr_raise_irq(lcd.irq + IRQ_HD44780_RS, rs);
  for (int bit = 0; bit < 4; bit++) {
    avr_raise_irq(lcd.irq + IRQ_HD44780_D4 + bit, nibble >> bit & 1);
  }
  avr_raise_irq(lcd.irq + IRQ_HD44780_E, 1);
  avr_raise_irq(lcd.irq + IRQ_HD44780_E, 0);
}

void lcd_backpack_write(bool mjkdz, uint8_t byte) {
  if (backpack & ~byte & BACKPACKS[mjkdz].e && !(backpack & BACKPACKS[mjkdz].rw)) {
    strobe_lcd(backpack & BACKPACKS[mjkdz].rs, backpack >> BACKPACKS[mjkdz].data_shift & 0x0F);
  }
  backpack = byte;
}

// While RW and E are high, the LCD drives the data lines with half of a character.
uint8_t lcd_backpack_read(bool mjkdz) {
  bool driven = backpack & BACKPACKS[mjkdz].rw && backpack & BACKPACKS[mjkdz].e;
  int low_bits = driven ? ~lcd.vram[lcd.cursor % DDRAM_SIZE] >> 4 & 0x0F : 0;
  return backpack & ~BACKPACKS[mjkdz].held_low & ~(low_bits << BACKPACKS[mjkdz].data_shift);
}

void lcd_attach(const lcd_pins* pins) {
  wiring = *pins;
  wired = true;
  lcd_power_up();
}

void lcd_pin_changed(int pin) {
  if (!wired || pin != wiring.e || pin_driven_high(pin)) return;
  int nibble = 0;
  for (int bit = 0; bit < 4; bit++) nibble |= pin_was_high(wiring.data[bit]) << bit;
  strobe_lcd(pin_was_high(wiring.rs), nibble);
}

void lcd_report(void) {
  emit("ok %d %s", hd44780_get_flag(&lcd, HD44780_FLAG_D), hex(lcd.vram, DDRAM_SIZE));
}

void oled_power_up(void) {
  avr_raise_irq(oled.irq + IRQ_SSD1306_RESET, 1);
  avr_raise_irq(oled.irq + IRQ_SSD1306_RESET, 0);
  memset(oled.vram, 0x5A, sizeof oled.vram);  // a real one starts with noise
}

// Control bytes are taken apart here, because the model's I2C side aborts on any but 00 and 40.
void oled_write(uint8_t byte, bool first) {
  static bool control_next, single;
  if (first || control_next) {
    avr_raise_irq(oled.irq + IRQ_SSD1306_DATA_INSTRUCTION, (byte & OLED_DATA) != 0);
    single = byte & OLED_CONTINUATION;
    control_next = false;
    return;
  }
  control_next = single;
  avr_raise_irq(oled.irq + IRQ_SSD1306_SPI_BYTE_IN, byte);
  // The model waits for an argument that Set Start Line does not have, and trusts any address.
  if (oled.command_register == SSD1306_VIRT_SET_LINE) oled.command_register = 0;
  oled.cursor.page %= SSD1306_VIRT_PAGES;
  oled.cursor.column %= SSD1306_VIRT_COLUMNS;
}

void oled_report(void) {
  emit("ok %d %s", ssd1306_get_flag(&oled, SSD1306_FLAG_DISPLAY_ON),
       hex((const uint8_t*)oled.vram, sizeof oled.vram));
}
