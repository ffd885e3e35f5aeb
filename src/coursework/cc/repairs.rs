//! Changes that let a lab from Visual C++ compile, but that could spoil another. So each is made only after the
//! compiler has reported the error that it cures.

use memchr::memmem;

use super::tokens::{self, Edit, Token};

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
    /// C++17 has no `void load() throw(Error)`, and Visual C++ ignores the list.
    DropThrowLists,
    /// `pointer > 0`
    CompareWithZero,
    /// `const N = 5;`
    AddInt(String),
    /// Visual C++ passes a temporary to a parameter such as `Vector &`.
    AddConst { function: String, class: String },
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
            Self::DropThrowLists if token.text == "throw" && is_call && near(2).text != ")" => {
                // `if (failed) throw(error);` stays.
                let mut depth = 0;
                let opening = code[..at].iter().rposition(|it| {
                    depth += i32::from(it.text == ")") - i32::from(it.text == "(");
                    depth == 0
                })?;
                if !near(-1).is_any(") const") || tokens::at(code, opening, -1).is_any("if for while") {
                    return None;
                }
                let list = token.start..code[at..].iter().find(|it| it.text == ")")?.range().end;
                let lines = "\n".repeat(memmem::find_iter(&text[list.clone()], b"\n").count());
                return Some((list, format!("noexcept(false){lines}")));
            }
            Self::CompareWithZero if token.is_any("0 NULL") && !token.is_in_directive => {
                let sign = if near(-1).text == "=" { -2 } else { -1 };
                // The tokens of `<<`, and of `vector<int> = 0`, look alike.
                let is_order = near(sign).is_any("< >")
                    && !near(sign - 1).is_any("< >")
                    && (sign == -1 || near(-2).range().end == near(-1).start);
                (is_order && near(1).is_any(") ; & | ?")).then(|| "glclassic_zero()".into())?
            }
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
