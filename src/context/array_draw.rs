//! Draws from vertex arrays, by copying their elements into the batch.

use super::{
    Machine,
    array_reader::{ArrayReader, check_count, element_calls, read_indices},
};
use crate::{command::Command, shader::Origin, state::Attribute, types::*};

fn check_first(first: i32) -> Outcome<usize> {
    ensure!(first >= 0, InvalidValue, "no array has an element {first}", "Pass 0 or more");
    Ok(first as usize)
}

impl Machine {
    /// Copies `count` elements, none past `last`, into the batch. Gives the place of the first, unless
    /// there is nothing to draw.
    #[inline]
    fn copy_elements(
        &mut self,
        mode: Primitive,
        count: usize,
        last: usize,
        element: impl Fn(usize) -> usize,
    ) -> Outcome<Option<usize>> {
        self.prepare(Origin::Geometry, mode.topology())?;
        // A vertex shader may do without a position.
        let is_enabled = |attribute: Attribute| self.state.client.arrays.all[attribute.0].enabled;
        let has_vertices = is_enabled(Attribute::POSITION)
            || is_enabled(Attribute::GENERIC)
            || self.pipeline.key.user_vertex().is_some();
        if count == 0 || !has_vertices {
            return Ok(None);
        }
        let objects = self.shared.lock();
        let readers = ArrayReader::open_all(&self.state.client, &objects, last)?;
        let first = self.batch.len();
        self.batch.push_many(count, &self.state.attributes.current);
        for reader in readers.iter().flatten() {
            self.batch.fill(reader.attribute, first, (0..count).map(|at| reader.get(element(at))));
        }
        Ok(Some(first))
    }

    pub(super) fn draw_arrays(&mut self, mode: Primitive, first: i32, count: i32) -> Outcome {
        let (count, first) = (check_count(count)?, check_first(first)?);
        if let Some(start) =
            self.copy_elements(mode, count, (first + count).saturating_sub(1), |at| first + at)?
        {
            self.batch.close(mode, start);
            self.drew(count);
        }
        Ok(())
    }

    pub(super) fn draw_elements(&mut self, mode: Primitive, indices: Indices) -> Outcome {
        let mut elements = std::mem::take(&mut self.own.spare_elements);
        read_indices(&indices, &self.state.client, &self.shared.lock(), &mut elements)?;
        let (least, most) =
            elements.iter().fold((u32::MAX, 0), |(least, most), &it| (least.min(it), most.max(it)));
        let (count, span) = (elements.len(), most.saturating_sub(least) as usize + 1);
        self.prepare(Origin::Geometry, mode.topology())?;
        // Shared vertices are copied once, unless most of the range between them is not drawn.
        if span <= count && !self.batch.keeps_runs && crate::batch::Run::new(mode, 0, count).count > 0 {
            if let Some(start) = self.copy_elements(mode, span, most as usize, |at| least as usize + at)? {
                self.batch.close_indexed(mode, start, count, |at| elements[at] - least);
            }
        } else if let Some(start) =
            self.copy_elements(mode, count, most as usize, |at| elements[at] as usize)?
        {
            self.batch.close(mode, start);
        }
        self.drew(count);
        if self.batch.is_full_of_indices() {
            self.draw_batch();
        }
        self.own.spare_elements = elements;
        Ok(())
    }

    pub(super) fn array_element(&mut self, index: i32) -> Outcome {
        let mut calls = std::mem::take(&mut self.own.spare_calls);
        self.dereference(&Command::ArrayElement { index }, &mut calls)?;
        self.observers.in_element = true;
        calls.drain(..).for_each(|call| self.execute(&call));
        self.observers.in_element = false;
        self.own.spare_calls = calls;
        Ok(())
    }

    /// Adds the immediate-mode calls that a draw from arrays stands for, which is how lists keep it.
    pub(super) fn dereference(&self, draw: &Command, calls: &mut Vec<Command<'static>>) -> Outcome {
        let (client, objects) = (&self.state.client, self.shared.lock());
        let mut add = |mode: Option<Primitive>, last, elements: &mut dyn Iterator<Item = usize>| {
            let readers = ArrayReader::open_all(client, &objects, last)?;
            calls.extend(mode.map(|mode| Command::Begin { mode }));
            calls.extend(elements.flat_map(|element| element_calls(&readers, element)));
            calls.extend(mode.map(|_| Command::End {}));
            Ok(())
        };
        match *draw {
            Command::ArrayElement { index } => {
                add(None, check_first(index)?, &mut std::iter::once(index as usize))
            }
            Command::DrawArrays { mode, first, count } => {
                let (count, first) = (check_count(count)?, check_first(first)?);
                if count == 0 {
                    Ok(())
                } else {
                    add(Some(mode), first + count - 1, &mut (first..first + count))
                }
            }
            Command::DrawElements { mode, ref indices } => {
                let mut elements = Vec::new();
                read_indices(indices, client, &objects, &mut elements)?;
                let Some(&last) = elements.iter().max() else { return Ok(()) };
                add(Some(mode), last as usize, &mut elements.iter().map(|&element| element as usize))
            }
            _ => unreachable!("only those read arrays"),
        }
    }
}
