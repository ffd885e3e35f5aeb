//! Copies what a draw from arrays draws into a mesh, for a display list or a recording.

use glam::Vec4;

use super::array_reader::{ArrayReader, Readers, check_count, check_first, read_indices};
use crate::{
    gl::{Machine, command::Command},
    render::batch::Mesh,
    state::{Attribute, AttributeSet},
    types::{Outcome, Primitive, check_memory},
};

/// How many times wider than their count the indices of a mesh may be spread.
const MOST_SPREAD: usize = 16;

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
    let attributes = AttributeSet::from_iter(readers.iter().flatten().map(|reader| reader.attribute))
        .with(Attribute::POSITION);
    let readers = Vec::from_iter(attributes.iter().map(|attribute| readers[attribute.0]));
    let (least, most) =
        elements.iter().fold((u32::MAX, 0), |(least, most), &it| (least.min(it), most.max(it)));
    // Elements that lie far apart are not worth a table over their range, and are copied at each use.
    let span =
        Some(most.saturating_sub(least) as usize + 1).filter(|&span| span <= MOST_SPREAD * elements.len());
    let (mut numbers, mut count) = (vec![u32::MAX; span.unwrap_or(0)], 0);
    let mut values = Vec::with_capacity(readers.len() * elements.len().min(span.unwrap_or(usize::MAX)));
    for element in &mut elements {
        let mut untabled = u32::MAX;
        let number = numbers.get_mut((*element - least) as usize).unwrap_or(&mut untabled);
        if *number == u32::MAX {
            values.extend(
                readers.iter().map(|reader| reader.as_ref().map_or(Vec4::W, |it| it.get(*element as usize))),
            );
            (*number, count) = (count, count + 1);
        }
        *element = *number;
    }
    values.shrink_to_fit();
    Mesh::indexed(mode, attributes, values, elements)
}
