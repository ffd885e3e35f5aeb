//! Lindenmayer systems: a word that grows by rewriting all its symbols at once, and a turtle that draws it.

use std::collections::BTreeMap;

use glam::{Affine3A, Vec3};

/// Words grow exponentially, and stop before they have more symbols than this.
pub const MOST_SYMBOLS: usize = 200_000;
/// Words that grow slowly stop after this many generations.
pub const MOST_GENERATIONS: usize = 64;
/// Brackets nest no deeper than this, which leaves some of GL's matrix stack to the program.
pub const MOST_DEPTH: usize = 28;

/// Why rules or a word make no sense.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LSystemError {
    /// This line, counted from 1, is no rule.
    #[error("line {0} is no rule: write one symbol, `->` and what it becomes")]
    NoRule(usize),
    /// This symbol has more than one rule.
    #[error("`{0}` has two rules")]
    TwoRules(char),
    /// The axiom is longer than a word may be.
    #[error("the axiom has more than {MOST_SYMBOLS} symbols")]
    LongAxiom,
    /// A bracket has no partner.
    #[error("each `[` needs a `]` after it, and each `]` a `[` before it")]
    Unbalanced,
    /// Brackets nest deeper than [`MOST_DEPTH`].
    #[error("brackets nest more than {MOST_DEPTH} deep, which the matrix stack cannot hold")]
    TooDeep,
}

/// An axiom, and at most one rule for each symbol. A symbol without a rule stays.
#[derive(Clone, Debug, PartialEq)]
pub struct LSystem {
    axiom: String,
    rules: BTreeMap<char, String>,
}

/// What an axiom has grown into.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Growth {
    /// The symbols.
    pub word: String,
    /// How often they were rewritten. It is less than was asked for if a cap was reached.
    pub generations: usize,
}

/// Without spaces, and with the minus sign of printed books as a hyphen.
fn symbols(text: &str) -> String {
    text.split_whitespace().collect::<String>().replace(['−', '–'], "-")
}

impl LSystem {
    /// Reads an axiom, and rules such as `F -> F+F--F+F`, one to a line. `→` and `=` do as well as `->`.
    pub fn parse(axiom: &str, rules: &str) -> Result<Self, LSystemError> {
        let mut system = Self { axiom: symbols(axiom), rules: BTreeMap::new() };
        if system.axiom.chars().count() > MOST_SYMBOLS {
            return Err(LSystemError::LongAxiom);
        }
        for (rule, line) in rules.lines().map(symbols).zip(1..) {
            let mut rest = rule.chars();
            let Some(symbol) = rest.next() else { continue };
            let successor = ["->", "→", "="].into_iter().find_map(|arrow| rest.as_str().strip_prefix(arrow));
            if system.rules.insert(symbol, successor.ok_or(LSystemError::NoRule(line))?.into()).is_some() {
                return Err(LSystemError::TwoRules(symbol));
            }
        }
        Ok(system)
    }

    /// Rewrites the axiom so many times, or as often as [`MOST_SYMBOLS`] and [`MOST_GENERATIONS`] allow.
    pub fn grow(&self, generations: usize) -> Growth {
        let mut growth = Growth { word: self.axiom.clone(), generations: 0 };
        while growth.generations < generations.min(MOST_GENERATIONS) {
            let successors = growth.word.chars().flat_map(|symbol| {
                let rule = self.rules.get(&symbol);
                rule.map_or("", String::as_str).chars().chain(rule.is_none().then_some(symbol))
            });
            let word: String = successors.take(MOST_SYMBOLS + 1).collect();
            if word.chars().count() > MOST_SYMBOLS {
                break;
            }
            growth = Growth { word, generations: growth.generations + 1 };
        }
        growth
    }
}

/// What the turtle does for a symbol. It heads along its own y axis, with its back towards z.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Step {
    /// `F` and `G`: draws a line of length 1, and moves to its end.
    Draw,
    /// `f`: moves as far without drawing.
    Move,
    /// Turns by these degrees about one of its axes: `+` and `-` about z, `^` and `&` about x, `\` and `/`
    /// about y. `|` turns it round.
    Turn(f32, Vec3),
    /// `!`: shrinks by this factor, with all that it draws from here on.
    Shrink(f32),
    /// `[`: remembers its place, heading and size.
    Push,
    /// `]`: goes back to them.
    Pop,
    /// `L`: draws a leaf.
    Leaf,
}

/// The turtle's steps for a word, given the angle of a turn and the factor of `!`. It ignores other symbols.
pub fn steps(word: &str, degrees: f32, shrink: f32) -> Result<Vec<Step>, LSystemError> {
    let step = |symbol| {
        Some(match symbol {
            'F' | 'G' => Step::Draw,
            'f' => Step::Move,
            '+' => Step::Turn(degrees, Vec3::Z),
            '-' => Step::Turn(-degrees, Vec3::Z),
            '^' => Step::Turn(degrees, Vec3::X),
            '&' => Step::Turn(-degrees, Vec3::X),
            '\\' => Step::Turn(-degrees, Vec3::Y),
            '/' => Step::Turn(degrees, Vec3::Y),
            '|' => Step::Turn(180.0, Vec3::Z),
            '!' => Step::Shrink(shrink),
            '[' => Step::Push,
            ']' => Step::Pop,
            'L' => Step::Leaf,
            _ => return None,
        })
    };
    let (steps, mut depth): (Vec<_>, usize) = (word.chars().filter_map(step).collect(), 0);
    for step in &steps {
        match step {
            Step::Push if depth == MOST_DEPTH => return Err(LSystemError::TooDeep),
            Step::Push => depth += 1,
            Step::Pop => depth = depth.checked_sub(1).ok_or(LSystemError::Unbalanced)?,
            _ => {}
        }
    }
    if depth == 0 { Ok(steps) } else { Err(LSystemError::Unbalanced) }
}

/// The ends of the lines that a turtle draws, starting at the origin.
pub fn lines(steps: &[Step]) -> Vec<[Vec3; 2]> {
    let (mut turtle, mut stack, mut lines) = (Affine3A::IDENTITY, Vec::new(), Vec::new());
    for &step in steps {
        if step == Step::Draw {
            lines.push([Vec3::ZERO, Vec3::Y].map(|end| turtle.transform_point3(end)));
        }
        match step {
            Step::Draw | Step::Move => turtle *= Affine3A::from_translation(Vec3::Y),
            Step::Turn(degrees, axis) => turtle *= Affine3A::from_axis_angle(axis, degrees.to_radians()),
            Step::Shrink(factor) => turtle *= Affine3A::from_scale(Vec3::splat(factor)),
            Step::Push => stack.push(turtle),
            Step::Pop => turtle = stack.pop().unwrap_or(turtle),
            Step::Leaf => {}
        }
    }
    lines
}
