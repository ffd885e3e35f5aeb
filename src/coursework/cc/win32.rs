//! Says why a program that uses more of Windows does not build.

const HEADERS: &str = "afxwin.h atlimage.h atlstr.h commctrl.h commdlg.h conio.h crtdbg.h d3d9.h d3d11.h direct.h \
    dos.h easyx.h gdiplus.h glaux.h graphics.h io.h mmsystem.h process.h sdkddkver.h shellapi.h tchar.h wglew.h \
    wglext.h winbase.h windef.h windowsx.h winsock.h winsock2.h winuser.h wtypes.h";
const NAMES: &str = "BITMAP Beep ChoosePixelFormat CreateThread CreateWindow CreateWindowEx GetAsyncKeyState \
    GetCursorPos GetDC GetKeyState GetSystemMetrics GetTickCount HANDLE HBITMAP HDC HFONT HGLRC HINSTANCE HWND \
    LARGE_INTEGER LPARAM LRESULT LoadImage MSG MessageBox MessageBoxA MessageBoxW OutputDebugString \
    PIXELFORMATDESCRIPTOR POINT PlaySound QueryPerformanceCounter QueryPerformanceFrequency RECT SetCursorPos \
    ShowCursor Sleep SwapBuffers TCHAR TEXT WNDCLASS WPARAM ZeroMemory _T _getch _itoa _tmain timeGetTime \
    COLORREF __int64 boolean byte max min";
/// What Windows' own GLUT brings along, and our `<windows.h>` has.
const OFFERED: &str = "APIENTRY BITMAPFILEHEADER BITMAPINFOHEADER BOOL BYTE CALLBACK DWORD UINT WORD";
const PREFIXES: [&str; 9] = ["wgl", "auxDIB", "AUX_", "MB_", "PFD_", "SND_", "VK_", "WM_", "WS_"];
/// How GCC, Clang and their linkers say that a name is unknown.
const COMPLAINTS: [&str; 6] = [
    "declared",
    "unknown type",
    "name a type",
    "implicit declaration",
    "undefined reference",
    "undefined symbol",
];

const OFFER: &str = "Of Windows there are only the basic types and BMP structs of <windows.h>, fopen_s, sprintf_s \
                     and wglGetProcAddress; use GLUT or standard C instead";

/// The first thing that a line of the compiler's quotes.
fn quoted(line: &str) -> Option<&str> {
    line.split(['‘', '’', '\'', '`']).nth(1)
}

fn is_of_windows(name: &str) -> bool {
    NAMES.split(' ').any(|known| known == name)
        || PREFIXES.iter().any(|prefix| name.starts_with(prefix))
        || name.ends_with("_s")
            && ["str", "mem", "wcs", "scanf", "printf", "read", "time"].iter().any(|it| name.contains(it))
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
    if let Some(name) =
        unknown.clone().find(|name| !has_windows_h && OFFERED.split(' ').any(|it| it == *name))
    {
        return Some(format!(
            "`{name}` belongs to Windows (Win32); add `#include <windows.h>`, which has it here too"
        ));
    }
    // Win32 has too many names to list, but all of them start with a capital.
    let mut suspects = unknown.filter(|name| name.starts_with(char::is_uppercase) && !name.starts_with("GL"));
    let name = suspects.next().filter(|_| has_windows_h)?;
    Some(format!("if `{name}` belongs to Windows (Win32), Linux does not have it. {OFFER}"))
}
