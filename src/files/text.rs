//! The one place where bytes become text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::*;

/// The encodings that chardetng chooses from.
static CODE_PAGES: [&Encoding; 24] = [
    GBK,
    WINDOWS_1252,
    SHIFT_JIS,
    BIG5,
    EUC_KR,
    EUC_JP,
    WINDOWS_1250,
    WINDOWS_1251,
    WINDOWS_1253,
    WINDOWS_1254,
    WINDOWS_1255,
    WINDOWS_1256,
    WINDOWS_1257,
    WINDOWS_1258,
    WINDOWS_874,
    ISO_8859_2,
    ISO_8859_4,
    ISO_8859_5,
    ISO_8859_6,
    ISO_8859_7,
    ISO_8859_8,
    ISO_8859_13,
    KOI8_U,
    IBM866,
];

/// The encoding of a whole file: that of its byte order mark, or UTF-8 if that fits, or else chardetng's answer.
pub fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, _)), _) => encoding,
        // No other encoding has a zero byte in a character.
        (None, [1..=255, 0, ..]) => UTF_16LE,
        (None, [0, 1..=255, ..]) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            // The detector is slow, and the millions of lines of numbers in a model tell it nothing.
            let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
            lines.for_each(|line| _ = detector.feed(line, false));
            detector.feed(b"", true);
            detector.guess(None, Utf8Detection::Deny)
        }
    }
}

/// The text of a whole file, without its byte order mark.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_of(bytes).decode_with_bom_removal(bytes).0
}

/// Every text that the bytes can stand for, starting with that of [`decode`]. A name is too short to show its
/// encoding, so this is for finding it among names that are known, such as those in a folder or a menu.
pub fn readings(bytes: &[u8]) -> impl Iterator<Item = Cow<'_, str>> {
    let others = if bytes.is_ascii() { &[][..] } else { &CODE_PAGES[..] };
    let others = others.iter().filter_map(|it| it.decode_without_bom_handling_and_without_replacement(bytes));
    [decode(bytes)].into_iter().chain(others)
}
