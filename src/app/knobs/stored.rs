//! The values of all knobs at once, as a set-up holds them, and the knobs that only a set-up sees.

use std::ops::RangeInclusive;

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use super::{Kind, Knobs, Pass, Role, spelling};
use crate::{app::Program, ui::words::tr};

/// A knob may change others that were declared before it, so restoring takes more than one pass.
const MOST_PASSES: usize = 3;

/// Values by the names of their knobs, in the order of the panel.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Stored {
    pub values: IndexMap<String, String>,
    pub paths: IndexMap<String, String>,
}

/// What a pass has made of the stored values.
#[derive(Default)]
pub(super) struct Report {
    declared: FxHashSet<String>,
    in_this_pass: FxHashSet<String>,
    warnings: Vec<String>,
}

/// A program may give several knobs one name, so the later ones are stored as `name#2` and so on.
fn unique(name: String, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{name}#{number}"));
    [name.clone()].into_iter().chain(numbered).find(|name| !is_taken(name)).expect("the numbers do not end")
}

impl Stored {
    fn table(&mut self, role: Role) -> Option<&mut IndexMap<String, String>> {
        match role {
            Role::Value => Some(&mut self.values),
            Role::Path => Some(&mut self.paths),
            Role::Action => None,
        }
    }

    pub fn get(&self, name: &str) -> Option<&String> {
        self.values.get(name).or_else(|| self.paths.get(name))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &String)> {
        self.values.iter().chain(&self.paths)
    }

    /// Adds the values of `new` that `old` does not have.
    pub fn add_changes(&mut self, old: &Self, new: &Self) {
        for (own, new) in [(&mut self.values, &new.values), (&mut self.paths, &new.paths)] {
            own.extend(new.clone().into_iter().filter(|(name, value)| old.get(name) != Some(value)));
        }
    }

    /// Follows the changes between `old` and `new` in the knobs that it has, and drops those that have gone.
    pub fn follow_changes(&mut self, old: &Self, new: &Self) {
        for table in [&mut self.values, &mut self.paths] {
            table.retain(|name, value| {
                old.get(name) == new.get(name) || new.get(name).map(|new| value.clone_from(new)).is_some()
            });
        }
    }

    /// Adds a value under a name that a user has typed.
    pub fn set(&mut self, name: &str, value: String) {
        self.values.insert(spelling(name), value);
    }

    pub(super) fn add<T>(&mut self, name: String, kind: &impl Kind<T>, variable: &T) {
        let name = unique(name, |name| self.get(name).is_some());
        self.table(kind.role()).map(|table| table.insert(name, kind.store(variable)));
    }

    /// Returns whether the variable has changed.
    pub(super) fn restore<T>(
        &self,
        name: String,
        kind: &impl Kind<T>,
        variable: &mut T,
        report: &mut Report,
    ) -> bool {
        if kind.role() == Role::Action {
            return false;
        }
        let name = unique(name, |name| report.in_this_pass.contains(name));
        report.in_this_pass.insert(name.clone());
        let Some(text) = self.get(&name) else { return false };
        let old = kind.store(variable);
        match (*text != old).then(|| kind.restore(text)) {
            Some(Some(new)) => *variable = new,
            Some(None) => report.warnings.push(tr!(
                "unsuitable-value",
                knob = &name,
                value = text,
                accepts = kind.domain().0
            )),
            None => {}
        }
        report.declared.insert(name);
        kind.store(variable) != old
    }
}

impl Knobs<'_> {
    /// Numbers that have no widget but belong to a set-up, such as an array of dragged points. `value` is made of `f32`s,
    /// and a set-up can only put them within `range`.
    pub fn hidden(&mut self, name: &str, value: &mut impl bytemuck::Pod, range: RangeInclusive<f32>) -> bool {
        let numbers: &mut [f32] = bytemuck::cast_slice_mut(std::slice::from_mut(value));
        let old = Vec::from_iter(numbers.iter().map(f32::to_string)).join(",");
        let mut text = Some(old.clone());
        if !self.hidden_text(name, &mut text) || text.as_ref() == Some(&old) {
            return false;
        }
        let (name, text) = (self.full_name(name), text.unwrap_or_default());
        let number = |word: &str| word.trim().parse().ok().filter(|it: &f32| it.is_finite());
        let read =
            text.split(',').map(number).collect::<Option<Vec<_>>>().filter(|it| it.len() == numbers.len());
        match (&read, &mut self.pass) {
            (Some(read), _) => numbers
                .iter_mut()
                .zip(read)
                .for_each(|(own, new)| *own = new.clamp(*range.start(), *range.end())),
            (None, Pass::Restore(_, report)) => {
                let accepts = format!("{} numbers", numbers.len());
                report.warnings.push(tr!("unsuitable-value", knob = name, value = text, accepts = accepts));
            }
            (None, _) => {}
        }
        read.is_some()
    }

    /// Text without a widget, if there is any. It returns whether a set-up has given it, changed or not.
    pub(crate) fn hidden_text(&mut self, name: &str, text: &mut Option<String>) -> bool {
        let name = self.full_name(name);
        match &mut self.pass {
            Pass::Store(stored) => stored.values.extend(text.clone().map(|text| (name, text))),
            Pass::Restore(stored, report) if stored.values.contains_key(&name) => {
                *text = Some(stored.values[&name].clone());
                report.declared.insert(name);
                return true;
            }
            _ => {}
        }
        false
    }

    pub(crate) fn store(program: &mut dyn Program) -> Stored {
        let mut stored = Stored::default();
        Knobs::run(program, Pass::Store(&mut stored));
        stored
    }

    /// Sets every knob that it can, and returns a warning for each of the others.
    pub(crate) fn restore(program: &mut dyn Program, stored: &Stored) -> Vec<String> {
        if *stored == Stored::default() {
            return Vec::new();
        }
        let mut report = Report::default();
        for _ in 0..MOST_PASSES {
            let before = Self::store(program);
            (report.warnings, report.in_this_pass) = Default::default();
            Knobs::run(program, Pass::Restore(stored, &mut report));
            if Self::store(program) == before {
                break;
            }
        }
        let unknown = stored.iter().filter(|(name, _)| !report.declared.contains(*name));
        unknown.map(|(name, _)| tr!("unknown-knob", knob = name)).chain(report.warnings).collect()
    }
}
