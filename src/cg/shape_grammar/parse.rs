//! Rules from text.

use std::{collections::BTreeMap, ops::RangeInclusive, sync::Arc};

use super::{Grammar, Rule, Size};

const SIZES: RangeInclusive<f32> = 1e-6..=1e6;

/// A line that is no rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct GrammarError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: String,
}

fn axis(word: &str) -> Result<usize, String> {
    ["x", "y", "z"]
        .into_iter()
        .position(|axis| axis == word)
        .ok_or_else(|| format!("`{word}` is not x, y or z"))
}

fn length(word: &str) -> Result<f32, String> {
    let (least, most) = SIZES.into_inner();
    word.parse()
        .ok()
        .filter(|size| SIZES.contains(size))
        .ok_or_else(|| format!("`{word}` is no size from {least} to {most}"))
}

fn name(word: &str) -> Result<Arc<str>, String> {
    let is_name = word.starts_with(char::is_alphabetic) && !matches!(word, "split" | "repeat" | "sides");
    if is_name { Ok(word.into()) } else { Err(format!("`{word}` is no name")) }
}

fn slice([size, word]: &[&str; 2]) -> Result<(Size, Arc<str>), String> {
    let size = match size.strip_prefix('~') {
        Some(share) => Size::Share(length(share)?),
        None => Size::Fixed(length(size)?),
    };
    Ok((size, name(word)?))
}

fn rule(words: &[&str]) -> Result<Rule, String> {
    Ok(match *words {
        ["split", along, ref slices @ ..] if !slices.is_empty() && slices.len() % 2 == 0 => Rule::Split {
            axis: axis(along)?,
            slices: slices.as_chunks().0.iter().map(slice).collect::<Result<_, _>>()?,
        },
        ["split", ..] => return Err("write `split x 1 A, ~1 B`, with a size before each name".into()),
        ["repeat", along, size, each] => {
            Rule::Repeat { axis: axis(along)?, size: length(size)?, name: name(each)? }
        }
        ["repeat", ..] => return Err("write `repeat x 1 A`".into()),
        ["sides", thickness, wall, corner, core] => Rule::Sides {
            thickness: length(thickness)?,
            wall: name(wall)?,
            corner: name(corner)?,
            core: name(core)?,
        },
        ["sides", ..] => return Err("write `sides 0.2 Wall, Corner, Core`".into()),
        [other] => Rule::Rename(name(other)?),
        _ => return Err("after `->` comes one name, `split`, `repeat` or `sides`".into()),
    })
}

impl Grammar {
    /// Reads one rule from each line. `#` starts a comment, and `→` does as well as `->`.
    pub fn parse(text: &str) -> Result<Self, GrammarError> {
        let (mut start, mut rules) = (None, BTreeMap::<_, Vec<_>>::new());
        for (text, line) in text.lines().zip(1..) {
            let spaced = text
                .split('#')
                .next()
                .unwrap_or(text)
                .replace("->", "→")
                .replace('→', " → ")
                .replace(',', " ");
            let read = match *Vec::from_iter(spaced.split_whitespace()) {
                [] => continue,
                [from, "→", ref to @ ..] => name(from).and_then(|from| Ok((from, rule(to)?))),
                _ => Err("a rule starts with one name and `->`".into()),
            };
            let (from, rule) = read.map_err(|cause| GrammarError { line, cause })?;
            start.get_or_insert_with(|| from.clone());
            rules.entry(from).or_default().push(rule);
        }
        let start = start.ok_or_else(|| GrammarError { line: 1, cause: "there is no rule".into() })?;
        Ok(Self { start, rules })
    }
}
