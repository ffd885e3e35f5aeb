//! Passes the `v`, `vt` and `vn` statements on to tobj, and checks the indices that point at them.

use std::{fmt::Write, path::Path};

use glam::DVec3;

use super::{
    ObjError,
    origin::FarPositions,
    report::{Warning, Warnings, quoted},
    text::Statement,
};

pub(super) const POSITION: usize = 0;
pub(super) const UV: usize = 1;
pub(super) const NORMAL: usize = 2;
/// What messages call the entries of each list.
const NAMES: [&str; 3] = ["vertices", "texture coordinates", "normals"];

/// Stands for the colour of a vertex without one, among vertices that have one.
const NO_COLOR: [f64; 3] = [-1.0; 3];

/// The lists of positions, texture coordinates and normals. Their numbers are stored by tobj.
#[derive(Default)]
pub(super) struct Attributes {
    pub counts: [usize; 3],
    pub far: FarPositions,
    /// The greatest index into each list, and its line. It may point at an entry that is yet to come.
    greatest: [(usize, usize); 3],
    /// tobj needs a colour on every position or on none, and the first position decides which.
    has_colors: bool,
    /// The colours of a file whose first position has none. tobj gets them after the last line.
    late_colors: Vec<[f64; 3]>,
}

fn write_numbers(out: &mut String, start: &str, numbers: &[f64]) {
    out.push_str(start);
    numbers.iter().for_each(|number| _ = write!(out, " {number:e}"));
}

impl Attributes {
    /// Adds an entry to a list. A plain statement goes to tobj unchanged, and any other is rewritten.
    pub fn add(&mut self, list: usize, statement: &Statement, out: &mut String) -> Result<Warning, String> {
        self.counts[list] += 1;
        let expected = [if self.has_colors { 6..=6 } else { 3..=3 }, 2..=3, 3..=3];
        if statement.plain_numbers().is_some_and(|count| expected[list].contains(&count)) {
            out.extend([statement.keyword, " ", statement.data]);
            return Ok(None);
        }
        let numbers = statement.numbers()?;
        let count = numbers.len();
        let (numbers, warning) = match (list, count) {
            (POSITION, 3 | 4 | 6 | 7) => return Ok(self.rewrite_position(&numbers, out).map(String::from)),
            (UV, 1..=4) => (&numbers[..count.min(2)], "texture coordinates are not finite, so 0 0 stands in"),
            (NORMAL, 3) => (&numbers[..], "a normal is not finite, so it is worked out from the faces"),
            (POSITION, _) => {
                return Err(format!("a vertex takes x y z, then perhaps r g b, but has {count} numbers"));
            }
            (UV, _) => {
                return Err(format!("texture coordinates take 1 to 3 numbers, and these have {count}"));
            }
            _ => return Err(format!("a normal takes 3 numbers, and this one has {count}")),
        };
        // Zeros complete the entry, or replace it so that later entries keep their indices. tobj ignores any surplus.
        let is_finite = numbers.iter().all(|number| number.is_finite());
        write_numbers(out, statement.keyword, if is_finite { numbers } else { &[] });
        out.push_str(" 0 0 0");
        Ok((!is_finite).then(|| warning.into()))
    }

    fn rewrite_position(&mut self, numbers: &[f64], out: &mut String) -> Option<&'static str> {
        // A position that is not finite goes through tobj, and what uses it is left out afterwards.
        let position =
            DVec3::from_slice(numbers) / if let [_, _, _, weight] = *numbers { weight } else { 1.0 };
        write_numbers(out, "v", &self.far.encode(position).to_array());

        let given = numbers[3..].first_chunk().copied();
        let color = given.filter(|&color| DVec3::from(color).is_finite());
        self.has_colors |= self.counts[POSITION] == 1 && color.is_some();
        if self.has_colors {
            write_numbers(out, "", &color.unwrap_or(NO_COLOR));
        } else if let Some(color) = color {
            self.late_colors.resize(self.counts[POSITION] - 1, NO_COLOR);
            self.late_colors.push(color);
        }
        if !position.as_vec3().is_finite() {
            return Some("a position is not finite, so all that uses it is left out");
        }
        (given != color).then_some("a colour is not finite, so the material's stands in")
    }

    /// A fast path for corners that only count forwards to entries already read, as nearly all do.
    fn check_plain_corners(&self, data: &str) -> Option<[usize; 3]> {
        let (mut given, mut list, mut index) = ([0; 3], POSITION, 0);
        for byte in data.bytes() {
            (list, index) = match byte {
                b'1'..=b'9' if index == 0 => {
                    given[list] += 1;
                    (list, usize::from(byte - b'0'))
                }
                b'0'..=b'9' if index > 0 => (list, 10 * index + usize::from(byte - b'0')),
                b'/' if list < NORMAL && (list, index) != (POSITION, 0) => (list + 1, 0),
                b' ' | b'\t' => (POSITION, 0),
                _ => return None,
            };
            if index > self.counts[list] {
                return None;
            }
        }
        Some(given)
    }

    /// Counts the corners of an element that point into each list. The range of each index is checked here,
    /// because tobj finds a bad one only after the last line, and names neither the index nor its line.
    pub fn check_corners(&mut self, statement: &Statement) -> Result<([usize; 3], Warning), String> {
        if let Some(given) = self.check_plain_corners(statement.data) {
            return Ok((given, None));
        }
        let (mut given, mut warning) = ([0; 3], None);
        for corner in statement.data.split_ascii_whitespace() {
            for (list, word) in corner.split(['/']).enumerate() {
                if list > NORMAL || (list == POSITION && word.is_empty()) {
                    return Err(format!("{} is not a corner, such as 1, 1/2, 1//3 or 1/2/3", quoted(corner)));
                } else if word.is_empty() {
                    continue;
                }
                let no_index = |_| format!("{} is not an index, which is a whole number", quoted(word));
                let index: isize = word.parse().map_err(no_index)?;
                let (count, name) = (self.counts[list], NAMES[list]);
                if index > self.greatest[list].0 as isize {
                    self.greatest[list] = (index as usize, statement.line);
                }
                if index > 0 || (1..=count).contains(&index.unsigned_abs()) {
                    given[list] += 1;
                } else if list != POSITION && (index == 0 || count == 0) {
                    // Exporters write such an index where a corner lacks the attribute.
                    warning =
                        Some(format!("the index {word} names none of the {name}, so the element has none"));
                } else if index == 0 {
                    return Err(format!("the index 0 is out of range, for {name} are counted from 1"));
                } else {
                    return Err(format!(
                        "the index {index} is out of range, for only {count} {name} come before it"
                    ));
                }
            }
        }
        Ok((given, warning))
    }

    /// Checks the greatest indices against the complete lists, and writes the late colours.
    pub fn finish(&mut self, path: &Path, warnings: &mut Warnings, out: &mut String) -> Result<(), ObjError> {
        for (list, name) in NAMES.into_iter().enumerate() {
            let (count, (index, line)) = (self.counts[list], self.greatest[list]);
            if index > count && count == 0 && list != POSITION {
                warnings.add(path, line, format!("faces point at {name}, but the file has none"));
            } else if index > count {
                let cause = format!("the index {index} is out of range, for the file has {count} {name}");
                return Err(ObjError::at(path, line, cause));
            }
        }
        // tobj gives the nth colour that it reads to the nth position, so unused positions can carry them in.
        if !self.late_colors.is_empty() {
            self.late_colors.resize(self.counts[POSITION], NO_COLOR);
        }
        for color in std::mem::take(&mut self.late_colors) {
            write_numbers(out, "v 0 0 0", &color);
            out.push('\n');
        }
        Ok(())
    }
}
