//! A source in an old code page, as the compiler needs it: its strings keep their bytes, and the rest is UTF-8.

use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS};

use super::tokens;

/// Replaces the second byte of a double-byte character. No token ends at this byte.
const TRAIL: u8 = 0x80;

/// The text with the second bytes of characters hidden, since those may look like a backslash.
fn masked(text: &[u8], encoding: &'static Encoding) -> Vec<u8> {
    let leads = |byte: u8| match byte {
        0xa0..=0xdf if encoding == SHIFT_JIS => false,
        _ => byte > 0x80 && [SHIFT_JIS, GBK, BIG5].contains(&encoding),
    };
    let mut is_trail = false;
    let mask = |&byte: &u8| {
        let is_hidden = is_trail && byte == b'\\';
        is_trail = !is_trail && leads(byte);
        if is_hidden { TRAIL } else { byte }
    };
    text.iter().map(mask).collect()
}

/// Converts the text, and also returns whether a string has a backslash that may be the second byte of a character.
pub fn converted(text: &[u8], encoding: &'static Encoding) -> (Vec<u8>, bool) {
    let mask = masked(text, encoding);
    let (mut out, mut done, mut is_in_doubt) = (Vec::new(), 0, false);
    let decoded = |bytes| encoding.decode_without_bom_handling(bytes).0;
    let mut before = &b""[..];
    for place in tokens::ranges(&mask) {
        let token = &mask[place.clone()];
        let is_wide = matches!(before, b"L" | b"u" | b"U");
        before = token;
        // A few characters may be too few to show the code page, and no comment is continued in such a way.
        let swallows_line = matches!(token.trim_ascii_end(), [b'/', b'/', .., 0x80..=0xff, b'\\']);
        let is_narrow = !is_wide && matches!(token, [b'"' | b'\'', _, ..] | [b'R', b'"', ..]);
        if !swallows_line && !is_narrow {
            continue;
        }
        out.extend(decoded(&text[done..place.start]).bytes());
        done = place.end;
        if is_narrow {
            for (&byte, &seen) in text[place].iter().zip(token) {
                let needs_escape = byte != seen && token[0] != b'R';
                out.extend(&[byte; 2][..1 + usize::from(needs_escape)]);
                is_in_doubt |= needs_escape;
            }
            let is_odd = |it: &[u8]| it[0] > 0x80 && it[1] == b'\\' && !b"nrt0\"'".contains(&it[2]);
            is_in_doubt |= encoding.is_single_byte() && token.windows(3).any(is_odd);
        }
    }
    out.extend(decoded(&text[done..]).bytes());
    (out, is_in_doubt)
}
