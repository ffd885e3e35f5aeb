//! Sorts a shader's text into what an editor colours alike.

use std::ops::Range;

use glsl_lang::lexer::Token as Lexeme;

use super::{
    preprocess::Language,
    token::{Kind, Token, tokens},
    types::Type,
    words::lexeme,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Highlight {
    Plain,
    /// This also covers the white space between tokens.
    Comment,
    Directive,
    Keyword,
    Type,
    BuiltIn,
    Call,
    Number,
}

/// Stretches that cover the whole text, in order.
pub(crate) fn highlights(text: &str) -> Vec<(Range<usize>, Highlight)> {
    let Ok(tokens) = tokens(text) else { return vec![(0..text.len(), Highlight::Plain)] };
    let language = Language { is_120: true, ..Language::default() };
    let (mut stretches, mut done) = (Vec::new(), 0);
    for (index, token @ Token { text, span, kind, .. }) in tokens.iter().enumerate() {
        let highlight = match kind {
            _ if token.is("#") || tokens[..index].last().is_some_and(|it| it.is("#")) => Highlight::Directive,
            Kind::Number => Highlight::Number,
            Kind::Word if text.starts_with("gl_") => Highlight::BuiltIn,
            Kind::Word if text == "void" || Type::named(text, true).is_some() => Highlight::Type,
            Kind::Word if !matches!(lexeme(token, language), Ok(Lexeme::Identifier(_))) => Highlight::Keyword,
            Kind::Word if tokens.get(index + 1).is_some_and(|it| it.is("(")) => Highlight::Call,
            _ => Highlight::Plain,
        };
        stretches.extend([(done..span.start, Highlight::Comment), (span.start..span.end, highlight)]);
        done = span.end;
    }
    stretches.push((done..text.len(), Highlight::Comment));
    stretches.retain(|(range, _)| !range.is_empty());
    stretches
}
