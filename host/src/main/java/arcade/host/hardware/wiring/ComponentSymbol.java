package arcade.host.hardware.wiring;

import arcade.host.base.graphics.Colour;

/**
 * What a component looks like, drawn round the origin.
 *
 * @param height the room that it needs in a box of its own; 0 if it sits in the line of its wire
 * @param colour an LED's; else empty
 */
public record ComponentSymbol(int height, String markup, Housing housing, String colour) {
  private static final String LED =
      """
      <path d='M-26 0h16l5 -4M26 0h-16l-5 -4' fill='none' stroke='#9aa3ad' stroke-width='3'/>
      <path d='M-9 -5v-12a9 9 0 0 1 18 0v12h2v4h-22v-4z' fill='COLOUR' stroke='#3d4650'/>
      <path d='M-5 -10v-7a5 5 0 0 1 3 -5' fill='none' stroke='#fff' stroke-width='2' opacity='.7'/>
      """;

  public static final ComponentSymbol BUTTON =
      housed(
          Housing.BUTTON,
          0,
          """
          <path d='M-26 0h6v-8h8M26 0h-6v8h-8M-17 8h5M17 -8h-5' fill='none' stroke='#9aa3ad' \
          stroke-width='3'/>
          <rect x='-13' y='-13' width='26' height='26' rx='3' fill='#c9ced4' stroke='#3d4650'/>
          <circle r='8' fill='#30363d'/><circle cx='-2' cy='-2' r='3' fill='#59626c'/>
          """);

  /** The same with a pull-down, whose three leads need a box. */
  public static final ComponentSymbol BOXED_BUTTON = housed(Housing.BUTTON, 40, BUTTON.markup);

  public static final ComponentSymbol KEYPAD =
      new ComponentSymbol(
          60,
          """
          <rect x='-44' y='-27' width='88' height='54' rx='4' fill='#1f4f9e'/>
          <path d='M-30 0h0M-14 -14h0M-14 14h0M2 0h0M28 0h0' stroke='#c9ced4' stroke-width='14' \
          stroke-linecap='square'/>
          <path d='M-30 0h0M-14 -14h0M-14 14h0M2 0h0M28 0h0' stroke='#30363d' stroke-width='9' \
          stroke-linecap='round'/>
          """);

  public static final ComponentSymbol SMALL_BUZZER =
      housed(
          Housing.BUZZER,
          0,
          """
          <path d='M-26 0h52' stroke='#9aa3ad' stroke-width='3'/>
          <circle r='16' fill='#23272c'/><circle r='11' fill='#363c44'/><circle r='3'/>
          """);

  public static final ComponentSymbol BUZZER =
      housed(
          Housing.BUZZER,
          60,
          "<circle r='22' fill='#23272c'/><circle r='16' fill='#363c44'/><circle r='4'/>");

  public static final ComponentSymbol TRANSISTOR =
      housed(
          Housing.TRANSISTOR,
          60,
          """
          <path d='M-6 0l-6 8v12M0 0v20M6 0l6 8v12' fill='none' stroke='#9aa3ad' stroke-width='2.5'/>
          <path d='M-13 0v-22a13 7 0 0 1 26 0v22z' fill='#444b54'/>
          <rect x='-13' y='-22' width='26' height='22' fill='#23272c'/>
          """);

  public static final ComponentSymbol KNOB =
      housed(
          Housing.POTENTIOMETER,
          60,
          """
          <path d='M-12 14v14M0 14v14M12 14v14' stroke='#9aa3ad' stroke-width='2.5'/>
          <rect x='-20' y='-23' width='40' height='40' rx='4' fill='#2463c4'/>
          <circle cy='-3' r='14' fill='#eef0f2'/>
          <path d='M0 -3l8 -9' stroke='#3d4650' stroke-width='3' stroke-linecap='round'/>
          """);

  public static final ComponentSymbol JOYSTICK =
      new ComponentSymbol(
          80,
          """
          <rect x='-38' y='-34' width='76' height='68' rx='5' fill='#23272c'/>
          <path d='M-31 -27h0M31 -27h0M-31 27h0M31 27h0' stroke='#e4d9b0' stroke-width='6' \
          stroke-linecap='round'/>
          <circle r='27' fill='#454d57'/><circle r='18' fill='#15181b'/><circle r='13' fill='#30363d'/>
          <path d='M0 -25l4 5h-8zM0 25l4 -5h-8zM-25 0l5 4v-8zM25 0l-5 4v-8z' fill='#c9ced4'/>
          """);

  public static final ComponentSymbol NES_PAD =
      new ComponentSymbol(
          120,
          """
          <rect x='-40' y='-58' width='80' height='36' rx='3' fill='#c9ced4' stroke='#78828c'/>
          <rect x='-37' y='-52' width='74' height='27' fill='#2b2f35'/>
          <path d='M-33 -38h18M-24 -47v18' stroke='#c9ced4' stroke-width='6'/>
          <path d='M-9 -33h5M2 -33h5' stroke='#9aa3ad' stroke-width='3' stroke-linecap='round'/>
          <circle cx='18' cy='-34' r='4.5' fill='#dc2626'/><circle cx='30' cy='-34' r='4.5' fill='#dc2626'/>
          <path d='M-20 -14h19l21 19v53h-40z' fill='#2b2f35'/>
          <path d='M-9 -3h0M-9 14h0M-9 31h0M-9 48h0M9 14h0' stroke='#fff' stroke-width='15' \
          stroke-linecap='round'/>
          <circle cx='9' cy='31' r='5' fill='#59626c'/><circle cx='9' cy='48' r='5' fill='#59626c'/>
          <g font-size='12' font-weight='bold' text-anchor='middle'>
          <text x='-9' y='1'>1</text><text x='-9' y='18'>2</text><text x='-9' y='35'>3</text>
          <text x='-9' y='52'>4</text><text x='9' y='18'>5</text></g>
          """);

  public static final ComponentSymbol LCD =
      new ComponentSymbol(
          60,
          """
          <rect x='-54' y='-26' width='108' height='52' rx='3' fill='#1d7a46'/>
          <rect x='-49' y='-19' width='98' height='38' rx='2' fill='#1b1e22'/>
          <rect x='-45' y='-15' width='90' height='30' fill='#2b59d9'/>
          <g font-family='monospace' font-size='12' fill='#eaf1ff'>
          <text x='-41' y='-3'>Ready...</text><text x='-41' y='11'>Set... Go!</text></g>
          """);

  /** The same without a backpack. */
  public static final ComponentSymbol BARE_LCD = housed(Housing.LCD, LCD.height, LCD.markup);

  public static final ComponentSymbol OLED =
      new ComponentSymbol(
          80,
          """
          <rect x='-42' y='-34' width='84' height='68' rx='4' fill='#1f4f9e'/>
          <path d='M-12 -28h0M-4 -28h0M4 -28h0M12 -28h0' stroke='#e4d9b0' stroke-width='5' \
          stroke-linecap='round'/>
          <rect x='-38' y='-20' width='76' height='44' fill='#0b0d10'/>
          <path d='M-32 -10v14M32 2v14M10 -6h4' stroke='#8fe3ff' stroke-width='4'/>
          <path d='M0 -17v38' stroke='#8fe3ff' stroke-dasharray='3'/>
          """);

  public static final ComponentSymbol PANEL =
      new ComponentSymbol(
          80,
          """
          <rect x='-56' y='-36' width='112' height='72' rx='3' fill='#1d7a46'/>
          <rect x='-52' y='-30' width='104' height='60' rx='2' fill='#1b1e22'/>
          <rect x='-48' y='-25' width='96' height='50' fill='#b9cf8a'/>
          <path d='M-42 -14v16M42 2v16M12 -8h4' stroke='#25331b' stroke-width='4'/>
          <path d='M0 -22v44' stroke='#25331b' stroke-dasharray='3'/>
          """);

  private ComponentSymbol(int height, String markup) {
    this(height, markup, Housing.MODULE, "");
  }

  private static ComponentSymbol housed(Housing housing, int height, String markup) {
    return new ComponentSymbol(height, markup, housing, "");
  }

  public static ComponentSymbol led(Colour colour) {
    return new ComponentSymbol(0, LED.replace("COLOUR", rgb(colour)), Housing.LED, rgb(colour));
  }

  public static String rgb(Colour colour) {
    return switch (colour) {
      case RED -> "#f03a3a";
      case YELLOW -> "#ffd426";
      case GREEN -> "#2fc25b";
      case BLUE -> "#3584f5";
      case WHITE -> "#f2f4f7";
    };
  }

  /** Those with five bands are metal film, which is blue; those with four are beige. */
  public static ComponentSymbol of(Resistor resistor, int bandCount) {
    boolean five = bandCount == 5;
    var markup =
        new StringBuilder(
            "<rect x='-19' y='-7' width='38' height='14' rx='6' fill='%s' stroke='#8a7650'/>"
                .formatted(five ? "#9fd0ee" : "#ecd9b4"));
    int x = -12;
    for (String band : resistor.bands(bandCount)) {
      markup.append(band(x, five ? 3 : 4, band));
      x += five ? 5 : 7;
    }
    return new ComponentSymbol(0, markup + band(12, 2, five ? "brown" : "#c2a23a"));
  }

  private static String band(int x, int width, String colour) {
    return "<path d='M%s -7v14' stroke-width='%s' stroke='%s'/>"
        .formatted(x, width, colour.equals("brown") ? "#6b3e1d" : colour);
  }

  public boolean inLine() {
    return height == 0;
  }
}
