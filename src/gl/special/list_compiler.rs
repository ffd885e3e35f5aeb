//! Finds the stretches of a display list that are only geometry, and turns them into meshes.
//!
//! A vertex that comes before the list has set its colour takes the colour that is current when the list
//! is run. So a mesh holds just the attributes that are set before its first vertex, and a primitive that
//! sets another one halfway stays a series of calls.

use glam::Vec4;

use super::lists::Item;
use crate::{
    gl::{
        Machine,
        command::Command,
        vertex::array_reader::{ArrayReader, Readers, check_count, check_first, read_indices},
    },
    render::batch::{Mesh, MeshBuilder},
    state::{Attribute, AttributeSet, Current},
    types::{Outcome, Primitive, check_memory, limits::VERTEX_ATTRIBS},
};

/// How many times wider than their count the indices of a mesh may be spread.
const MOST_SPREAD: usize = 16;

/// What a call sets, if that is all it does.
fn setting(item: &Item) -> Option<(Attribute, Vec4)> {
    let Item::Call(command) = item else { return None };
    Some(match *command {
        Command::Color { color } => (Attribute::COLOR, color.0),
        Command::Normal { normal } => (Attribute::NORMAL, normal.extend(0.0)),
        Command::TexCoord { at } => (Attribute::TEX_COORD, at.0),
        Command::MultiTexCoord { unit, at } => (Attribute::tex_coord(unit.index()), at.0),
        Command::SecondaryColor { color } => (Attribute::SECONDARY_COLOR, color.0.with_w(1.0)),
        Command::FogCoord { distance } => (Attribute::FOG_COORD, Vec4::splat(distance)),
        Command::EdgeFlag { boundary } => (Attribute::EDGE_FLAG, Vec4::splat(boundary.into())),
        Command::VertexAttrib { index, value } if (1..VERTEX_ATTRIBS).contains(&(index as usize)) => {
            (Attribute::generic(index as usize), value.0)
        }
        _ => return None,
    })
}

/// A whole primitive at the start of `items`, with the settings before it.
struct Span {
    mode: Primitive,
    len: usize,
    /// All that is set by its first vertex. Nothing else is set before its last.
    attributes: AttributeSet,
}

/// On failure, gives how many items are known to start no stretch.
fn find_stretch(items: &[Item], mut known: AttributeSet) -> Result<Span, usize> {
    let (mut mode, mut attributes) = (None, None);
    for (index, item) in items.iter().enumerate() {
        match (setting(item), item, mode) {
            (Some((attribute, _)), ..) => known = known.with(attribute),
            (_, Item::Call(Command::Begin { mode: begun }), None) => mode = Some(*begun),
            (_, Item::Call(Command::Vertex { .. }), Some(_)) if *attributes.get_or_insert(known) == known => {
            }
            (_, Item::Call(Command::End {}), Some(mode)) => {
                return attributes
                    .map(|attributes| Span { mode, len: index + 1, attributes })
                    .ok_or(index + 1);
            }
            _ => return Err(index.max(1)),
        }
    }
    Err(items.len())
}

#[derive(Default)]
struct Compiler {
    done: Vec<Item>,
    mesh: Option<MeshBuilder>,
    /// The values that the stretches since the last other call have set, and which those are.
    current: Current,
    known: AttributeSet,
}

impl Compiler {
    fn finish_mesh(&mut self) {
        if let Some(builder) = self.mesh.take() {
            let current_after =
                self.known.iter().map(|attribute| (attribute, self.current[attribute])).collect();
            self.done.push(Item::Mesh {
                mesh: builder.finish().into(),
                current_after,
                host: Default::default(),
            });
        }
    }

    fn add(&mut self, stretch: &Span, items: &[Item]) {
        let topology = stretch.mode.topology();
        if !self.mesh.as_ref().is_some_and(|mesh| mesh.takes(topology, stretch.attributes)) {
            self.finish_mesh();
        }
        let mesh = self.mesh.get_or_insert_with(|| MeshBuilder::new(topology, stretch.attributes));
        for item in items {
            if let Some((attribute, value)) = setting(item) {
                self.current[attribute] = value;
                self.known = self.known.with(attribute);
            } else if let Item::Call(Command::Vertex { position }) = item {
                self.current[Attribute::POSITION] = position.0;
                mesh.push(&self.current);
            }
        }
        mesh.close(stretch.mode);
    }
}

pub(crate) fn gather_meshes(items: Vec<Item>) -> Vec<Item> {
    let mut compiler = Compiler::default();
    let mut rest = items.into_iter();
    while !rest.as_slice().is_empty() {
        match find_stretch(rest.as_slice(), compiler.known) {
            Ok(stretch) => {
                compiler.add(&stretch, &rest.as_slice()[..stretch.len]);
                rest.nth(stretch.len - 1);
            }
            Err(count) => {
                compiler.finish_mesh();
                compiler.known = AttributeSet::default();
                compiler.done.extend(rest.by_ref().take(count));
            }
        }
    }
    compiler.finish_mesh();
    compiler.done
}

impl Machine {
    /// What a draw from arrays draws, if it draws anything. As on drivers, it leaves the current values alone.
    pub(crate) fn mesh_of_arrays(&self, command: &Command, needs_positions: bool) -> Outcome<Option<Mesh>> {
        let (client, objects, mut elements) = (&self.state.client, self.shared.lock(), Vec::new());
        let mode = match *command {
            Command::DrawElements { mode, ref indices } => {
                read_indices(indices, client, &objects, &mut elements).map(|()| mode)?
            }
            Command::DrawArrays { mode, first, count } => {
                let (count, first) = (check_count(count)?, check_first(first)?);
                elements.extend((first as u32..).take(count));
                mode
            }
            _ => return Ok(None),
        };
        let Some(&last) = elements.iter().max() else { return Ok(None) };
        let readers = ArrayReader::open_all(client, &objects, last as usize)?;
        check_memory(2 * size_of::<Vec4>() * (1 + readers.iter().flatten().count()) * elements.len())?;
        let draws = !needs_positions || readers[Attribute::POSITION.0].is_some();
        Ok(draws.then(|| shared_mesh(&readers, mode, elements)).filter(|mesh| !mesh.indices.is_empty()))
    }
}

/// The mesh of these elements of the arrays, each copied once.
fn shared_mesh(readers: &Readers, mode: Primitive, mut elements: Vec<u32>) -> Mesh {
    let (readers, mut current) = (Vec::from_iter(readers.iter().flatten()), Current::default());
    let mut mesh = MeshBuilder::new(mode.topology(), readers.iter().map(|reader| reader.attribute).collect());
    let (least, most) =
        elements.iter().fold((u32::MAX, 0), |(least, most), &it| (least.min(it), most.max(it)));
    // Elements that lie far apart are not worth a table over their range, and are copied at each use.
    let span =
        Some(most.saturating_sub(least) as usize + 1).filter(|&span| span <= MOST_SPREAD * elements.len());
    let (mut numbers, mut count) = (vec![u32::MAX; span.unwrap_or(0)], 0);
    for element in &mut elements {
        let mut untabled = u32::MAX;
        let number = numbers.get_mut((*element - least) as usize).unwrap_or(&mut untabled);
        if *number == u32::MAX {
            readers.iter().for_each(|reader| current[reader.attribute] = reader.get(*element as usize));
            mesh.push(&current);
            (*number, count) = (count, count + 1);
        }
        *element = *number;
    }
    mesh.finish_indexed(mode, elements)
}
