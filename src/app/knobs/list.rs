//! The knob for a list whose items can be added, removed and put in another order.

use std::mem::discriminant;

use egui::{Align, Button, Layout, Ui};

use super::{Kind, Knobs, Pass, kinds::Choice, spelling};
use crate::ui::words::tr;

/// Keeps a list within what a panel, and GL's matrix stack, can hold.
const MAX_ITEMS: usize = 16;

impl Knobs<'_> {
    /// A list of up to 16 values of an enum. `kinds` names each variant, with the value that a new item
    /// starts as, and `item` declares one item's knobs.
    ///
    /// On the command line, `steps=rotate,scale` makes a new list, and `steps.1.angle=30` sets a knob of
    /// its first item.
    pub fn list<T: Clone>(
        &mut self,
        name: &str,
        items: &mut Vec<T>,
        kinds: &[(&str, T)],
        mut item: impl FnMut(&mut Knobs, &mut T),
    ) -> bool {
        let mut changed = self.declare(name, items, List { kinds: Choice(kinds), item: &mut item });
        // A panel has drawn each item's knobs inside its card.
        if !matches!(self.pass, Pass::Show(_)) {
            for (index, value) in items.iter_mut().enumerate() {
                changed |= self.nested(&format!("{name}.{}", index + 1), |knobs| item(knobs, value));
            }
        }
        changed
    }
}

struct List<'a, T> {
    kinds: Choice<'a, T>,
    item: &'a mut dyn FnMut(&mut Knobs, &mut T),
}

enum Edit {
    SwapWithNext(usize),
    Remove(usize),
}

impl<T> List<'_, T> {
    fn kind_of(&self, item: &T) -> &str {
        self.kinds
            .0
            .iter()
            .find(|(_, kind)| discriminant(kind) == discriminant(item))
            .map_or("", |kind| kind.0)
    }

    /// An item's name, and the buttons that move and remove it.
    fn header(&self, ui: &mut Ui, item: &T, index: usize, count: usize) -> Option<Edit> {
        let buttons = [
            ("×", tr!("remove"), Some(Edit::Remove(index))),
            ("↓", tr!("move-down"), (index + 1 < count).then_some(Edit::SwapWithNext(index))),
            ("↑", tr!("move-up"), index.checked_sub(1).map(Edit::SwapWithNext)),
        ];
        let mut chosen = None;
        ui.horizontal(|ui| {
            ui.strong(format!("{}  {}", index + 1, self.kind_of(item)));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                for (sign, hint, edit) in buttons {
                    if ui.add_enabled(edit.is_some(), Button::new(sign).small()).on_hover_text(hint).clicked()
                    {
                        chosen = edit;
                    }
                }
            });
        });
        chosen
    }
}

impl<T: Clone> Kind<Vec<T>> for List<'_, T> {
    fn show(&mut self, ui: &mut Ui, label: &str, items: &mut Vec<T>) -> bool {
        let (mut edit, mut changed, count) = (None, false, items.len());
        ui.label(label);
        for (index, item) in items.iter_mut().enumerate() {
            egui::Frame::group(ui.style()).show(ui, |ui| {
                edit = self.header(ui, item, index, count).or(edit.take());
                let mut knobs = Knobs { pass: Pass::Show(ui), prefix: format!("{index}."), changed: false };
                (self.item)(&mut knobs, item);
                changed |= knobs.changed;
            });
        }
        match edit {
            Some(Edit::SwapWithNext(index)) => items.swap(index, index + 1),
            Some(Edit::Remove(index)) => drop(items.remove(index)),
            None => {}
        }
        ui.horizontal_wrapped(|ui| {
            for (name, kind) in self.kinds.0 {
                if ui.add_enabled(count < MAX_ITEMS, Button::new(format!("+ {name}"))).clicked() {
                    items.push(kind.clone());
                }
            }
        });
        changed || edit.is_some() || items.len() != count
    }

    fn parse(&self, text: &str) -> Option<Vec<T>> {
        let items: Vec<T> =
            text.split_terminator(',').map(|name| self.kinds.named(name)).collect::<Option<_>>()?;
        (items.len() <= MAX_ITEMS).then_some(items)
    }

    fn print(&self, items: &Vec<T>) -> String {
        items.iter().map(|item| spelling(self.kind_of(item))).collect::<Vec<_>>().join(",")
    }

    fn domain(&self) -> (String, Vec<String>) {
        let names = self.kinds.names();
        let accepts = format!("up to {MAX_ITEMS} of {}, with commas between them", names.join(", "));
        (accepts, vec![String::new(), names.join(",")])
    }
}
