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
/// Commands of `cmd.exe` that only change how the console looks.
const CONSOLE_COMMANDS: [&str; 5] = ["cls", "color", "title", "mode", "chcp"];

pub fn for_linux(text: Vec<u8>) -> Vec<u8> {
    let code = tokens::code(&text);
    let has = |word: &str| code.iter().any(|it| it.text == word);
    let has_long = has("long");
    let starts_at_win_main = has("WinMain") && has("glutInit") && !has("main");
    let edits = Vec::from_iter((0..code.len()).filter_map(|at| edit(&code, at, has_long)));
    let mut text = with_int_main(tokens::edited(&text, edits));
    if starts_at_win_main {
        text.extend(b"\nint __argc; char **__argv;\n");
        text.extend(b"int main(int n, char **all) { __argc = n, __argv = all; return WinMain(0, 0, (char *)\"\", 1); }\n");
    }
    text
}

fn edit(code: &[Token], at: usize, has_long: bool) -> Option<Edit> {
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
        "long" if !near(-1).is_any("long") && near(1).is_any(FOUR_BYTES) => becomes("int"),
        "long" if !near(-1).is_any("long") && near(1).text == "int" && near(2).is_any(FOUR_BYTES) => {
            becomes("")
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
