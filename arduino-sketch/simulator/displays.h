// simavr's own HD44780 and SSD1306.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  int rs, e, data[4];
} lcd_pins;
void displays_create(void);
void lcd_power_up(void);
void lcd_attach(const lcd_pins* pins);
void lcd_pin_changed(int pin);
void lcd_backpack_write(bool mjkdz, uint8_t byte);
uint8_t lcd_backpack_read(bool mjkdz);
void lcd_report(void);
void oled_power_up(void);
void oled_write(uint8_t byte, bool first);
void oled_report(void);
