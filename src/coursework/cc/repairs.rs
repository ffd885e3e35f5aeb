//! Changes that let a lab from Visual C++ compile, but that could spoil another. So each is made only after the
//! compiler has reported the error that it cures.

use std::collections::BTreeSet;

use memchr::memmem;

use super::{
    names::Names,
    tokens::{self, Edit, Token},
};

/// One repair may uncover the need for another.
pub const MOST_ROUNDS: usize = 6;
/// How compilers say that two things have the same name.
const CLASHES: [&str; 8] = [
    "redeclared as",
    "conflict",
    "ambigu",
    "redefinition of",
    "follows non-static",
    "passed ",
    "requires ",
    "different kind of",
];

/// Macros of Linux that Windows lacks, or has only on request.
const MACRO_PREFIXES: [&str; 6] = ["M_", "GL_", "INFINITY", "MAXFLOAT", "linux", "unix"];
const STREAM_COMPARISONS: &str = "#ifndef GLCLASSIC_STREAMS\n#define GLCLASSIC_STREAMS\n#include <ios>\n\
    inline bool operator==(const std::ios &stream, const void *) { return !stream; }\n\
    inline bool operator!=(const std::ios &stream, const void *) { return !!stream; }\n#endif\n";

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Repair {
    /// The lab's name is also one of Linux, such as `y1`, or of `std`, such as `size`.
    Rename { name: String, is_method: bool },
    /// In `float max = max(a, b)`, Windows has a macro.
    RenameVariable(String),
    /// In Visual C++ 6, a loop's variable outlives the loop.
    KeepLoopVariable(String),
    /// A header that Linux lacks may be one that the lab does not need.
    LeaveOut(String),
    /// Visual C++ needs no `typename` before a member such as `iterator`.
    AddTypename(String),
    /// In standard C, a function that is only `inline` has no body to link.
    AddStatic(String),
    /// Lines for the start of each file.
    Prepend(&'static str),
    /// Before C++11, `false` is also a null pointer.
    FalseAsZero,
    /// `const N = 5;`
    AddInt(String),
    /// Visual C++ passes a temporary to a parameter such as `Vector &`.
    AddConst { function: String, class: String },
}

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
pub fn wanted(messages: &str, files: &[&Names]) -> BTreeSet<Repair> {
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
            for note in group.iter().filter(|it| it.text.starts_with("in ") && it.text.contains(" of macro "))
            {
                let name = quoted(note.text).unwrap_or_default();

                let is_in_system_header =
                    if note.text.contains("expansion") { note } else { &group[0] }.is_in_system_header;
                repairs.extend(
                    (declares(name) && is_own_macro(name) == is_in_system_header).then(|| rename(name)),
                );
            }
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

impl Repair {
    pub fn applied(&self, text: &[u8]) -> Vec<u8> {
        match self {
            Self::Prepend(lines) if memmem::find(text, lines.as_bytes()) != Some(0) => {
                return [lines.as_bytes(), text].concat();
            }
            Self::LeaveOut(header) => {
                let includes = [format!("#include <{header}>"), format!("#include \"{header}\"")];
                let found = |line: &String| {
                    Vec::from_iter(memmem::find_iter(text, line).map(|at| at..at + line.len()))
                };
                let warning = format!("#warning \"{header} is missing, and is left out\"");
                let mut edits =
                    Vec::from_iter(includes.iter().flat_map(found).map(|place| (place, warning.clone())));
                edits.sort_by_key(|it| it.0.start);
                return tokens::edited(text, edits);
            }
            _ => {}
        }
        let code = tokens::code(text);
        tokens::edited(text, (0..code.len()).filter_map(|at| self.edit(text, &code, at)).collect())
    }

    fn edit(&self, text: &[u8], code: &[Token], at: usize) -> Option<Edit> {
        let near = |offset| tokens::at(code, at, offset);
        let (token, is_call) = (near(0), near(1).text == "(");
        let is_of_std = near(-1).text == "::" && near(-2).is_any("std >");
        let starts_statement = near(-1).is_any("; { }") || near(-1).is_in_directive;
        let new = match self {
            Self::Rename { name, is_method } if token.text == name && !is_of_std => {
                // `list.size()` stays.
                (*is_method || !is_call || !near(-1).is_any(". ->")).then(|| format!("{name}_"))?
            }
            Self::AddStatic(name)
                if token.is_any("inline __inline _inline")
                    && starts_statement
                    && near(1).text != "static" =>
            {
                (2..6).any(|offset| near(offset).text == name).then(|| format!("static {}", token.text))?
            }
            Self::AddTypename(member) if (starts_statement || near(-1).text == "(") && token.is_word() => {
                let is_type = !token.is_any("typename typedef using return const") && near(1).is_any(":: <");
                let head = Vec::from_iter(
                    code[at..].iter().take_while(|it| !it.is_any("; ( = {")).map(|it| it.text),
                );
                (is_type && head.windows(2).any(|it| it == ["::", member]))
                    .then(|| format!("typename {}", token.text))?
            }
            Self::FalseAsZero if token.text == "false" && near(-1).is_any("return =") => "0".into(),
            Self::RenameVariable(name) if token.text == name && !is_call => format!("{name}_"),
            Self::AddInt(name)
                if token.is_any("const static extern")
                    && near(1).text == name
                    && near(2).is_any("= , ; [") =>
            {
                format!("{} int", token.text)
            }
            Self::KeepLoopVariable(name) if token.text == "for" && starts_statement => {
                let end = at + code[at..].iter().position(|it| it.text == ";")?;
                let declares = |code: &[Token]| {
                    code.windows(2)
                        .any(|it| it[0].is_word() && it[1].text == name && !it[0].is_any("return else"))
                };
                // Only the last such loop of a block needs it, and a second declaration would be an error.
                let mut depth = 0;
                let rest = code[end..].iter().map_while(|it| {
                    depth += i32::from(it.text == "{") - i32::from(it.text == "}");
                    (depth >= 0).then_some((depth, *it))
                });
                let rest = Vec::from_iter(rest.filter(|it| it.0 == 0).map(|it| it.1));
                if !declares(&code[at..end]) || declares(&rest) {
                    return None;
                }
                let declaration = str::from_utf8(&text[near(1).range().end..code[end].start]).ok()?;
                return Some((token.start..code[end].start, format!("{declaration}; for (")));
            }
            Self::AddConst { function, class }
                if token.text == class && near(1).text == "&" && near(-1).is_any("( ,") =>
            {
                let opening = code[..at].iter().rposition(|it| it.text == "(")?;
                let head = code[..opening].iter().rev().take_while(|it| !it.is_any("; { }")).take(4);
                head.into_iter().find(|it| it.is_word()).filter(|it| it.text == function)?;
                format!("const {class}")
            }
            _ => return None,
        };
        Some((token.range(), new))
    }
}
