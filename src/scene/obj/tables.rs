//! The `v`, `vt` and `vn` statements, and the indices that point at them.

use std::{fmt::Write, ops::RangeInclusive};

use super::{report::quoted, text::Statement};

/// Stands for the colour of a vertex without one, among vertices that have one.
const NO_COLOR: &str = " -1 -1 -1\n";

/// The statements of one kind, in the one spelling that tobj reads.
pub(super) struct Table {
    pub text: String,
    pub len: usize,
    /// What the entries are called in messages.
    pub entries: &'static str,
    /// The greatest index that pointed past the entries read so far, and its line.
    pub furthest: (usize, usize),
}

impl Table {
    pub fn new(entries: &'static str) -> Self {
        Self { text: String::new(), len: 0, entries, furthest: (0, 0) }
    }

    /// Adds an entry as it stands, if it is so many plain numbers.
    fn copy(&mut self, statement: &Statement, counts: RangeInclusive<usize>) -> bool {
        let is_plain = statement.plain_numbers().is_some_and(|count| counts.contains(&count));
        if is_plain {
            self.len += 1;
            self.text.push_str(statement.keyword);
            self.text.push(' ');
            self.text.push_str(statement.data);
            self.text.push('\n');
        }
        is_plain
    }

    fn push(&mut self, statement: &Statement, numbers: &[f32], ending: &str) {
        self.len += 1;
        self.text.push_str(statement.keyword);
        numbers.iter().for_each(|number| _ = write!(self.text, " {number:e}"));
        self.text.push_str(ending);
    }

    /// `colored` tells whether any position so far has a colour. tobj needs one on all or on none.
    pub fn add_position(&mut self, statement: &Statement, colored: &mut bool) -> Result<(), String> {
        if self.copy(statement, if *colored { 6..=6 } else { 3..=3 }) {
            return Ok(());
        }
        let (mut numbers, count) = statement.numbers::<7>()?;
        match count {
            3 | 4 => {
                let weight = if count == 4 { numbers[3] } else { 1.0 };
                numbers = numbers.map(|number| number / weight);
                if !numbers.iter().all(|number| number.is_finite()) {
                    return Err(format!("a weight of {weight} puts the vertex at infinity"));
                }
                self.push(statement, &numbers[..3], if *colored { NO_COLOR } else { "\n" });
            }
            6 | 7 => {
                if !std::mem::replace(colored, true) {
                    self.text = self.text.replace('\n', NO_COLOR);
                }
                self.push(statement, &numbers[..6], "\n");
            }
            _ => return Err(format!("a vertex takes x y z, then perhaps r g b, but has {count} numbers")),
        }
        Ok(())
    }

    pub fn add_uv(&mut self, statement: &Statement) -> Result<(), String> {
        if !self.copy(statement, 2..=3) {
            match statement.numbers::<4>()? {
                (_, 0) => return Err("texture coordinates take 1 to 3 numbers, and these have none".into()),
                (numbers, _) => self.push(statement, &numbers[..2], "\n"),
            }
        }
        Ok(())
    }

    pub fn add_normal(&mut self, statement: &Statement) -> Result<(), String> {
        if !self.copy(statement, 3..=3) {
            match statement.numbers::<3>()? {
                (numbers, 3) => self.push(statement, &numbers, "\n"),
                (_, count) => return Err(format!("a normal takes 3 numbers, and this one has {count}")),
            }
        }
        Ok(())
    }

    /// Notes that a line points at an entry, which may be yet to come.
    pub fn note(&mut self, index: usize, line: usize) {
        if index > self.len.max(self.furthest.0) {
            self.furthest = (index, line);
        }
    }

    /// The entry, counted from 1, that an index means here.
    pub fn resolve(&self, index: &str) -> Result<usize, String> {
        let Self { len, entries, .. } = *self;
        match index.parse::<isize>() {
            Ok(index @ 1..) => Ok(index as usize),
            Ok(0) => Err(format!("the index 0 is out of range, for {entries} are counted from 1")),
            Ok(back) if back.unsigned_abs() <= len => Ok(len + 1 - back.unsigned_abs()),
            Ok(back) => {
                Err(format!("the index {back} is out of range, for only {len} {entries} come before it"))
            }
            Err(_) => Err(format!("{} is not an index, which is a whole number", quoted(index))),
        }
    }
}
