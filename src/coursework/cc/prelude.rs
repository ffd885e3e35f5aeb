//! The lines that go before a source. On Windows a few headers bring thousands of names along. Here a source gets
//! only the headers whose names it uses, so it compiles quickly, and it keeps every name that it declares itself.

use std::sync::LazyLock;

use super::{headers, names::Names};

/// A header of the system, with the names that call for it.
struct Standard {
    /// The first is included, unless the source has one of them already.
    headers: &'static str,
    calls: &'static str,
    words: &'static str,
}

const fn standard(headers: &'static str, calls: &'static str, words: &'static str) -> Standard {
    Standard { headers, calls, words }
}

const OF_C: [Standard; 13] = [
    standard(
        "math.h cmath",
        "sqrt sin cos tan asin acos atan atan2 sinh cosh tanh pow exp log log2 log10 fabs floor ceil fmod modf round lround \
         trunc hypot cbrt fmin fmax sqrtf sinf cosf tanf asinf acosf atanf atan2f powf expf logf fabsf floorf \
         ceilf fmodf roundf hypotf fminf fmaxf",
        "M_PI M_PI_2 M_PI_4 M_E M_SQRT2 HUGE_VAL INFINITY NAN",
    ),
    standard("math.h", "isnan isinf isfinite", ""),
    standard(
        "stdlib.h",
        "abs exit rand srand malloc calloc realloc free atoi atof system qsort",
        "RAND_MAX EXIT_SUCCESS EXIT_FAILURE",
    ),
    standard(
        "stdio.h cstdio",
        "printf fprintf sprintf snprintf vsprintf scanf sscanf puts putchar getchar fopen fflush perror fopen_s sprintf_s",
        "FILE errno_t",
    ),
    standard(
        "string.h cstring",
        "strlen strcpy strncpy strcat strncat strcmp strncmp strchr strrchr strstr strtok strdup strerror memset memcpy memmove memcmp",
        "",
    ),
    standard("time.h ctime", "time clock localtime difftime", "time_t clock_t CLOCKS_PER_SEC CLK_TCK"),
    standard("ctype.h cctype", "toupper tolower isdigit isalpha isalnum isspace isupper islower", ""),
    standard("float.h cfloat", "", "FLT_MAX FLT_MIN FLT_EPSILON DBL_MAX DBL_MIN DBL_EPSILON"),
    standard(
        "limits.h climits",
        "",
        "INT_MAX INT_MIN UINT_MAX LONG_MAX SHRT_MAX USHRT_MAX UCHAR_MAX CHAR_BIT",
    ),
    standard("stdint.h cstdint", "", "uint8_t uint16_t uint32_t uint64_t"),
    standard("stdarg.h cstdarg", "va_start", ""),
    standard("unistd.h", "sleep usleep getcwd chdir", ""),
    standard("GL/glut.h GL/freeglut.h", "glutInit glutSwapBuffers glutPostRedisplay", ""),
];

const OF_CPP: [Standard; 7] = [
    standard("iostream", "", "cout cin cerr"),
    standard("string iostream", "to_string stoi stof", ""),
    standard("vector", "vector", ""),
    standard("limits", "numeric_limits", ""),
    standard("memory", "unique_ptr shared_ptr make_unique make_shared", ""),
    standard("stdexcept iostream", "runtime_error out_of_range", ""),
    standard(
        "algorithm",
        "sort stable_sort reverse find find_if count_if for_each remove_if min_element max_element",
        "",
    ),
];

/// Libraries that have some of the names of Windows.
const RIVALS: [&str; 4] = ["curses.h", "ncurses.h", "freeimage.h", "jpeglib.h"];

/// Our headers that are included where one of their names is used. They also say what these names are.
static OFFERS: LazyLock<[(&str, Names); 5]> = LazyLock::new(|| {
    ["windows.h", "glclassic/crt.h", "glclassic/min_max.h", "GL/glaux.h", "SOIL.h"]
        .map(|header| (header, Names::of(headers::text(header).as_bytes())))
});

/// Later compilers refuse what old C allows, and GCC 13 stops a function of C++ that ends without its `return`.
const LENIENCE: &str = r#"#if !defined __cplusplus && (__GNUC__ >= 14 || __clang_major__ >= 15)
#pragma GCC diagnostic warning "-Wimplicit-int"
#pragma GCC diagnostic warning "-Wimplicit-function-declaration"
#pragma GCC diagnostic warning "-Wint-conversion"
#pragma GCC diagnostic warning "-Wincompatible-pointer-types"
#elif defined __cplusplus && __GNUC__ >= 13 && !defined __OPTIMIZE__
#pragma GCC optimize "no-unreachable-traps"
#endif
"#;

/// `files` are a source and its own headers, and `included` the other headers that they name.
pub fn before(files: &[&Names], included: &[&str]) -> String {
    let declares = |name: &str| files.iter().any(|it| it.declared.contains(name));
    let uses = |name: &str| files.iter().any(|it| it.used.contains(name)) && !declares(name);
    let calls = |name: &str| files.iter().any(|it| it.called.contains(name)) && !declares(name);
    let includes = |header: &str| included.iter().any(|it| it.eq_ignore_ascii_case(header));
    let line = |header: &str| format!("#include <{header}>\n");
    let lines = |table: &[Standard]| {
        let is_missing = |row: &&Standard| {
            (row.calls.split(' ').any(calls) || row.words.split(' ').any(uses))
                && !row.headers.split(' ').any(includes)
        };
        String::from_iter(
            table.iter().filter(is_missing).filter_map(|row| row.headers.split(' ').next()).map(line),
        )
    };
    // Such a source is written for POSIX, and its macro must come before every header.
    if files.iter().flat_map(|it| &it.macros).any(|name| name.starts_with('_') && name.ends_with("_SOURCE")) {
        return LENIENCE.into();
    }
    let mut text = format!("{LENIENCE}{}#ifdef __cplusplus\n{}#endif\n", lines(&OF_C), lines(&OF_CPP));
    if files.iter().any(|it| it.needs_small_rand) && uses("rand") {
        text += &line("glclassic/rand.h");
    }

    let (mut offered, mut hide, mut restore) = (String::new(), String::new(), String::new());
    for (header, names) in OFFERS.iter() {
        // A macro would also spoil a method or a local variable.
        let is_inner =
            |name: &str| files.iter().any(|it| it.methods.contains(name) || it.variables.contains(name));
        let own = Vec::from_iter(names.declared.iter().filter(|&name| {
            declares(name) || names.macros.contains(name) && is_inner(name) && !header.contains("min_max")
        }));
        let is_wanted = match *header {
            "glclassic/min_max.h" => calls("min") || calls("max"),
            _ => {
                !RIVALS.into_iter().any(includes)
                    && names.declared.iter().any(|name| uses(name) && !own.contains(&name))
            }
        };
        if is_wanted || includes(header) && !own.is_empty() {
            offered += &line(header);
            hide.extend(
                own.iter().map(|name| format!("#undef {name}\n#define {name} glclassic_hidden_{name}\n")),
            );
            restore.extend(own.iter().map(|name| format!("#undef {name}\n")));
        }
    }
    if !hide.is_empty() {
        text += &line("glclassic/base.h");
    }
    text + &hide + &offered + &restore
}
