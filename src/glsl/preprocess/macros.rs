//! Defines and expands macros, by the rules of C++.

use std::rc::Rc;

use glsl_lang::ast::SmolStr;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    glsl::{
        source::{Checked, Source, Span},
        token::{Kind, Token, tokens},
    },
    types::limits::{MACRO_NESTING, MACRO_TOKENS},
};

/// These are worked out where they are used.
const COMPUTED: [&str; 3] = ["__LINE__", "__FILE__", "__VERSION__"];

struct Macro {
    /// Each parameter's place in a call, if the macro takes arguments.
    parameters: Option<FxHashMap<SmolStr, usize>>,
    body: Vec<Token>,
}

/// What is still to be scanned, last first.
enum Pending {
    Token(Token),
    /// From here on, this macro may be expanded again.
    EndOf(SmolStr),
}

#[derive(Default)]
pub(super) struct Macros {
    defined: FxHashMap<SmolStr, Rc<Macro>>,
    expanding: FxHashSet<SmolStr>,
    /// Tokens handled so far, against [`MACRO_TOKENS`].
    spent: usize,
    depth: usize,
    pub version: u32,
}

pub(super) fn number(value: impl ToString, span: Span) -> Token {
    Token { kind: Kind::Number, text: value.to_string().into(), span, frozen: false }
}

impl Macros {
    pub fn is_defined(&self, name: &str) -> bool {
        self.defined.contains_key(name) || COMPUTED.contains(&name)
    }

    pub fn predefine(&mut self, name: &str) {
        let body = vec![number(1, Span::default())];
        self.defined.insert(name.into(), Rc::new(Macro { parameters: None, body }));
    }

    fn check_name(Token { text, span, .. }: &Token) -> Checked {
        let reserved = text.starts_with("GL_") || text == "defined" || COMPUTED.contains(&text.as_str());
        require!(!reserved, span, "`{text}` is reserved, and cannot be defined or undefined");
        Ok(())
    }

    pub fn undefine(&mut self, name: &Token) -> Checked {
        Self::check_name(name)?;
        self.defined.remove(&name.text);
        Ok(())
    }

    pub fn define(&mut self, name: &Token, rest: &[Token]) -> Checked {
        Self::check_name(name)?;
        let (parameters, body) = match rest {
            [open, rest @ ..] if open.is("(") && open.span.start == name.span.end => {
                let Some(close) = rest.iter().position(|it| it.is(")")) else {
                    refuse!(open.span, "this list of parameters is never closed");
                };
                (Some(parameters(&rest[..close], open.span)?), &rest[close + 1..])
            }
            _ => (None, rest),
        };
        if let Some(paste) = [body.first(), body.last()].into_iter().flatten().find(|it| it.is("##")) {
            refuse!(paste.span, "`##` needs something on either side");
        }
        if let Some(quote) = body.iter().find(|it| it.is("#")) {
            refuse!(quote.span, "GLSL has no strings for `#` to make");
        }
        if let Some(earlier) = self.defined.get(&name.text) {
            let same = earlier.parameters == parameters
                && earlier.body.iter().map(|it| &it.text).eq(body.iter().map(|it| &it.text));
            let text = &name.text;
            require!(same, name.span, "the macro `{text}` already means something else", "`#undef` it first");
        }
        self.defined.insert(name.text.clone(), Rc::new(Macro { parameters, body: body.into() }));
        Ok(())
    }

    fn spend(&mut self, tokens: usize, at: Span) -> Checked {
        self.spent += tokens;
        require!(self.spent <= MACRO_TOKENS, at, "macros expand past the limit of {MACRO_TOKENS} tokens");
        Ok(())
    }

    pub fn expand(&mut self, input: &[Token], source: &Source) -> Checked<Vec<Token>> {
        let mut output = Vec::with_capacity(input.len());
        let mut pending: Vec<_> = input.iter().rev().cloned().map(Pending::Token).collect();
        while let Some(mut token) = self.next(&mut pending) {
            let found = self.defined.get(&token.text).filter(|_| !token.frozen).cloned();
            let Some(found) = found else {
                output.push(match token.text.as_str() {
                    "__LINE__" => number(source.numbering(token.span.start).line, token.span),
                    "__FILE__" => number(source.numbering(token.span.start).string, token.span),
                    "__VERSION__" => number(self.version, token.span),
                    _ => token,
                });
                continue;
            };
            let mut arguments = Vec::new();
            if let Some(parameters) = &found.parameters {
                match self.next(&mut pending) {
                    Some(open) if open.is("(") => {
                        arguments = self.arguments(&mut token, parameters.len(), &mut pending)?;
                    }
                    other => {
                        pending.extend(other.map(Pending::Token));
                        output.push(token);
                        continue;
                    }
                }
            }
            let body = self.substitute(&found, &arguments, token.span, source)?;
            self.expanding.insert(token.text.clone());
            pending.push(Pending::EndOf(token.text));
            pending.extend(body.into_iter().rev().map(Pending::Token));
        }
        Ok(output)
    }

    fn next(&mut self, pending: &mut Vec<Pending>) -> Option<Token> {
        loop {
            match pending.pop()? {
                Pending::EndOf(name) => _ = self.expanding.remove(&name),
                Pending::Token(token) => {
                    return Some(Token {
                        frozen: token.frozen || self.expanding.contains(&token.text),
                        ..token
                    });
                }
            }
        }
    }

    /// Reads up to the closing parenthesis, and stretches the name's span that far.
    fn arguments(
        &mut self,
        name: &mut Token,
        wanted: usize,
        pending: &mut Vec<Pending>,
    ) -> Checked<Vec<Vec<Token>>> {
        let (mut arguments, mut argument, mut depth, text) = (Vec::new(), Vec::new(), 0, &name.text);
        loop {
            self.spend(1, name.span)?;
            let Some(token) = self.next(pending) else {
                refuse!(name.span, "the arguments of the macro `{text}` are never closed");
            };
            match token.text.as_str() {
                ")" if depth == 0 => break name.span = name.span.to(token.span),
                "," if depth == 0 => arguments.push(std::mem::take(&mut argument)),
                sign => {
                    depth += i32::from(sign == "(") - i32::from(sign == ")");
                    argument.push(token);
                }
            }
        }
        if wanted > 0 || !arguments.is_empty() || !argument.is_empty() {
            arguments.push(argument);
        }
        let given = arguments.len();
        require!(given == wanted, name.span, "the macro `{text}` takes {wanted} arguments, but has {given}");
        Ok(arguments)
    }

    /// The body with the arguments put in. They are expanded first, unless `##` stands beside them.
    fn substitute(
        &mut self,
        Macro { parameters, body }: &Macro,
        arguments: &[Vec<Token>],
        at: Span,
        source: &Source,
    ) -> Checked<Vec<Token>> {
        require!(self.depth < MACRO_NESTING, at, "macros are nested past the limit of {MACRO_NESTING}");
        let (mut result, mut left_is_empty) = (Vec::<Token>::new(), false);
        for (place, token) in body.iter().enumerate().filter(|(_, token)| !token.is("##")) {
            let pasted_on = place > 0 && body[place - 1].is("##");
            let mut piece = match parameters.as_ref().and_then(|it| it.get(&token.text)) {
                None => vec![Token { span: at, ..token.clone() }],
                Some(&index) if pasted_on || body.get(place + 1).is_some_and(|it| it.is("##")) => {
                    arguments[index].clone()
                }
                Some(&index) => {
                    self.spend(arguments[index].len(), at)?;
                    self.depth += 1;
                    let expanded = self.expand(&arguments[index], source)?;
                    self.depth -= 1;
                    expanded
                }
            };
            self.spend(piece.len().max(1), at)?;
            if pasted_on
                && !left_is_empty
                && let Some(right) = piece.first_mut()
                && let Some(left) = result.pop()
            {
                let joined = format!("{}{}", left.text, right.text);
                // Pasting can double a word's length at every step.
                self.spend(joined.len(), at)?;
                match tokens(&joined).as_deref() {
                    Ok([one]) => *right = Token { span: at, ..one.clone() },
                    _ => refuse!(at, "`##` makes `{joined}`, which is not one token"),
                }
            }
            left_is_empty = piece.is_empty() && (left_is_empty || !pasted_on);
            result.extend(piece);
        }
        Ok(result)
    }
}

fn parameters(list: &[Token], open: Span) -> Checked<FxHashMap<SmolStr, usize>> {
    let mut places = FxHashMap::default();
    for between in list.split(|it| it.is(",")).filter(|_| !list.is_empty()) {
        let [Token { kind: Kind::Word, text, span, .. }] = between else {
            refuse!(open, "a macro's parameters are names with commas between them");
        };
        require!(
            places.insert(text.clone(), places.len()).is_none(),
            span,
            "two parameters are named `{text}`"
        );
    }
    Ok(places)
}
