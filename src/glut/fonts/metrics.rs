//! The metrics of GLUT's fonts, as freeglut 3.4 reports and draws them.

pub struct BitmapMetrics {
    pub height: u8,
    /// The depth of the descenders, the x-height and the cap height, in pixels.
    pub levels: [u8; 3],
    /// The pixels between two letters.
    pub gap: u8,
    pub pen: [i32; 2],
    pub has_serifs: bool,
    /// Each character's advance as a digit of base 36, from the space on. A monospace font has only one.
    advances: &'static str,
}

impl BitmapMetrics {
    pub fn is_monospace(&self) -> bool {
        self.advances.len() == 1
    }

    /// A control character advances as far as a space.
    pub fn advance(&self, code: u8) -> u32 {
        let digit = self.advances.as_bytes()[usize::from(code.saturating_sub(32)) % self.advances.len()];
        char::from(digit).to_digit(36).filter(|_| code != 0).unwrap_or(0)
    }
}

/// The fonts are in the order of GLUT's numbers.
#[rustfmt::skip]
pub const BITMAP_FONTS: [BitmapMetrics; 7] = [
    // 9 by 15
    BitmapMetrics { height: 16, levels: [3, 7, 10], gap: 2, pen: [1, 1], has_serifs: false, advances: "9" },
    // 8 by 13
    BitmapMetrics { height: 14, levels: [2, 6, 9], gap: 2, pen: [1, 1], has_serifs: false, advances: "8" },
    // Times Roman 10
    BitmapMetrics { height: 14, levels: [2, 5, 7], gap: 1, pen: [1, 1], has_serifs: false, advances: "\
        234558834456373355555555553356549867766784476a876775688a8863335534545445533548555544455865542472\
        222222222222222222222222222222222355552559457494463335624345888488888897666644447877777688888865\
        44444464444444445555555655555555" },
    // Times Roman 24
    BitmapMetrics { height: 29, levels: [5, 12, 17], gap: 3, pen: [2, 1], has_serifs: true, advances: "\
        68adcji888ce7e67cccccccccc67dedbmhgghfeij8bhemiifigdgihnigf878bd7bcbcb7cd66c6kdccc8a7dbhdbaa6ad6\
        6666666666666666666666666666666668ccde6c8j8de9j89e778db6878ciiibhhhhhhlgffff8888hiiiiiieiiiiigfc\
        bbbbbbgbbbbb6666cdcccccecddddbcb" },
    // Helvetica 10
    BitmapMetrics { height: 14, levels: [2, 6, 8], gap: 1, pen: [1, 1], has_serifs: false, advances: "\
        33466983444637336666666666336566b778876883576988787758797773336635656546622528666645456865533373\
        3333333333333333333333333333333333665636394674934633356333469996777777a8777733338888888688888775\
        55555585555522226566666665555565" },
    // Helvetica 12
    BitmapMetrics { height: 16, levels: [3, 7, 9], gap: 2, pen: [1, 1], has_serifs: false, advances: "\
        43577b93445748347777777777337777c989988993787b9a8a88789b9993436737777737733639777746377967643474\
        44444444444444444444444444444444437777363b5785b4574427733457aaa7999999b98888333399aaaaa7a8888987\
        777777b7777733337777777777777777" },
    // Helvetica 18
    BitmapMetrics { height: 23, levels: [4, 10, 14], gap: 2, pen: [2, 2], has_serifs: false, advances: "\
        565aagd4667a5b55aaaaaaaaaa55abaaicdedbbed6adagdfcfcdcdeidec5559a49baba6ba4494eabbb696aaeaa9646a5\
        5555555555555555555555555555555556aaaa4a6f79b7e57a664aa45679fffacccccciebbbb6666ddfffffafddddec9\
        999999faaaaa4444babbbbbabaaaaaba" },
];

pub const STROKE_HEIGHT: f32 = 152.381;
/// The level of the descenders, the x-height and the cap height.
pub const STROKE_LEVELS: [f32; 3] = [-33.333, 66.667, 100.0];
pub const MONO_ROMAN_ADVANCE: f32 = 104.762;
/// The advance of each character, from the space on.
pub const ROMAN_ADVANCES: [f32; 96] = [
    104.762, 26.6238, 51.4352, 79.4886, 76.2067, 96.5743, 101.758, 13.62, 47.1733, 47.5333, 59.439, 97.2543,
    26.0638, 100.754, 26.4838, 82.1067, 77.0667, 66.5295, 77.6467, 77.0467, 80.1686, 77.6867, 73.8048,
    77.2267, 77.6667, 74.0648, 26.2238, 26.3038, 81.6105, 97.2543, 81.6105, 73.9029, 74.3648, 80.4905,
    83.6267, 84.4886, 85.2867, 78.1848, 78.7448, 89.7686, 89.0867, 21.3, 59.999, 79.3267, 71.3229, 97.2105,
    88.8067, 88.8305, 85.6667, 88.0905, 82.3667, 80.8267, 71.9467, 89.4867, 81.6105, 100.518, 72.3667,
    79.6505, 73.7467, 46.1133, 78.2067, 46.3933, 90.2305, 104.062, 83.5714, 66.6029, 70.4629, 68.9229,
    70.2629, 68.5229, 38.6552, 70.9829, 71.021, 28.8638, 36.2314, 62.521, 19.34, 123.962, 70.881, 71.7448,
    70.8029, 70.7429, 49.4952, 62.321, 39.3152, 71.161, 60.6029, 80.4905, 56.401, 66.0648, 61.821, 41.6295,
    23.78, 41.4695, 91.2743, 66.6667,
];
