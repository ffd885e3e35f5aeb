//! The preprocessor: GLSL 1.20, section 3.3.
//!
//! glsl-lang has one too, but it leaves the inner call of `MAX(MAX(a, b), c)` unexpanded, and nothing can
//! stop it in a macro that grows exponentially.

mod condition;
mod macros;

use condition::Arithmetic;
use macros::{Macros, number};

use super::{
    source::{Checked, Mistake, Numbering, Source, Span},
    token::{Kind, Token, tokens},
};

const TEXTURE_LOD: &str = "GL_ARB_shader_texture_lod";
/// The first two only lift a ban, and need not be asked for.
const EXTENSIONS: [&str; 3] = ["GL_ARB_texture_rectangle", "GL_ARB_draw_buffers", TEXTURE_LOD];

/// The language that the directives ask for.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Language {
    /// GLSL 1.20, and not 1.10.
    pub is_120: bool,
    pub texture_lod: bool,
    pub all_invariant: bool,
}

/// An `#if` that has not ended.
struct Conditional {
    at: Span,
    active: bool,
    /// No later branch can be active.
    settled: bool,
    had_else: bool,
}

struct Preprocessor<'a> {
    source: &'a mut Source,
    warnings: &'a mut Vec<Mistake>,
    macros: Macros,
    open: Vec<Conditional>,
    language: Language,
}

pub(super) fn preprocess(
    source: &mut Source,
    warnings: &mut Vec<Mistake>,
) -> Checked<(Vec<Token>, Language)> {
    let all = tokens(&source.text)?;
    let mut macros = Macros::default();
    macros.version = 110;
    EXTENSIONS.into_iter().for_each(|name| macros.predefine(name));
    let mut state =
        Preprocessor { source, warnings, macros, open: Vec::new(), language: Language::default() };

    // A macro's arguments may span lines, so code is expanded from one directive to the next.
    let (mut output, mut code, mut first) = (Vec::new(), Vec::new(), true);
    for whole_line in all.split_inclusive(|token| token.kind == Kind::LineEnd) {
        let last = &whole_line[whole_line.len() - 1];
        let (line, end) =
            (&whole_line[..whole_line.len() - usize::from(last.kind == Kind::LineEnd)], last.span.end);
        match line {
            [hash] if hash.is("#") => {}
            [hash, name, rest @ ..] if hash.is("#") => {
                output.extend(state.macros.expand(&std::mem::take(&mut code), state.source)?);
                state.directive(Directive {
                    name: &name.text,
                    at: hash.span.to(name.span),
                    rest,
                    end,
                    first,
                })?;
            }
            _ if state.is_active() => code.extend_from_slice(line),
            _ => {}
        }
        first &= line.is_empty();
    }
    if let Some(conditional) = state.open.last() {
        refuse!(conditional.at, "this is never closed", "add `#endif`");
    }
    output.extend(state.macros.expand(&code, state.source)?);
    Ok((output, state.language))
}

#[derive(Clone, Copy)]
struct Directive<'a> {
    name: &'a str,
    at: Span,
    rest: &'a [Token],
    /// Where the next line starts.
    end: usize,
    /// Whether only comments come before it.
    first: bool,
}

impl<'a> Directive<'a> {
    fn macro_name(self) -> Checked<&'a Token> {
        let name = self.name;
        match self.rest {
            [word @ Token { kind: Kind::Word, .. }, ..] => Ok(word),
            _ => refuse!(self.at, "`#{name}` needs the name of a macro"),
        }
    }

    fn lone_macro_name(self) -> Checked<&'a Token> {
        let name = self.macro_name()?;
        self.ends_before(&self.rest[1..])?;
        Ok(name)
    }

    fn ends_before(self, rest: &[Token]) -> Checked {
        let name = self.name;
        rest.first().map_or(Ok(()), |extra| refuse!(extra.span, "`#{name}` should end before this"))
    }
}

impl Preprocessor<'_> {
    fn is_active(&self) -> bool {
        self.open.last().is_none_or(|conditional| conditional.active)
    }

    fn directive(&mut self, directive: Directive) -> Checked {
        let Directive { name, at, rest, .. } = directive;
        match name {
            "if" | "ifdef" | "ifndef" => {
                let reached = self.is_active();
                let active = reached && self.holds(directive)?;
                self.open.push(Conditional { at, active, settled: active || !reached, had_else: false });
            }
            "elif" | "else" | "endif" => {
                let Some(before) = self.open.pop() else { refuse!(at, "this `#{name}` has no `#if`") };
                if name != "endif" {
                    require!(!before.had_else, at, "this `#{name}` comes after `#else`");
                    let active = !before.settled && (name == "else" || self.holds(directive)?);
                    let (settled, had_else) = (before.settled || active, name == "else");
                    self.open.push(Conditional { active, settled, had_else, ..before });
                }
            }
            _ if !self.is_active() => {}
            "define" => self.macros.define(directive.macro_name()?, &rest[1..])?,
            "undef" => self.macros.undefine(directive.lone_macro_name()?)?,
            "version" => self.version(directive)?,
            "extension" => self.extension(directive)?,
            "line" => self.line(directive)?,
            "pragma" => {
                let words = rest.iter().map(|token| token.text.as_str());
                self.language.all_invariant |= words.eq(["STDGL", "invariant", "(", "all", ")"]);
            }
            "error" => return Err(at.mistake(self.source.text[at.start..directive.end].trim_end())),
            "include" => refuse!(at, "GLSL has no `#include`", "attach each file as a shader of its own"),
            _ => refuse!(at, "there is no directive `#{name}`"),
        }
        Ok(())
    }

    fn holds(&mut self, directive: Directive) -> Checked<bool> {
        if let "ifdef" | "ifndef" = directive.name {
            return Ok(
                self.macros.is_defined(&directive.lone_macro_name()?.text) == (directive.name == "ifdef")
            );
        }
        let (mut resolved, mut rest) = (Vec::new(), directive.rest);
        while let Some(token) = rest.split_off_first() {
            if !token.is("defined") {
                resolved.push(token.clone());
                continue;
            }
            let name;
            (name, rest) = match rest {
                [name, rest @ ..] if name.kind == Kind::Word => (name, rest),
                [open, name, close, rest @ ..] if open.is("(") && close.is(")") => (name, rest),
                _ => refuse!(token.span, "`defined` needs the name of a macro"),
            };
            resolved.push(number(u8::from(self.macros.is_defined(&name.text)), token.span));
        }
        let expanded = self.macros.expand(&resolved, self.source)?;
        let mut arithmetic = Arithmetic { rest: &expanded, directive: directive.at };
        let value = arithmetic.value()?;
        directive.ends_before(arithmetic.rest)?;
        Ok(value != 0)
    }

    fn version(&mut self, directive: Directive) -> Checked {
        require!(directive.first, directive.at, "`#version` must come before anything but comments");
        let [Token { text, span, .. }, rest @ ..] = directive.rest else {
            refuse!(directive.at, "`#version` needs a number", "write `#version 120`");
        };
        self.macros.version = match text.as_str() {
            "110" => 110,
            "120" => 120,
            _ => refuse!(
                span,
                "GLSL {text} is not a language of OpenGL 2.1",
                "write `#version 110` or `#version 120`"
            ),
        };
        self.language.is_120 = self.macros.version == 120;
        directive.ends_before(rest)
    }

    fn extension(&mut self, directive: Directive) -> Checked {
        let (name, behavior) = match directive.rest {
            [name, colon, behavior] if colon.is(":") => (name, behavior),
            _ => refuse!(directive.at, "this takes the form `#extension NAME : enable`"),
        };
        let (text, known) = (&name.text, EXTENSIONS.contains(&name.text.as_str()) || name.is("all"));
        match behavior.text.as_str() {
            "require" | "enable" if name.is("all") => {
                refuse!(behavior.span, "`all` takes `warn` or `disable`")
            }
            "require" if !known => refuse!(name.span, "the extension `{text}` is not supported"),
            "require" | "enable" | "warn" | "disable" => {}
            other => refuse!(behavior.span, "`{other}` is none of `require`, `enable`, `warn` and `disable`"),
        }
        if !known {
            self.warnings.push(*name.span.mistake(format_args!("the extension `{text}` is not supported")));
        } else if name.is(TEXTURE_LOD) || name.is("all") {
            self.language.texture_lod = !behavior.is("disable");
        }
        Ok(())
    }

    fn line(&mut self, directive: Directive) -> Checked {
        let expanded = self.macros.expand(directive.rest, self.source)?;
        let mut arithmetic = Arithmetic { rest: &expanded, directive: directive.at };
        // Before GLSL 3.30 the number is that of the directive's own line.
        let line = i64::from(arithmetic.value()? as i32) + 1;
        let string = match arithmetic.rest {
            [] => self.source.numbering(directive.at.start).string,
            _ => arithmetic.value()?,
        };
        self.source.renumber(Numbering { offset: directive.end, line, string });
        directive.ends_before(arithmetic.rest)
    }
}
