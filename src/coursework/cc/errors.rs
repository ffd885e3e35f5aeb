//! Reads the compiler's errors, to find the repairs that they call for.

use std::collections::BTreeSet;

use memchr::memmem;

use super::{names::Names, repairs::Repair};

/// One repair may uncover the need for another.
pub const MOST_ROUNDS: usize = 6;
/// How compilers say that two things have the same name.
const CLASHES: [&str; 6] =
    ["redeclared as", "conflict", "ambigu", "redefinition of", "follows non-static", "different kind of"];

/// Macros of Linux that Windows lacks, or has only on request.
const MACRO_PREFIXES: [&str; 6] = ["M_", "GL_", "INFINITY", "MAXFLOAT", "linux", "unix"];
const STREAM_COMPARISONS: &str = r"#if defined __cplusplus && !defined GLCLASSIC_STREAMS
#define GLCLASSIC_STREAMS
#include <ios>
inline bool operator==(const std::ios &stream, const void *) { return !stream; }
inline bool operator!=(const std::ios &stream, const void *) { return !!stream; }
#endif
";
/// A zero that compares with a pointer as a null pointer, and with anything else as 0.
const ZERO: &str = r"#ifndef __cplusplus
#define glclassic_zero() 0
#elif !defined GLCLASSIC_ORDER
struct glclassic_zero {};
#define GLCLASSIC_ORDER(is) \
    template <class T> constexpr bool operator is(T *pointer, glclassic_zero) { return pointer is (T *)0; } \
    template <class T> constexpr auto operator is(T value, glclassic_zero) -> decltype(value is 0) { return value is 0; }
GLCLASSIC_ORDER(<) GLCLASSIC_ORDER(<=) GLCLASSIC_ORDER(>) GLCLASSIC_ORDER(>=)
#endif
";

/// What a line of the compiler's quotes first.
pub fn quoted(line: &str) -> Option<&str> {
    line.split(['‘', '’', '\'', '`', '"']).nth(1)
}

fn is_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// The name in a declaration such as `int ns::round(double)` or `float y1 [4]`.
fn name_in(declaration: &str) -> &str {
    let start = declaration.split(['(', '[']).next().unwrap_or_default().trim_end();
    if start.contains("operator") {
        "operator"
    } else {
        start.rsplit(|it| !is_letter(it)).next().unwrap_or_default()
    }
}

/// One line of the compiler's, without the source that it shows.
struct Remark<'a> {
    is_error: bool,
    is_in_system_header: bool,
    text: &'a str,
}

/// The repairs that the errors call for.
pub fn repairs(messages: &str, files: &[&Names]) -> BTreeSet<Repair> {
    let remarks = Vec::from_iter(messages.lines().filter_map(|line| {
        let (place, text) =
            [" error: ", " note: ", " warning: "].iter().find_map(|it| line.split_once(it))?;
        let is_in_system_header = place.starts_with('/') && place.contains("/include/");
        Some(Remark { is_error: line[place.len()..].starts_with(" error"), is_in_system_header, text })
    }));
    let declares = |name: &str| files.iter().any(|it| it.declared.contains(name));
    let rename = |name: &str| Repair::Rename {
        name: name.into(),
        is_method: files.iter().any(|it| it.methods.contains(name)),
    };
    let is_own_macro = |name: &str| files.iter().any(|it| it.macros.contains(name));
    // Any other program may be a build tool's test for a header.
    let uses_gl = files
        .iter()
        .any(|it| ["glutInit", "glutCreateWindow", "glBegin"].iter().any(|name| it.used.contains(*name)));
    let mut repairs = BTreeSet::new();
    for group in remarks.chunk_by(|_, next| !next.is_error).filter(|it| it[0].is_error) {
        let (error, name) = (group[0].text, name_in(quoted(group[0].text).unwrap_or_default()));
        if group.iter().any(|it| it.is_in_system_header) {
            // Our <windows.h> has `byte` under both names.
            if CLASHES.iter().any(|it| error.contains(it)) && (declares(name) || name == "byte") {
                repairs.insert(rename(name));
            }
            // The system's macro has hit the lab's declaration, or the other way round.
            for note in group.iter().filter(|it| it.text.starts_with("in expansion of macro")) {
                let name = quoted(note.text).unwrap_or_default();
                repairs.extend(
                    (declares(name) && is_own_macro(name) == note.is_in_system_header).then(|| rename(name)),
                );
            }
        }
        if group[0].is_in_system_header {
            repairs.extend(["min", "max"].into_iter().filter(|it| is_own_macro(it)).map(rename));
        }
        let is_unknown =
            error.contains("declared") || error.contains("name a type") || error.contains("unknown type");
        if let Some(header) = error.strip_suffix(": No such file or directory").filter(|_| uses_gl) {
            repairs.insert(Repair::LeaveOut(header.into()));
        } else if is_unknown && ["glutInit", "GL_COLOR_BUFFER_BIT"].contains(&name) {
            // The lab includes GLUT only if it is on Windows or macOS.
            repairs.insert(Repair::Prepend("#include <GL/glut.h>\n"));
        } else if error.starts_with("no match for")
            && ["operator==", "operator!="].iter().any(|it| error.contains(it))
            && error.contains("stream")
        {
            repairs.insert(Repair::Prepend(STREAM_COMPARISONS));
        } else if let Some((_, member)) = error.split_once(" before ").filter(|it| it.0.contains("typename"))
        {
            repairs.insert(Repair::AddTypename(name_in(quoted(member).unwrap_or_default()).into()));
        } else if error.contains("dynamic exception specifications") {
            repairs.insert(Repair::DropThrowLists);
        } else if error.starts_with("ordered comparison of pointer with integer zero") {
            repairs.extend([Repair::Prepend(ZERO), Repair::CompareWithZero]);
        } else if error.starts_with("cannot convert") && name == "bool" {
            repairs.insert(Repair::FalseAsZero);
        } else if error.ends_with("before numeric constant") {
            let is_hit =
                |name: &&String| MACRO_PREFIXES.iter().any(|it| name.starts_with(it)) && !is_own_macro(name);
            repairs.extend(files.iter().flat_map(|it| &it.declared).filter(is_hit).map(|name| rename(name)));
        } else if error.ends_with("cannot be used as a function") && ["min", "max"].contains(&name) {
            repairs.insert(Repair::RenameVariable(name.into()));
        } else if error.contains("was not declared in this scope") {
            repairs.insert(Repair::KeepLoopVariable(name.into()));
        } else if error.contains("does not name a type") {
            repairs.insert(Repair::AddInt(name.into()));
        }
    }
    let missing = messages.lines().filter_map(|line| quoted(line.split_once("undefined reference to ")?.1));
    repairs.extend(missing.map(|name| Repair::AddStatic(name.into())));
    // The function is named after the error, or before it if it was one of several candidates.
    for (at, remark) in remarks.iter().enumerate().filter(|it| it.1.is_error) {
        if remark.text.starts_with("cannot bind non-const lvalue")
            || remark.text.starts_with("binding reference of type")
        {
            let class = name_in(quoted(remark.text).unwrap_or_default().trim_end_matches('&'));
            let after = remarks.get(at + 1).filter(|it| it.text.contains("initializing argument"));
            let before = remarks[..at].iter().rev().take(2).find(|it| it.text.starts_with("candidate"));
            let function = after.or(before).and_then(|it| quoted(it.text)).map(name_in);
            repairs.extend(function.map(|it| Repair::AddConst { function: it.into(), class: class.into() }));
        }
    }
    repairs
}

/// The first of the failed attempts' messages that has the fewest errors, so a useless repair leaves no trace.
pub fn clearest(attempts: Vec<Vec<u8>>) -> Vec<u8> {
    // The linker's failure does not count, since it shows that the repairs worked.
    let errors = |messages: &Vec<u8>| {
        memmem::find_iter(messages, b" error: ").filter(|&at| !messages[..at].ends_with(b"collect2:")).count()
    };
    attempts.into_iter().min_by_key(errors).unwrap_or_default()
}

/// The messages, without GCC's complaint that the C files of a program in C++ get our flag for C++ too.
pub fn shown(messages: &[u8]) -> Vec<u8> {
    let is_ours =
        |line: &[u8]| line.starts_with(b"cc1: warning") && memmem::find(line, b"-fpermissive").is_some();
    messages.split_inclusive(|&byte| byte == b'\n').filter(|line| !is_ours(line)).flatten().copied().collect()
}
