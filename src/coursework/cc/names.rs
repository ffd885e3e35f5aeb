//! The names that a file uses and declares, as far as its tokens tell without a preprocessor.

use rustc_hash::FxHashSet;

use super::tokens::{self, Token};

type Set = FxHashSet<String>;

#[derive(Default)]
pub struct Names {
    /// Words that are not members of something.
    pub used: Set,
    /// Those of them that are called, or given template arguments.
    pub called: Set,
    /// What it declares outside functions and classes, and its enumerators and macros.
    pub declared: Set,
    pub macros: Set,
    /// What it declares with parentheses inside a class.
    pub methods: Set,
    /// Its numbers and flags at any depth.
    pub variables: Set,
    pub needs_small_rand: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Namespace,
    Enum,
    Other,
}

/// The scope that the last of these tokens opens.
fn opened(tokens: &[Token]) -> Scope {
    let head = tokens.iter().rev().skip(1).take_while(|it| !it.is_any("; { } ) (")).take(6);
    match tokens {
        // Labs take its `min` and its `byte` only with the prefix.
        [.., name, _] if name.text == "glm" => Scope::Other,
        [.., language, _] if language.text == "\"C\"" => Scope::Namespace,
        _ if head.clone().any(|it| it.text == "namespace") => Scope::Namespace,
        _ if head.clone().any(|it| it.text == "enum") => Scope::Enum,
        _ => Scope::Other,
    }
}

/// Whether the word at `at` is the name in a declaration, given that it is outside any function.
fn is_declarator(code: &[Token], at: usize) -> bool {
    let (before, after) = (tokens::at(code, at, -1), tokens::at(code, at, 1));
    let closing = || code[at..].iter().position(|it| it.text == ")").unwrap_or(0) as isize;
    match after.text {
        _ if before.is_any(":: operator public protected private") => false,
        // In `BOOL (*pointer)(int)` it is the type.
        "(" => !code[at].text.starts_with("__") && tokens::at(code, at, closing() + 1).text != "(",
        _ => after.is_any("[ = , ; { :") && (before.is_word() || before.is_any("* & > , }")),
    }
}

/// Whether the token at `at` is part of arithmetic that overflows or goes wrong unless `RAND_MAX` is 32767.
fn needs_small_rand(code: &[Token], at: usize) -> bool {
    let text = |offset| tokens::at(code, at, offset).text;
    let line = || code[at..].iter().take_while(|it| it.text != ";").take(40);
    match text(0) {
        "RAND_MAX" => [text(1), text(2)] == ["+", "1"] && text(3) != ".",
        "rand" => {
            line().any(|it| it.is_any("32767 32768 0x7fff 0x7FFF 0x8000"))
                || (text(-1) == "*" || text(3) == "*") && line().any(|it| it.text == "RAND_MAX")
        }
        _ => false,
    }
}

impl Names {
    pub fn of(text: &[u8]) -> Self {
        let (mut names, all) = (Self::default(), tokens::code(text));
        for at in (0..all.len()).filter(|&at| all[at].is_word()) {
            names.note_use(&all, at);
        }
        names.note_declarations(&all);
        names
    }

    fn note_use(&mut self, code: &[Token], at: usize) {
        let [first, before, word, after] = [-2, -1, 0, 1].map(|offset| tokens::at(code, at, offset));
        let add = |set: &mut Set| _ = set.contains(word.text) || set.insert(word.text.into());
        let follows_word = before.is_word() && !before.is_any("return else do") && !before.is_in_directive;
        let is_qualified = before.text == "::" && first.is_word() && !first.is_any("std return else");
        self.needs_small_rand |= needs_small_rand(code, at);
        if [first.text, before.text] == ["#", "define"] {
            add(&mut self.macros);
            add(&mut self.declared);
        } else if after.text == "(" && is_qualified {
            add(&mut self.methods);
        } else if !is_qualified && !before.is_any(". ->") {
            add(&mut self.used);
            if after.text == "<" || after.text == "(" && !follows_word {
                add(&mut self.called);
            }
        }
    }

    fn note_declarations(&mut self, all: &[Token]) {
        // Each branch of an `#if` may open the same brace, so each starts from the same depth.
        let code = Vec::from_iter(
            all.iter()
                .filter(|it| !it.is_in_directive || it.is_any("if ifdef ifndef else elif endif"))
                .copied(),
        );
        let (mut scopes, mut at_ifs, mut is_in_value) = (Vec::new(), Vec::new(), false);
        for (at, token) in code.iter().enumerate() {
            let is_outside = scopes.iter().all(|&it| it == Scope::Namespace);
            let [before, after, second] = [-1, 1, 2].map(|offset| tokens::at(&code, at, offset));
            match token.text {
                "if" | "ifdef" | "ifndef" if token.is_in_directive => at_ifs.push(scopes.clone()),
                "else" | "elif" if token.is_in_directive => scopes = at_ifs.last().cloned().unwrap_or(scopes),
                "endif" => _ = at_ifs.pop(),
                "{" => scopes.push(opened(&code[..=at])),
                "(" | "[" => scopes.push(Scope::Other),
                ")" | "]" => _ = scopes.pop(),
                "}" => (_, is_in_value) = (scopes.pop(), false),
                "=" if is_outside => is_in_value = true,
                "," | ";" if is_outside => is_in_value = false,
                _ if !token.is_word() => {}
                // A constructor's initialisers look like declarations of functions.
                _ if after.text == "(" && before.is_any(": ,") && tokens::at(&code, at, -2).text == ")" => {}
                name if is_outside && !is_in_value && is_declarator(&code, at)
                    || scopes.last() == Some(&Scope::Enum) && before.is_any("{ ,")
                    || scopes.len() == 1 && [before.text, after.text, second.text] == ["*", ")", "("] =>
                {
                    self.declared.insert(name.into());
                }
                _ if before.is_in_directive => {}
                name if after.text == "(" && before.is_word() && !before.is_any("return else do new") => {
                    self.methods.insert(name.into());
                }
                name if before.is_any("int bool char float double") && after.is_any("= ; , [ )") => {
                    _ = self.variables.insert(name.into())
                }
                _ => {}
            }
        }
    }
}
