//! Turns the geometry of a display list into meshes, call by call as it is recorded.
//!
//! A vertex that comes before the list has set its colour takes the colour that is current when the list is run. So a
//! mesh holds just the attributes that the list has set, and it ends where an attribute is set for the first time.
//! Materials count as attributes while they change often.

use std::sync::Arc;

use glam::{Vec2, Vec4};

use super::lists::Item;
use crate::{
    gl::command::Command,
    render::batch::{FULL, Mesh, widen},
    state::{Attribute, AttributeSet},
    types::{Outcome, Primitive, check_memory, ensure, limits::LIST_BYTES},
};

/// A mesh ends at the first primitive's end after this many vertices.
const MOST_VERTICES: usize = 1 << 16;
/// So many vertices of one material are worth a draw of their own.
const OWN_MATERIAL_FROM: usize = 512;

const ONLY_POSITION: AttributeSet = AttributeSet::first(1);

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Outside,
    Inside(Primitive),
    /// In a primitive that stays a series of calls. Where only a new attribute forced that, it lasts for so many more
    /// vertices, after which a primitive of that mode can begin anew.
    Spilled(Option<(Primitive, usize)>),
}

pub(crate) struct Compiler {
    items: Vec<Item>,
    /// What they take.
    bytes: usize,
    place: Place,
    /// What the list has last set. Only the `known` ones are sure to be current still.
    values: [Vec4; Attribute::COUNT_WITH_MATERIALS],
    known: AttributeSet,
    /// What new vertices store: all that has been set since the last item.
    stored: AttributeSet,
    /// The vertices of the open primitive.
    open: Vec<Vec4>,
    /// The primitives since the last item. It lacks the `added` attributes, which had these values if they were known.
    mesh: Option<Mesh>,
    added: Vec<(Attribute, Option<Vec4>)>,
    /// How many vertices have come since a material last changed.
    of_one_material: usize,
}

impl Default for Compiler {
    fn default() -> Self {
        let (items, bytes, known, open, mesh, added, of_one_material) = Default::default();
        let (place, values) = (Place::Outside, [Vec4::ZERO; _]);
        Self { items, bytes, place, values, known, stored: ONLY_POSITION, open, mesh, added, of_one_material }
    }
}

/// Gives the calls that make vertices with these `attributes`.
pub(super) fn vertex_calls(
    attributes: AttributeSet,
    values: &[Vec4],
    mut each: impl FnMut(Command<'static>),
) {
    let mut latest: &[Vec4] = &[];
    for vertex in values.chunks_exact(attributes.len()) {
        let changed =
            attributes.iter().enumerate().skip(1).filter(|&(at, _)| latest.get(at) != Some(&vertex[at]));
        changed
            .chain([(0, Attribute::POSITION)])
            .for_each(|(at, attribute)| each(Command::setting(attribute, vertex[at])));
        latest = vertex;
    }
}

/// How many vertices each primitive has, in the modes whose primitives share none.
fn corners(mode: Primitive) -> Option<usize> {
    [Primitive::Points, Primitive::Lines, Primitive::Triangles, Primitive::Quads]
        .iter()
        .position(|&it| it == mode)
        .map(|at| at + 1)
}

impl Compiler {
    /// Says whether the call is part of the geometry. Otherwise it is left to [`add`](Self::add).
    #[inline]
    pub fn take(&mut self, command: &Command) -> Outcome<bool> {
        match (command, self.place) {
            (Command::Vertex { position }, Place::Inside(_)) => self.vertex(position.0)?,
            (_, Place::Spilled(rest)) => return self.take_spilled(command, rest),
            (&Command::Begin { mode }, Place::Outside) => self.place = Place::Inside(mode),
            (Command::End {}, Place::Inside(mode)) if !self.open.is_empty() => self.end(mode)?,
            (&Command::Rect { from, to }, Place::Outside) => {
                for corner in [from, Vec2::new(to.x, from.y), to, Vec2::new(from.x, to.y)] {
                    self.vertex(corner.extend(0.0).extend(1.0))?;
                }
                self.end(Primitive::Quads)?;
            }
            _ => {
                return command
                    .sets()
                    .map_or(Ok(false), |(attributes, value)| self.set(attributes, value, command));
            }
        }
        Ok(true)
    }

    #[inline]
    fn vertex(&mut self, position: Vec4) -> Outcome {
        if self.open.capacity() - self.open.len() < Attribute::COUNT_WITH_MATERIALS {
            self.check_room(2 * size_of_val(&self.open[..]))?;
            self.open.reserve(Attribute::COUNT_WITH_MATERIALS);
        }
        self.values[Attribute::POSITION.0] = position;
        self.stored.iter().for_each(|attribute| self.open.push(self.values[attribute.0]));
        self.of_one_material += 1;
        Ok(())
    }

    #[inline]
    fn set(&mut self, attributes: AttributeSet, value: Vec4, command: &Command) -> Outcome<bool> {
        if !attributes.materials().is_empty() {
            if attributes.iter().all(|it| self.known.contains(it) && self.values[it.0] == value) {
                return Ok(true);
            }
            let is_rare = self.mesh.is_none() || self.of_one_material >= OWN_MATERIAL_FROM;
            self.of_one_material = 0;
            if is_rare && self.place == Place::Outside {
                return Ok(false);
            }
        }
        if !attributes.without(self.stored).is_empty() && !self.store(attributes.without(self.stored))? {
            return self.take(command);
        }
        attributes.iter().for_each(|attribute| self.values[attribute.0] = value);
        self.known = self.known.union(attributes);
        Ok(true)
    }

    /// Has vertices store more attributes from now on, and says whether they can.
    #[cold]
    fn store(&mut self, attributes: AttributeSet) -> Outcome<bool> {
        if let Place::Inside(mode) = self.place
            && !self.open.is_empty()
            && !attributes.without(self.known).is_empty()
        {
            let (stride, step) = (self.stored.len(), corners(mode));
            let count = self.open.len() / stride;
            let rest = self.open.split_off(step.map_or(0, |step| count - count % step) * stride);
            if !self.open.is_empty() {
                self.end(mode)?;
            }
            (self.place, self.open) = (Place::Inside(mode), rest);
            if !self.open.is_empty() {
                return self.spill(step.map(|step| (mode, step - count % step))).map(|()| false);
            }
        }
        for attribute in attributes.without(self.stored).iter() {
            self.added.push((attribute, self.known.contains(attribute).then_some(self.values[attribute.0])));
            self.stored = widen(&mut self.open, self.stored, attribute, self.values[attribute.0]);
        }
        Ok(true)
    }

    fn end(&mut self, mode: Primitive) -> Outcome {
        let is_large = self.open.len() >= OWN_MATERIAL_FROM * self.stored.len();
        let can_join = self
            .added
            .iter()
            .all(|(attribute, old)| old.is_some() && !(is_large && attribute.as_material().is_some()));
        let is_done =
            |mesh: &Mesh| mesh.topology != mode.topology() || mesh.len() >= MOST_VERTICES || !can_join;
        if self.mesh.as_ref().is_some_and(is_done) {
            self.finish_mesh()?;
        }
        let mesh =
            self.mesh.get_or_insert_with(|| Mesh::of(mode.topology(), self.stored, Vec::new(), Vec::new()));
        for (attribute, old) in self.added.drain(..) {
            mesh.attributes = widen(&mut mesh.values, mesh.attributes, attribute, old.unwrap_or_default());
        }
        mesh.add_primitive(mode, &mut self.open);
        self.place = Place::Outside;
        Ok(())
    }

    /// Ends the mesh. What has been set for the vertices after it counts as its own.
    fn finish_mesh(&mut self) -> Outcome {
        let Some(mut mesh) = self.mesh.take() else { return Ok(()) };
        let mut current_after =
            Vec::from_iter(mesh.attributes.without(ONLY_POSITION).iter().map(|it| (it, self.values[it.0])));
        for attribute in mesh.attributes.materials().iter() {
            if let Some(value) = mesh.take_constant(attribute) {
                current_after.retain(|&after| after != (attribute, value));
                self.push(Item::Call(Command::setting(attribute, value)))?;
            }
        }
        mesh.values.shrink_to_fit();
        self.push(Item::Mesh { mesh: mesh.into(), current_after, host: Default::default() })
    }

    /// Ends the mesh, and adds calls for all that has been set and is not part of it.
    fn finish_geometry(&mut self) -> Outcome {
        let unsaid = self.stored.without(self.mesh.as_ref().map_or(ONLY_POSITION, |mesh| mesh.attributes));
        self.finish_mesh()?;
        self.added.clear();
        self.stored = ONLY_POSITION;
        unsaid.iter().try_for_each(|it| self.push(Item::Call(Command::setting(it, self.values[it.0]))))
    }

    /// Turns the open primitive back into calls.
    #[cold]
    fn spill(&mut self, rest: Option<(Primitive, usize)>) -> Outcome {
        let Place::Inside(mode) = std::mem::replace(&mut self.place, Place::Spilled(rest)) else {
            return Ok(());
        };
        self.finish_mesh()?;
        let mut calls = vec![Command::Begin { mode }];
        vertex_calls(self.stored, &std::mem::take(&mut self.open), |call| calls.push(call));
        calls.into_iter().try_for_each(|call| self.push(Item::Call(call)))?;
        self.finish_geometry()
    }

    fn take_spilled(&mut self, command: &Command, rest: Option<(Primitive, usize)>) -> Outcome<bool> {
        match (command, rest) {
            (&Command::Vertex { position }, Some((mode, left))) => {
                self.push(Item::Call(Command::Vertex { position }))?;
                self.place = Place::Spilled(Some((mode, left - 1)));
                if left == 1 {
                    self.push(Item::Call(Command::End {}))?;
                    self.place = Place::Inside(mode);
                }
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    /// Adds what is not part of the geometry.
    pub fn add(&mut self, item: Item) -> Outcome {
        if matches!(self.place, Place::Inside(_)) { self.spill(None) } else { self.finish_geometry() }?;
        if let Item::Call(command) = &item {
            use Command::*;
            match (command, command.sets()) {
                (_, Some((attributes, value))) => {
                    attributes.iter().for_each(|attribute| self.values[attribute.0] = value);
                    self.known = self.known.union(attributes);
                }
                (End {}, _) => self.place = Place::Outside,
                (CallList { .. } | CallLists { .. } | PopAttrib {}, _) => {
                    self.known = AttributeSet::default()
                }
                // These write the current colour into the materials that follow it.
                (Enable { .. } | Disable { .. } | ColorMaterial { .. } | PushAttrib { .. }, _) => {
                    self.known = self.known.without(Attribute::MATERIALS)
                }
                _ => {}
            }
            // Any other call may add vertices of its own.
            if matches!(self.place, Place::Spilled(_)) && command.sets().is_none() {
                self.place = Place::Spilled(None);
            }
        }
        // Draws from arrays that follow each other become one.
        if let (Some(Item::Mesh { mesh: before, .. }), Item::Mesh { mesh, .. }) =
            (self.items.last_mut(), &item)
            && !before.elements.is_empty()
            && before.len() < FULL
            && Arc::get_mut(before).is_some_and(|before| before.join(mesh))
        {
            self.bytes += mesh.bytes();
            return self.check_room(0);
        }
        self.push(item)
    }

    fn check_room(&self, more: usize) -> Outcome {
        ensure!(
            self.bytes.saturating_add(size_of_val(&self.open[..])) <= LIST_BYTES,
            OutOfMemory,
            "the list is past its memory limit of {LIST_BYTES} bytes",
            "Check for a loop that never ends, and for a missing glEndList"
        );
        check_memory(more)
    }

    fn push(&mut self, mut item: Item) -> Outcome {
        self.bytes = self.bytes.saturating_add(item.bytes());
        // A full vector doubles, and may have to move to do so.
        let is_full = self.items.len() == self.items.capacity();
        self.check_room(if is_full { 2 * size_of_val(&self.items[..]) } else { 0 })?;
        self.items.push(item);
        Ok(())
    }

    /// Gives the items, and what they take.
    pub fn finish(mut self) -> Outcome<(Vec<Item>, usize)> {
        if matches!(self.place, Place::Inside(_)) { self.spill(None) } else { self.finish_geometry() }?;
        self.items.shrink_to_fit();
        Ok((self.items, self.bytes))
    }
}
