//! What each token means in GLSL 1.10 and 1.20, as glsl-lang's parser wants to be told.
//!
//! That parser knows GLSL 4.60. It gets only the keywords of the old language, so `sample` and `flat` stay
//! names, and the newer constructs cannot come up. Types reach it as names, for the checker to resolve.

use glsl_lang::lexer::Token as Lexeme;

use super::{
    preprocess::Language,
    source::{Checked, Mistake},
    token::{Kind, Token},
    types::Type,
};
use crate::types::limits::NAME_LENGTH;

const RESERVED: [&str; 41] = [
    "asm",
    "class",
    "union",
    "enum",
    "typedef",
    "template",
    "this",
    "packed",
    "goto",
    "switch",
    "default",
    "inline",
    "noinline",
    "volatile",
    "public",
    "static",
    "extern",
    "external",
    "interface",
    "long",
    "short",
    "double",
    "half",
    "fixed",
    "unsigned",
    "input",
    "output",
    "hvec2",
    "hvec3",
    "hvec4",
    "dvec2",
    "dvec3",
    "dvec4",
    "fvec2",
    "fvec3",
    "fvec4",
    "sampler3DRect",
    "sizeof",
    "cast",
    "namespace",
    "using",
];
pub(super) const PRECISIONS: [&str; 4] = ["lowp", "mediump", "highp", "precision"];
pub(super) const NO_PRECISIONS: &str =
    "precisions belong to OpenGL ES: remove this, or put it under `#ifdef GL_ES`";
pub(super) const NEEDS_120: &str = "start the shader with `#version 120`";

pub(super) fn lexeme(token: &Token, language: Language) -> Checked<Lexeme> {
    match token.kind {
        Kind::Word => word(token, language),
        Kind::Number => number(token),
        Kind::Sign | Kind::LineEnd => sign(token),
    }
}

fn word(Token { text, span, .. }: &Token, language: Language) -> Checked<Lexeme> {
    require!(text.len() <= NAME_LENGTH, span, "this name is past the limit of {NAME_LENGTH} characters");
    Ok(match text.as_str() {
        "attribute" => Lexeme::Attribute,
        "const" => Lexeme::Const,
        "uniform" => Lexeme::Uniform,
        "varying" => Lexeme::Varying,
        "centroid" if language.is_120 => Lexeme::Centroid,
        "invariant" if language.is_120 => Lexeme::Invariant,
        "in" => Lexeme::In,
        "out" => Lexeme::Out,
        "inout" => Lexeme::InOut,
        "break" => Lexeme::Break,
        "continue" => Lexeme::Continue,
        "do" => Lexeme::Do,
        "for" => Lexeme::For,
        "while" => Lexeme::While,
        "if" => Lexeme::If,
        "else" => Lexeme::Else,
        "discard" => Lexeme::Discard,
        "return" => Lexeme::Return,
        "struct" => Lexeme::Struct,
        "void" => Lexeme::Void,
        "true" | "false" => Lexeme::BoolConstant(text == "true"),
        "switch" => refuse!(span, "GLSL 1.20 has no `switch`", "use `if` and `else`"),
        "double" | "half" => {
            refuse!(span, "`{text}` is a reserved word", "use `float`, or choose another name")
        }
        name if RESERVED.contains(&name) => {
            refuse!(span, "`{text}` is a reserved word", "remove it, or choose another name")
        }
        name if language.is_120 && PRECISIONS.contains(&name) => {
            refuse!(span, "`{text}` is a reserved word", "{NO_PRECISIONS}")
        }
        name if Type::named(name, language.is_120).is_some() => Lexeme::TypeName(text.clone()),
        _ => Lexeme::Identifier(text.clone()),
    })
}

/// Warns of a suffix `f` in GLSL 1.10. It is no error, because drivers accept it and old shaders are full of it.
pub(super) fn early_suffix(tokens: &[Token], language: Language) -> Option<Box<Mistake>> {
    let has_suffix =
        |it: &&Token| it.kind == Kind::Number && it.text.ends_with(['f', 'F']) && it.integer().is_none();
    let first = tokens.iter().find(has_suffix).filter(|_| !language.is_120)?;
    Some(first.span.mistake("GLSL 1.10 has no suffix `f`").hint(format_args!("remove it, or {NEEDS_120}")))
}

fn number(token: &Token) -> Checked<Lexeme> {
    let Token { text, span, .. } = token;
    if let Some(value) = token.integer() {
        return Ok(Lexeme::IntConstant(value as i32));
    }
    let digits = text.strip_suffix(['f', 'F']).unwrap_or(text);
    match digits.parse() {
        Ok(value) if digits.contains(['.', 'e', 'E']) => Ok(Lexeme::FloatConstant(value)),
        Ok(_) if digits != text => refuse!(span, "`{text}` is not a number", "write `{digits}.0`"),
        Ok(_) if text.starts_with('0') => refuse!(span, "`{text}` starts with 0, but is no octal `int`"),
        Ok(_) => refuse!(span, "`{text}` is too large for an `int`", "write `{text}.0`"),
        Err(_) => refuse!(span, "`{text}` is not a number"),
    }
}

fn sign(Token { text, span, .. }: &Token) -> Checked<Lexeme> {
    Ok(match text.as_str() {
        "(" => Lexeme::LeftParen,
        ")" => Lexeme::RightParen,
        "[" => Lexeme::LeftBracket,
        "]" => Lexeme::RightBracket,
        "{" => Lexeme::LeftBrace,
        "}" => Lexeme::RightBrace,
        "." => Lexeme::Dot,
        "," => Lexeme::Comma,
        ":" => Lexeme::Colon,
        ";" => Lexeme::Semicolon,
        "?" => Lexeme::Question,
        "!" => Lexeme::Bang,
        "+" => Lexeme::Plus,
        "-" => Lexeme::Dash,
        "*" => Lexeme::Star,
        "/" => Lexeme::Slash,
        "<" => Lexeme::LeftAngle,
        ">" => Lexeme::RightAngle,
        "=" => Lexeme::Equal,
        "++" => Lexeme::IncOp,
        "--" => Lexeme::DecOp,
        "<=" => Lexeme::LeOp,
        ">=" => Lexeme::GeOp,
        "==" => Lexeme::EqOp,
        "!=" => Lexeme::NeOp,
        "&&" => Lexeme::AndOp,
        "||" => Lexeme::OrOp,
        "^^" => Lexeme::XorOp,
        "+=" => Lexeme::AddAssign,
        "-=" => Lexeme::SubAssign,
        "*=" => Lexeme::MulAssign,
        "/=" => Lexeme::DivAssign,
        "%" | "%=" => refuse!(span, "GLSL 1.20 has no `{text}`", "use `mod(x, y)` on floats"),
        "^" => refuse!(span, "GLSL 1.20 has no `^`", "a power is `pow(x, y)`, and exclusive or is `^^`"),
        "&" | "|" => refuse!(span, "GLSL 1.20 has no `{text}`", "conditions are joined by `{text}{text}`"),
        "~" | "<<" | ">>" | "&=" | "|=" | "^=" | "<<=" | ">>=" => {
            refuse!(span, "GLSL 1.20 has no `{text}`, nor any other operator on bits")
        }
        "#" | "##" => {
            refuse!(span, "a directive must be first on its line", "in a C string, end lines with `\\n`")
        }
        _ => {
            let stray = text.chars().next().unwrap_or_default();
            let code = u32::from(stray);
            match look_alike(stray) {
                Some((name, ' ')) => refuse!(span, "this is a {name} (U+{code:04X})", "type a plain space"),
                Some((name, plain)) => {
                    refuse!(span, "`{stray}` is a {name} (U+{code:04X})", "type `{plain}`")
                }
                None => refuse!(span, "U+{code:04X} is not a character of GLSL", "only comments may hold it"),
            }
        }
    })
}

/// What input methods, slides and web pages put in place of ASCII.
fn look_alike(stray: char) -> Option<(&'static str, char)> {
    Some(match stray {
        '；' => ("full-width semicolon", ';'),
        '，' => ("full-width comma", ','),
        '（' => ("full-width parenthesis", '('),
        '）' => ("full-width parenthesis", ')'),
        '！'..='～' => ("full-width character", char::from_u32(u32::from(stray) - 0xFEE0)?),
        '。' => ("full-width full stop", '.'),
        '【' => ("full-width bracket", '['),
        '】' => ("full-width bracket", ']'),
        '\u{3000}' => ("full-width space", ' '),
        '\u{A0}' => ("no-break space", ' '),
        '\u{200B}' | '\u{FEFF}' => ("zero-width space", ' '),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => ("typographic dash", '-'),
        '×' | '∗' => ("typographic multiplication sign", '*'),
        _ => return None,
    })
}
