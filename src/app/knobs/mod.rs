//! Knobs: variables of a program that the panel shows and `--set` changes.
//!
//! A program declares them in one method, which is run in several kinds of pass: to draw them, to describe them,
//! to set one from text, to hand one a dropped file, and to store and restore them all.

mod file;
mod kinds;
mod list;
mod stored;
mod text;

pub(crate) use stored::Stored;

use super::Program;

/// What [`Program::knobs`] declares its variables to. Each method returns whether its variable changed.
///
/// A knob named `"field of view"` is `field_of_view` on the command line. Knobs may be declared under a
/// condition; `--set` then takes effect from left to right.
pub struct Knobs<'a> {
    pass: Pass<'a>,
    /// What the names inside a group or a list's item start with.
    prefix: String,
    changed: bool,
}

enum Pass<'a> {
    Show(&'a mut egui::Ui),
    Describe(&'a mut Vec<Knob>),
    Set { name: &'a str, value: &'a str },
    Drop(&'a mut file::Dropped),
    Store(&'a mut Stored),
    Restore(&'a Stored, &'a mut stored::Report),
}

/// The description of a knob.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Knob {
    /// Its name on the command line.
    pub name: String,
    /// Its present value, as `--set` would take it.
    pub value: String,
    /// The values it takes, in words.
    pub accepts: String,
    /// Values worth trying: every choice, or both ends of a range.
    pub samples: Vec<String>,
}

/// Why a knob could not be set.
#[derive(Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum KnobError {
    /// The program declares no such knob at present.
    #[error("there is no knob named `{name}`; {}", match known.as_slice() {
        [] => "this scene has none".into(),
        known => format!("the knobs are {}", known.join(", ")),
    })]
    #[non_exhaustive]
    Unknown {
        /// The name asked for.
        name: String,
        /// The names that there are.
        known: Vec<String>,
    },
    /// The knob does not take this value.
    #[error("`{value}` does not suit the knob `{name}`, which takes {accepts}")]
    #[non_exhaustive]
    BadValue {
        /// The knob.
        name: String,
        /// The value given.
        value: String,
        /// The values it takes.
        accepts: String,
    },
}

/// One kind of knob, for a variable of type `T`.
trait Kind<T> {
    /// Draws the knob, and returns whether the user changed it.
    fn show(&mut self, ui: &mut egui::Ui, label: &str, value: &mut T) -> bool;
    fn parse(&self, text: &str) -> Option<T>;
    fn print(&self, value: &T) -> String;
    /// [`Knob::accepts`] and [`Knob::samples`].
    fn domain(&self) -> (String, Vec<String>);

    fn role(&self) -> Role {
        Role::Value
    }

    /// As `print`, but exact.
    fn store(&self, value: &T) -> String {
        self.print(value)
    }

    /// Reads what `store` has given.
    fn restore(&self, text: &str) -> Option<T> {
        self.parse(text)
    }
}

/// What a set-up does with a knob.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Value,
    /// It is stored relative to the set-up's own file.
    Path,
    /// It does something, such as writing a file, so a set-up neither stores nor sets it.
    Action,
}

/// A name as the command line spells it: `GL_LINE_LOOP` and `Line loop` are both `line_loop`.
fn spelling(name: &str) -> String {
    let name = name.trim().to_lowercase();
    name.strip_prefix("gl_").unwrap_or(&name).replace([' ', '-'], "_")
}

impl Knobs<'_> {
    fn run(program: &mut dyn Program, pass: Pass) -> bool {
        let mut knobs = Knobs { pass, prefix: String::new(), changed: false };
        program.knobs(&mut knobs);
        knobs.changed
    }

    /// Draws the knobs that `declare` declares.
    pub(super) fn show(ui: &mut egui::Ui, declare: impl FnOnce(&mut Knobs)) -> bool {
        let mut knobs = Knobs { pass: Pass::Show(ui), prefix: String::new(), changed: false };
        declare(&mut knobs);
        knobs.changed
    }

    pub(crate) fn describe(program: &mut dyn Program) -> Vec<Knob> {
        let mut knobs = Vec::new();
        Self::run(program, Pass::Describe(&mut knobs));
        knobs
    }

    pub(crate) fn set(program: &mut dyn Program, name: &str, value: &str) -> Result<(), KnobError> {
        let (knobs, spelt) = (Self::describe(program), spelling(name));
        let Some(knob) = knobs.iter().find(|knob| knob.name == spelt) else {
            let known = knobs.into_iter().map(|knob| knob.name).collect();
            return Err(KnobError::Unknown { name: name.into(), known });
        };
        if Self::run(program, Pass::Set { name: &spelt, value: value.trim() }) {
            Ok(())
        } else {
            Err(KnobError::BadValue { name: spelt, value: value.into(), accepts: knob.accepts.clone() })
        }
    }

    fn full_name(&self, label: &str) -> String {
        format!("{}{}", self.prefix, spelling(label))
    }

    fn declare<T>(&mut self, label: &str, variable: &mut T, mut kind: impl Kind<T>) -> bool {
        let name = self.full_name(label);
        let changed = match &mut self.pass {
            Pass::Show(ui) => ui.push_id(name, |ui| kind.show(ui, label, variable)).inner,
            Pass::Describe(knobs) => {
                let (accepts, samples) = kind.domain();
                knobs.push(Knob { name, value: kind.print(variable), accepts, samples });
                false
            }
            Pass::Set { name: wanted, value } => {
                (name == *wanted).then(|| kind.parse(value)).flatten().map(|new| *variable = new).is_some()
            }
            Pass::Drop(_) => false,
            Pass::Store(stored) => {
                stored.add(name, &kind, variable);
                false
            }
            Pass::Restore(stored, report) => stored.restore(name, &kind, variable, report),
        };
        self.changed |= changed;
        changed
    }

    /// Declares knobs whose names start with `label` and a dot.
    fn nested(&mut self, label: &str, declare: impl FnOnce(&mut Knobs)) -> bool {
        let inner = self.full_name(label) + ".";
        let outer = (std::mem::replace(&mut self.prefix, inner), std::mem::take(&mut self.changed));
        declare(self);
        let changed = self.changed;
        (self.prefix, self.changed) = (outer.0, outer.1 || changed);
        changed
    }

    /// Declares knobs under a heading. On the command line they are `heading.name`.
    pub fn group(&mut self, heading: &str, declare: impl FnOnce(&mut Knobs)) -> bool {
        self.heading(heading);
        self.nested(heading, declare)
    }

    /// Puts a heading over the knobs that follow, without changing their names.
    pub fn heading(&mut self, heading: &str) {
        if let Pass::Show(ui) = &mut self.pass {
            ui.add_space(4.0);
            ui.strong(heading);
        }
    }

    /// Shows a hint or a result between the knobs.
    pub fn note(&mut self, text: &str) {
        if let Pass::Show(ui) = &mut self.pass {
            ui.weak(text);
        }
    }
}
