//! GL calls as text, such as `Lightfv LIGHT0 POSITION [0 0 1 0]`. The registry's signature says what
//! type each argument becomes.
//!
//! | argument         | meaning                                                                 |
//! |------------------|-------------------------------------------------------------------------|
//! | `-2`, `0.5`, `0x1f`, `FOG_BIT+LIST_BIT` | a number; for a pointer, an offset or null       |
//! | `0.5n`           | half of the type's largest value, as colours count                      |
//! | `[1 2]`          | memory with these numbers; `SHORT[1 2]` where the pointer has no type   |
//! | `noise7`         | random bytes from that seed; `FLOAT7` gives numbers from 0 to 1 instead |
//! | `?`, `?FLOAT`    | memory for results, which are compared; `_` for ones that are not       |

use std::{collections::HashMap, ffi::c_void, sync::LazyLock};

pub use registry::{ENUMS, FUNCTIONS};

#[allow(unused_variables, clippy::all, reason = "it is generated")]
mod registry {
    use std::{ffi::c_void, mem::transmute};

    use super::Function;

    include!(concat!(env!("OUT_DIR"), "/registry.rs"));
}

/// More than any call of the tests reads or writes, even with one of its enums swapped for another.
pub const MEMORY_BYTES: usize = 1 << 15;

pub struct Function {
    pub name: &'static str,
    pub params: &'static [&'static str],
    /// Calls the function at this address. A pointer comes back as whether it is null.
    pub call: unsafe fn(*const c_void, &[Word]) -> i64,
}

/// One argument, in both of the forms that a parameter may want.
#[derive(Clone, Copy)]
pub struct Word {
    pub int: i64,
    pub float: f64,
}

impl Word {
    pub fn address<T>(memory: *const T) -> Self {
        Self { int: memory.expose_provenance() as i64, float: 0.0 }
    }
}

/// The type of the numbers behind a pointer.
#[derive(Clone, Copy, PartialEq)]
pub struct Element {
    pub size: usize,
    pub is_float: bool,
    is_signed: bool,
}

impl Element {
    /// Takes a C type or a type's enum. Whatever else is compared byte by byte.
    pub fn named(name: &str) -> Self {
        let (size, is_float, is_signed) = match name.trim_start_matches("*const ").trim_start_matches("*mut ")
        {
            _ if name.matches('*').count() == 2 => (size_of::<usize>(), false, false),
            "GLbyte" | "BYTE" => (1, false, true),
            "GLshort" | "SHORT" => (2, false, true),
            "GLushort" | "UNSIGNED_SHORT" => (2, false, false),
            "GLint" | "GLsizei" | "INT" => (4, false, true),
            "GLuint" | "UNSIGNED_INT" => (4, false, false),
            "GLfloat" | "FLOAT" => (4, true, true),
            "GLdouble" | "DOUBLE" => (8, true, true),
            _ => (1, false, false),
        };
        Self { size, is_float, is_signed }
    }

    /// The number that stands for 1.
    pub fn one(self) -> f64 {
        if self.is_float {
            1.0
        } else {
            (u64::MAX >> (64 - 8 * self.size + usize::from(self.is_signed))) as f64
        }
    }

    fn encode(self, word: Word) -> Vec<u8> {
        match (self.is_float, self.size) {
            (true, 4) => (word.float as f32).to_le_bytes().into(),
            (true, _) => word.float.to_le_bytes().into(),
            (false, size) => word.int.to_le_bytes()[..size].into(),
        }
    }

    pub fn decode(self, bytes: &[u8]) -> f64 {
        let bits = bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
        let spare = 64 - 8 * self.size;
        match (self.is_float, self.size) {
            (true, 4) => f32::from_bits(bits as u32).into(),
            (true, _) => f64::from_bits(bits),
            _ if self.is_signed => ((bits << spare) as i64 >> spare) as f64,
            _ => bits as f64,
        }
    }
}

pub enum Argument {
    Given(Word),
    /// The type to compare the results as, if they are compared.
    Results(Option<Element>),
}

pub fn function(name: &str) -> &'static Function {
    let found = FUNCTIONS.binary_search_by_key(&name, |function| &function.name["gl".len()..]);
    &FUNCTIONS[found.unwrap_or_else(|_| panic!("gl{name} is no call of GL 2.1"))]
}

/// The calls of a script, which semicolons or line ends divide.
pub fn calls(script: &str) -> impl Iterator<Item = &str> {
    script.split([';', '\n']).map(str::trim).filter(|call| !call.is_empty())
}

/// The name and the arguments of a call.
pub fn tokens(call: &str) -> Vec<&str> {
    let mut depth = 0;
    let divides = |letter| {
        depth += i32::from(letter == '[') - i32::from(letter == ']');
        letter == ' ' && depth == 0
    };
    call.split(divides).filter(|token| !token.is_empty()).collect()
}

fn number(token: &str, element: Element) -> Word {
    static VALUES: LazyLock<HashMap<&str, u32>> = LazyLock::new(|| ENUMS.iter().copied().collect());
    let term = |term: &str| {
        let named = VALUES.get(term).copied();
        let whole = named.or_else(|| u32::from_str_radix(term.strip_prefix("0x")?, 16).ok());
        let fraction = || Some(term.strip_suffix('n')?.parse::<f64>().ok()? * element.one());
        whole
            .map(f64::from)
            .or_else(fraction)
            .or(term.parse().ok())
            .unwrap_or_else(|| panic!("what is {term}?"))
    };
    let float: f64 = token.split('+').map(term).sum();
    Word { int: float as i64, float }
}

/// The memory that calls have been given, which GL may still point into.
#[derive(Default)]
pub struct Memory(HashMap<(String, &'static str), Vec<u8>>);

impl Memory {
    pub fn argument(&mut self, token: &str, param: &'static str) -> Argument {
        match token.strip_prefix('?') {
            Some(kind) => Argument::Results(Some(Element::named(if kind.is_empty() { param } else { kind }))),
            None if token == "_" => Argument::Results(None),
            None => Argument::Given(self.word(token, param, Element::named(param))),
        }
    }

    fn word(&mut self, token: &str, param: &'static str, element: Element) -> Word {
        let kind =
            token.split(['[', '0', '1', '2', '3', '4', '5', '6', '7', '8', '9']).next().unwrap_or_default();
        let is_seeded = param.starts_with('*') && matches!(kind, "noise" | "FLOAT" | "DOUBLE");
        if !is_seeded && !token.ends_with(']') {
            return number(token, element);
        }
        let key = (token.to_owned(), param);
        if !self.0.contains_key(&key) {
            let element = if kind.is_empty() { element } else { Element::named(kind) };
            let rest = &token[kind.len()..];
            let mut bytes: Vec<u8> = match rest.parse() {
                Ok(seed) => random_bytes(seed, element),
                Err(_) => {
                    let items = tokens(&rest[1..rest.len() - 1]).into_iter();
                    items.flat_map(|item| element.encode(self.word(item, param, element))).collect()
                }
            };
            bytes.resize(if is_seeded { MEMORY_BYTES } else { bytes.len().max(1024) }, 0);
            self.0.insert(key.clone(), bytes);
        }
        Word::address(self.0[&key].as_ptr())
    }
}

fn random_bytes(seed: u64, element: Element) -> Vec<u8> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut next = || element.encode(Word { int: rng.i64(..), float: rng.f64() });
    (0..MEMORY_BYTES / element.size).flat_map(|_| next()).collect()
}
