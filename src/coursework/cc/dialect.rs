//! What only Visual C++ accepts, or what means something else on Windows, rewritten for Linux. No line moves.

use super::{
    tokens::{self, Edit, Token},
    void_main::with_int_main,
};

/// The names that are `long` on Windows, and must have 4 bytes for a BMP file to be read.
const FOUR_BYTES: &str = "DWORD LONG ULONG bfSize bfOffBits bfReserved biSize biWidth biHeight biCompression biSizeImage \
                          biXPelsPerMeter biYPelsPerMeter biClrUsed biClrImportant";
/// The library of GCC has these only outside `std`.
const FLOAT_CALLS: &str =
    "sqrtf sinf cosf tanf asinf acosf atanf atan2f powf expf logf log10f fabsf floorf ceilf fmodf";
const FONTS: &str = "STROKE_ROMAN STROKE_MONO_ROMAN BITMAP_9_BY_15 BITMAP_8_BY_13 BITMAP_TIMES_ROMAN_10 \
                     BITMAP_TIMES_ROMAN_24 BITMAP_HELVETICA_10 BITMAP_HELVETICA_12 BITMAP_HELVETICA_18";
/// Commands of `cmd.exe` that only change how the console looks.
const CONSOLE_COMMANDS: [&str; 5] = ["cls", "color", "title", "mode", "chcp"];

pub fn for_linux(text: Vec<u8>) -> Vec<u8> {
    let code = tokens::code(&text);
    let has = |word: &str| code.iter().any(|it| it.text == word);
    let (has_long, is_packed) = (has("long"), code.iter().any(|it| it.is_in_directive && it.text == "pack"));
    let starts_at_win_main = has("WinMain") && has("glutInit") && !has("main");
    let edits = Vec::from_iter((0..code.len()).filter_map(|at| edit(&code, at, has_long, is_packed)));
    let mut text = with_int_main(tokens::edited(&text, edits));
    if starts_at_win_main {
        text.extend(b"\nint main(int n, char **all) { __argc = n, __argv = all; return WinMain(0, 0, (char *)\"\", 1); }\n");
    }
    text
}

fn edit(code: &[Token], at: usize, has_long: bool, is_packed: bool) -> Option<Edit> {
    let near = |offset| tokens::at(code, at, offset);
    let becomes = |new: &str| Some((near(0).range(), new.to_owned()));
    match near(0).text {
        "_tmain" | "wmain" => becomes("main"),
        // Code that was pasted from a web page.
        "\u{a0}" => becomes(" "),
        "static" | "extern" | "const" if declares_only_a_type(&code[at + 1..]) => becomes(""),
        "std" if near(1).text == "::" && near(2).is_any(FLOAT_CALLS) && near(-1).text != "using" => {
            becomes("")
        }
        "unsigned" if near(1).is_any("char short int long") && near(2).text == "(" => {
            let is_value = near(-1).is_any("= + - * / return ?")
                || near(-1).is_any("( ,") && !near(3).is_any("* & )") && !near(4).is_word();
            (is_value && near(3).text != "*")
                .then(|| (near(0).start..near(1).range().end, format!("(unsigned {})", near(1).text)))
        }
        "long" if near(-1).text != "long" && !near(1).is_any("long double") => {
            let has_int = near(1).text == "int";
            let needs_four = near(1 + isize::from(has_int)).is_any(FOUR_BYTES)
                || is_packed && is_in_plain_struct(&code[..at]);
            becomes(if has_int { "" } else { "int" }).filter(|_| needs_four)
        }
        "sizeof" if near(1).is_word() && near(2).is_any(") , ; * + - / =") => {
            Some((near(1).range(), format!("({})", near(1).text)))
        }
        // A font is a number on Windows, so C can store it in a global. Our GLUT knows these numbers too.
        font if font.starts_with("GLUT_")
            && [near(-3).text, near(-2).text, near(-1).text] == ["(", "int", ")"] =>
        {
            becomes(&FONTS.split(' ').position(|it| *it == font["GLUT_".len()..])?.to_string())
        }
        "fread" if has_long && near(1).text == "(" && near(2).text == "&" && !near(-1).is_any(". -> ::") => {
            becomes("glclassic_fread")
        }
        literal if [near(-2).text, near(-1).text, near(1).text] == ["system", "(", ")"] => {
            match &*literal.strip_prefix('"')?.split([' ', '"', '>']).next()?.to_lowercase() {
                "pause" => becomes("\"[ ! -t 0 ] || read line\""),
                command if CONSOLE_COMMANDS.contains(&command) => becomes("\":\""),
                _ => None,
            }
        }
        _ => None,
    }
}

/// Whether the code starts like `enum slot { FIRST };`.
fn declares_only_a_type(code: &[Token]) -> bool {
    let opening = code.iter().take(4).position(|it| !it.is_word()).filter(|&at| code[at].text == "{");
    code.first().is_some_and(|it| it.is_any("enum struct class"))
        && opening.is_some_and(|at| tokens::at(code, tokens::closing(code, at), 1).text == ";")
}

/// Whether the code ends in a struct that has had only data so far.
fn is_in_plain_struct(code: &[Token]) -> bool {
    let last = code.iter().rposition(|it| it.is_any("{ } ( )")).unwrap_or(0);
    tokens::at(code, last, 0).text == "{"
        && [-1, -2].iter().any(|&offset| tokens::at(code, last, offset).text == "struct")
}
