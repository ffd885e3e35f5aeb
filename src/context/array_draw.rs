//! Draws from vertex arrays, small ones by copying their elements into the batch.

use super::{
    Machine,
    array_host::{Elements, HOST_VERTICES},
    array_reader::{ArrayReader, IndexReader, check_count, element_calls, read_indices},
};
use crate::{
    batch::{Batch, Run},
    command::Command,
    shader::Origin,
    state::Attribute,
    types::*,
};

fn check_first(first: i32) -> Outcome<usize> {
    ensure!(first >= 0, InvalidValue, "no array has an element {first}", "Pass 0 or more");
    Ok(first as usize)
}

impl Machine {
    /// Readies the batch, and says whether there is anything to draw.
    #[inline]
    fn prepare_arrays(&mut self, mode: Primitive, count: usize) -> Outcome<bool> {
        self.prepare(Origin::Geometry, mode.topology())?;
        // A vertex shader may do without a position.
        let is_enabled = |attribute: Attribute| self.state.client.arrays.all[attribute.0].enabled;
        let has_vertices = is_enabled(Attribute::POSITION)
            || is_enabled(Attribute::GENERIC)
            || self.pipeline.key.user_vertex().is_some();
        Ok(count > 0 && has_vertices)
    }

    #[inline]
    fn arrays_are_worth_a_draw(&self, vertices: usize) -> bool {
        match self.state.client.arrays.all[Attribute::POSITION.0].buffer {
            0 => vertices >= HOST_VERTICES,
            _ => self.is_worth_a_draw(vertices),
        }
    }

    /// Copies `count` elements, none past `last`, into the batch, and gives the place of the first.
    #[inline]
    fn copy_elements(
        &mut self,
        count: usize,
        last: usize,
        fill: impl Fn(&ArrayReader, &mut Batch, usize),
    ) -> Outcome<usize> {
        self.batch.check_room(count)?;
        let (objects, first) = (self.shared.lock(), self.batch.len());
        self.batch.push_many(count, &self.state.attributes.current);
        for (attribute, array) in self.state.client.arrays.enabled() {
            let reader = ArrayReader::open(attribute, array, &objects, last)
                .inspect_err(|_| self.batch.truncate(first))?;
            fill(&reader, &mut self.batch, first);
        }
        Ok(first)
    }

    fn copy_range(&mut self, least: usize, most: usize) -> Outcome<usize> {
        self.copy_elements(most - least + 1, most, |reader, batch, first| {
            reader.fill(batch, first, least, most)
        })
    }

    pub(super) fn draw_arrays(&mut self, mode: Primitive, first: i32, count: i32) -> Outcome {
        let (count, first) = (check_count(count)?, check_first(first)?);
        if self.prepare_arrays(mode, count)? {
            let last = first + count - 1;
            if !self.arrays_are_worth_a_draw(count)
                || !self.draw_on_host(mode, Elements { count, span: first..=last, indices: None })?
            {
                let start = self.copy_range(first, last)?;
                self.batch.close(mode, start);
            }
            self.drew(count);
        }
        Ok(())
    }

    pub(super) fn draw_elements(&mut self, mode: Primitive, indices: Indices) -> Outcome {
        let [least, most] = IndexReader::open(&indices, &self.state.client, &self.shared.lock())?.span();
        let (count, span) = (indices.count as usize, least as usize..=most as usize);
        if self.prepare_arrays(mode, count)? {
            let is_large = self.arrays_are_worth_a_draw(count.min((most - least) as usize))
                || count >= 4 * HOST_VERTICES;
            if !is_large || !self.draw_on_host(mode, Elements { count, span, indices: Some(&indices) })? {
                self.copy_indexed(mode, &indices)?;
            }
        }
        self.drew(count);
        if self.batch.is_full_of_indices() {
            self.end_batch();
        }
        Ok(())
    }

    fn copy_indexed(&mut self, mode: Primitive, indices: &Indices) -> Outcome {
        let mut elements = std::mem::take(&mut self.own.spare_elements);
        read_indices(indices, &self.state.client, &self.shared.lock(), &mut elements)?;
        let (least, most) =
            elements.iter().fold((u32::MAX, 0), |(least, most), &it| (least.min(it), most.max(it)));
        let (count, span) = (elements.len(), least as usize..most as usize + 1);
        // Shared vertices are copied once, unless most of the range between them is not drawn.
        if span.len() <= count && !self.batch.keeps_runs && Run::new(mode, 0, count).count > 0 {
            let start = self.copy_range(least as usize, most as usize)?;
            self.batch.close_indexed(mode, start, count, |at| elements[at] - least);
        } else {
            let start = self.copy_elements(count, most as usize, |reader, batch, first| {
                batch.fill(
                    reader.attribute,
                    first,
                    elements.iter().map(|&element| reader.get(element as usize)),
                )
            })?;
            self.batch.close(mode, start);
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
            check_memory(
                3 * size_of::<Command>() * readers.iter().flatten().count() * elements.size_hint().0,
            )?;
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
