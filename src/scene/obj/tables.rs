//! The `v`, `vt` and `vn` statements, and the indices that point at them.

use std::{fmt::Write, ops::RangeInclusive};

use glam::Vec3;

use super::{report::quoted, text::Statement};

/// Stands for the colour of a vertex without one, among vertices that have one.
const NO_COLOR: &str = " -1 -1 -1\n";

/// A warning if a statement deserves one, or the cause of an error.
pub(super) type Verdict = Result<Option<String>, String>;

/// The statements of one kind, in the one spelling that tobj reads.
pub(super) struct Table {
    pub text: String,
    pub len: usize,
    /// What the entries are called in messages.
    pub entries: &'static str,
    /// The greatest index that pointed past the entries read so far, and its line.
    pub furthest: (usize, usize),
    /// The positions that are not finite, in rising order.
    unplaced: Vec<usize>,
}

impl Table {
    pub fn new(entries: &'static str) -> Self {
        Self { text: String::new(), len: 0, entries, furthest: (0, 0), unplaced: Vec::new() }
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
    pub fn add_position(&mut self, statement: &Statement, colored: &mut bool) -> Verdict {
        if self.copy(statement, if *colored { 6..=6 } else { 3..=3 }) {
            return Ok(None);
        }
        let (numbers, count) = statement.numbers::<7>()?;
        if !matches!(count, 3 | 4 | 6 | 7) {
            return Err(format!("a vertex takes x y z, then perhaps r g b, but has {count} numbers"));
        }
        let weight = if count == 4 { numbers[3] } else { 1.0 };
        let (mut position, color) = (Vec3::from_slice(&numbers) / weight, Vec3::from_slice(&numbers[3..]));
        let mut warning = None;
        if !position.is_finite() {
            // Elements that came before it have been taken already.
            if self.furthest.0 > self.len {
                return Err("the position is not finite, and earlier lines may point at it".into());
            }
            self.unplaced.push(self.len + 1);
            (position, warning) =
                (Vec3::ZERO, Some("a position is not finite, so all that uses it is left out"));
        }
        if count >= 6 && color.is_finite() {
            if !std::mem::replace(colored, true) {
                self.text = self.text.replace('\n', NO_COLOR);
            }
            self.push(statement, [position.to_array(), color.to_array()].as_flattened(), "\n");
        } else {
            self.push(statement, &position.to_array(), if *colored { NO_COLOR } else { "\n" });
            warning =
                warning.or((count >= 6).then_some("a colour is not finite, so the material's stands in"));
        }
        Ok(warning.map(String::from))
    }

    /// Adds zeros for numbers that are not all finite, so that later entries keep their indices.
    fn push_finite(&mut self, statement: &Statement, numbers: &[f32], warning: &str) -> Verdict {
        let is_finite = numbers.iter().all(|number| number.is_finite());
        self.push(statement, if is_finite { numbers } else { &[0.0; 3] }, "\n");
        Ok((!is_finite).then(|| warning.into()))
    }

    pub fn add_uv(&mut self, statement: &Statement) -> Verdict {
        if self.copy(statement, 2..=3) {
            return Ok(None);
        }
        match statement.numbers::<4>()? {
            (_, 0) => Err("texture coordinates take 1 to 3 numbers, and these have none".into()),
            (numbers, _) => self.push_finite(
                statement,
                &numbers[..2],
                "texture coordinates are not finite, so 0 0 stands in",
            ),
        }
    }

    pub fn add_normal(&mut self, statement: &Statement) -> Verdict {
        if self.copy(statement, 3..=3) {
            return Ok(None);
        }
        match statement.numbers::<3>()? {
            (numbers, 3) => self.push_finite(
                statement,
                &numbers,
                "a normal is not finite, so it is worked out from the faces",
            ),
            (_, count) => Err(format!("a normal takes 3 numbers, and this one has {count}")),
        }
    }

    /// Whether an entry is a position that no element may use.
    pub fn is_unplaced(&self, index: usize) -> bool {
        self.unplaced.binary_search(&index).is_ok()
    }

    /// Notes that a line points at an entry, which may be yet to come.
    pub fn note(&mut self, index: usize, line: usize) {
        if index > self.len.max(self.furthest.0) {
            self.furthest = (index, line);
        }
    }

    /// Whether an index is an exporter's way to say that a corner has no such entry.
    pub fn means_none(&self, index: &str) -> bool {
        index.parse::<isize>().is_ok_and(|index| index == 0 || (index < 0 && self.len == 0))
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
