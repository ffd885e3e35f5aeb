//! Says why a program that uses more of Windows does not build.

use super::errors::quoted;

const HEADERS: &str = "afxwin.h atlimage.h atlstr.h commctrl.h commdlg.h d3d9.h d3d11.h easyx.h gdiplus.h graphics.h \
    winsock.h winsock2.h";
const NAMES: &str = "ChoosePixelFormat CreateThread CreateWindow CreateWindowEx LPARAM LRESULT MSG PIXELFORMATDESCRIPTOR \
    WNDCLASS WPARAM _beginthread";
const PREFIXES: [&str; 6] = ["wgl", "AUX_", "MCI_", "PFD_", "WM_", "WS_"];
/// How GCC, Clang and their linkers say that a name is unknown.
const COMPLAINTS: [&str; 6] = [
    "declared",
    "unknown type",
    "name a type",
    "implicit declaration",
    "undefined reference",
    "undefined symbol",
];

const OFFER: &str =
    "Of Windows there are only the small calls that GLUT labs make; use GLUT or standard C instead";

fn is_of_windows(name: &str) -> bool {
    NAMES.split(' ').any(|known| known == name) || PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}

/// Returns a line of advice if the compiler's messages show that the program uses Win32.
pub fn explain(messages: &[u8], has_windows_h: bool) -> Option<String> {
    // The compiler's own words are UTF-8, and the lines that it shows of a source may not be.
    let messages = String::from_iter(messages.utf8_chunks().map(|chunk| chunk.valid()));
    let errors = || messages.lines().filter(|line| line.contains("error: ") || line.contains("undefined "));
    let words = errors()
        .filter_map(|line| line.split_once("fatal error: "))
        .flat_map(|(_, rest)| rest.split([' ', ':', '/', '\'']));
    let header = words.clone().find(|word| HEADERS.split(' ').any(|known| known.eq_ignore_ascii_case(word)));
    let unknown = errors().filter(|line| COMPLAINTS.iter().any(|it| line.contains(it))).filter_map(quoted);
    if let Some(name) = header.or_else(|| unknown.clone().find(|name| is_of_windows(name))) {
        return Some(format!("`{name}` belongs to Windows (Win32), which Linux does not have. {OFFER}"));
    }
    // Win32 has too many names to list, but all of them start with a capital.
    let mut suspects = unknown.filter(|name| name.starts_with(char::is_uppercase) && !name.starts_with("GL"));
    let name = suspects.next().filter(|_| has_windows_h)?;
    Some(format!("if `{name}` belongs to Windows (Win32), Linux does not have it. {OFFER}"))
}
