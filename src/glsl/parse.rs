//! Hands the tokens to glsl-lang's parser. Positions in its tree count tokens, not bytes.

use glsl_lang::{
    ast::{FileId, TranslationUnit},
    lexer::{HasLexerError, Token as Lexeme, min::LexicalError},
    parse::{HasParser, LangParser, ParseContext},
};
use lalrpop_util::ParseError;
use lang_util::position::LexerPosition;
use rustc_hash::FxHashSet;

use super::{
    preprocess::Language,
    source::{Checked, Mistake, Source, Span},
    token::Token,
    words::{NEEDS_120, NO_PRECISIONS, PRECISIONS, lexeme},
};
use crate::types::limits::SHADER_NESTING;

type Placed = (LexerPosition, Lexeme, LexerPosition);

struct Feed(std::vec::IntoIter<Placed>);

impl HasLexerError for Feed {
    type Error = LexicalError;
}

impl Iterator for Feed {
    type Item = Result<Placed, LexicalError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next().map(Ok)
    }
}

pub(super) fn parse(tokens: &[Token], language: Language, source: &Source) -> Checked<TranslationUnit> {
    let mut lexemes = tokens.iter().map(|token| lexeme(token, language)).collect::<Checked<Vec<_>>>()?;
    let partners = pair_brackets(tokens, &lexemes)?;
    mark_type_names(&mut lexemes, &partners);

    let position = |index: usize| LexerPosition::new(FileId::new(0), (index as u32).into());
    let (mut feed, mut lists_invariants) = (Vec::with_capacity(lexemes.len()), false);
    for (index, lexeme) in lexemes.into_iter().enumerate() {
        let (start, end) = (position(index), position(index + 1));
        match (feed.last().map(|(_, before, _)| before), &lexeme) {
            (Some(Lexeme::Invariant), Lexeme::Identifier(_)) => lists_invariants = true,
            // The parser takes `f(, a)`, and lacks `invariant a, b;`.
            (Some(Lexeme::LeftParen), Lexeme::Comma) => return Err(unexpected(tokens, index, &[], source)),
            (_, Lexeme::Comma) if lists_invariants => {
                feed.extend([(start, Lexeme::Semicolon, end), (end, Lexeme::Invariant, end)]);
                continue;
            }
            _ => lists_invariants = false,
        }
        feed.push((start, lexeme, end));
    }

    let parser = <<TranslationUnit as HasParser>::Parser as LangParser>::new();
    LangParser::parse(&parser, ParseContext::new(), &mut Feed(feed.into_iter())).map_err(
        |error| match error {
            ParseError::UnrecognizedToken { token: (start, ..), expected } => {
                unexpected(tokens, usize::from(start.offset).min(tokens.len() - 1), &expected, source)
            }
            _ => {
                let last = tokens.last().map_or(Span::default(), |token| token.span);
                last.mistake("the shader ends in the middle of a declaration").hint("add `;`")
            }
        },
    )
}

fn unexpected(tokens: &[Token], index: usize, expected: &[String], source: &Source) -> Box<Mistake> {
    let Token { text, span, .. } = &tokens[index];
    let nearby = &tokens[index.saturating_sub(2)..=index];
    if let Some(newer) = nearby.iter().find(|it| PRECISIONS.contains(&it.text.as_str())) {
        return newer.span.mistake(format_args!("GLSL 1.10 has no `{}`", newer.text)).hint(NO_PRECISIONS);
    }
    let before = &tokens[index.saturating_sub(1)];
    if (before.is("invariant") || before.is("centroid")) && (text == "varying" || text.starts_with("gl_")) {
        return before.span.mistake(format_args!("`{}` cannot be used here", before.text)).hint(NEEDS_120);
    }
    let starts_anew = text == "}" || source.row(before.span.end) < source.row(span.start);
    if starts_anew && expected.iter().any(|it| it == "\";\"") {
        return Span { start: before.span.end, ..before.span }.mistake("a `;` is missing here");
    }
    span.mistake(format_args!("`{text}` is not expected here"))
}

/// One pair of brackets, with a bound on the depth of the tree that its contents will make.
#[derive(Default)]
struct Level {
    opened_at: usize,
    /// In the part since the last `;` or argument: operators and branches, and the deepest operand before the last.
    links: usize,
    inner: usize,
    /// The depth of the last operand, with its brackets and fields.
    operand: usize,
    /// The greatest depth of the parts that have ended.
    depth: usize,
}

impl Level {
    fn part(&self) -> usize {
        self.links + self.inner.max(self.operand)
    }

    fn end_part(&mut self) -> usize {
        *self = Self { opened_at: self.opened_at, depth: self.depth.max(self.part()), ..Self::default() };
        self.depth
    }
}

/// Gives the index of each opening bracket's partner. Refuses what would make too deep a tree: every later
/// step is recursive, the host's compiler included.
fn pair_brackets(tokens: &[Token], lexemes: &[Lexeme]) -> Checked<Vec<usize>> {
    use Lexeme::*;
    let (mut partners, mut outer, mut level) = (vec![0; tokens.len()], Vec::new(), Level::default());
    for (index, (Token { text, span, .. }, lexeme)) in tokens.iter().zip(lexemes).enumerate() {
        match lexeme {
            LeftParen | LeftBracket | LeftBrace => {
                outer.push(std::mem::replace(&mut level, Level { opened_at: index, ..Level::default() }));
            }
            RightParen | RightBracket | RightBrace => {
                let Some(around) = outer.pop() else { refuse!(span, "this `{text}` closes nothing") };
                let Token { text: opening, span: opened, .. } = &tokens[level.opened_at];
                let fits = matches!((opening.as_str(), text.as_str()), ("(", ")") | ("[", "]") | ("{", "}"));
                require!(fits || text == "}", span, "this `{text}` closes nothing");
                require!(fits, opened, "this `{opening}` is never closed");
                partners[level.opened_at] = index;
                level = Level { operand: around.operand.max(level.end_part()) + 1, ..around };
            }
            Comma if !outer.is_empty() && holds_arguments(lexemes, level.opened_at) => _ = level.end_part(),
            Identifier(_) | TypeName(_) | IntConstant(_) | FloatConstant(_) | BoolConstant(_) | Semicolon => {
            }
            Dot => level.operand += 1,
            _ => {
                level = Level {
                    links: level.links + 1,
                    inner: level.inner.max(level.operand),
                    operand: 0,
                    ..level
                }
            }
        }
        let too_deep = outer.len() + level.part() > SHADER_NESTING;
        require!(!too_deep, span, "this is nested past the limit of {SHADER_NESTING}", "split the statement");
        let goes_on = matches!(lexemes.get(index + 1), Some(Else));
        if matches!(lexeme, Semicolon | RightBrace) && !goes_on {
            level.end_part();
        }
    }
    if !outer.is_empty() {
        let Token { text, span, .. } = &tokens[level.opened_at];
        refuse!(span, "this `{text}` is never closed");
    }
    Ok(partners)
}

fn holds_arguments(lexemes: &[Lexeme], bracket: usize) -> bool {
    matches!(
        lexemes[..=bracket],
        [.., Lexeme::Identifier(_) | Lexeme::TypeName(_) | Lexeme::RightBracket, Lexeme::LeftParen]
    )
}

/// Tells types from variables by their neighbours alone, so that a variable can hide a struct.
/// `S(..)` stays a call, which the checker finds to be a constructor.
fn mark_type_names(lexemes: &mut [Lexeme], partners: &[usize]) {
    use Lexeme::*;
    let (mut structs, mut braces) = (FxHashSet::default(), 0);
    for index in 0..lexemes.len() {
        let before = index.checked_sub(1).map(|before| &lexemes[before]);
        let name = match &lexemes[index] {
            Identifier(name) => name.clone(),
            other => {
                braces += i32::from(*other == LeftBrace) - i32::from(*other == RightBrace);
                continue;
            }
        };
        let sized = lexemes.get(index + 1) == Some(&LeftBracket);
        let after = lexemes.get(if sized { partners[index + 1] } else { index } + 1);
        let starts_parameter = matches!(before, Some(LeftParen | Comma | Const | In | Out | InOut));
        let starts_declaration = starts_parameter
            || matches!(before, None | Some(Semicolon | LeftBrace | RightBrace | RightParen | Else | Do))
            || matches!(before, Some(Attribute | Uniform | Varying));
        let is_type = match after {
            Some(Identifier(_)) => starts_declaration,
            Some(LeftParen) => sized && before != Some(&Dot),
            Some(Comma | RightParen) => starts_parameter && braces == 0 && structs.contains(&name),
            _ => false,
        };
        if before == Some(&Struct) {
            structs.insert(name);
        } else if is_type {
            lexemes[index] = TypeName(name);
        }
    }
}
