//! Hands the batch to the host.

use glam::{Vec3Swizzles, Vec4};

use super::cpu_path::box_round;
use crate::{
    backend::{Rect, TABLE_WIDTH},
    gl::Machine,
    render::{
        batch::{COMMON, FULL},
        shader::{Varyings, VertexPath},
    },
    types::{Outcome, check_memory, ensure},
};

/// The most `vec4`s in one draw: 1.5 GiB, well within the 32-bit sizes of the host's calls.
pub(crate) const HOST_VALUES: usize = 3 << 25;

/// A primitive that has this many vertices at the end of a frame lacks its `glEnd`, and would grow with every frame.
const MOST_UNFINISHED: usize = 2 * FULL;

/// The batch's draw by a `VertexPath`. It borrows only the fields that it needs, which leaves the device free.
macro_rules! draw {
    ($machine:expr, $path:expr) => {
        $crate::render::Draw {
            pipeline: &$machine.pipeline,
            inputs: &$machine.inputs,
            objects: &$machine.batch.objects.entries,
            variation: $machine.batch.objects.variation,
            path: $path,
            shape: $machine.pipeline.topology,
            topology: $machine.pipeline.topology,
        }
    };
}
pub(crate) use draw;

impl Machine {
    /// Must come before anything that could see, or change, what the batch draws or draws with.
    pub(crate) fn draw_batch(&mut self) {
        self.end_batch();
        self.device.submit();
    }

    /// Leaves the batch to the device, which may queue it.
    #[inline]
    pub(crate) fn end_batch(&mut self) {
        if let Some((_, first)) = &mut self.open {
            // Only calls that are not GL's own, such as a swap, get here. The open primitive must stay whole.
            let first = std::mem::take(first);
            if self.batch.len() - first > MOST_UNFINISHED {
                self.batch.truncate(first);
            }
            if first > 0 {
                let unfinished = self.batch.split_off(first);
                self.send_batch();
                self.batch.restart_with(unfinished);
            }
            return;
        }
        self.send_batch();
        self.batch.clear();
        self.object_stale = true;
    }

    /// Only a single enormous primitive or array draw can outgrow the host.
    #[inline]
    fn check_batch_fits(&self) -> Outcome {
        let batch = &self.batch;
        let is_captured = batch.stores_runs || !batch.flat_copies.is_empty();
        let values =
            if is_captured { Varyings::LARGEST } else { COMMON.len() + batch.extra_attributes.len() };
        let vertices = batch.len();
        ensure!(
            vertices * values <= HOST_VALUES,
            OutOfMemory,
            "{vertices} vertices are more than the host takes at once, so they are not drawn",
            "Split the primitive"
        );
        let varyings = if is_captured { self.pipeline.varyings().stride() } else { 0 };
        ensure!(
            varyings <= Varyings::LARGEST,
            OutOfMemory,
            "outlines, stipples, wide lines and selection have no room for the program's varyings, so nothing is drawn",
            "Use fewer varyings or clip planes"
        );
        if is_captured {
            // Each captured vertex can become several.
            check_memory(8 * vertices * varyings * size_of::<Vec4>())?;
        }
        // Vertices hold their row's number as a float.
        let room = (self.device.caps.texture_size as usize * TABLE_WIDTH).min(1 << f32::MANTISSA_DIGITS);
        ensure!(
            batch.objects.entries.len() < room,
            OutOfMemory,
            "the material changes too often within one primitive, so it is not drawn",
            "Split the primitive, or use glColorMaterial"
        );
        Ok(())
    }

    #[inline]
    pub(crate) fn send_batch(&mut self) {
        if self.batch.len() == 0 {
            return;
        }
        if let Err(fault) = self.check_batch_fits() {
            return self.refuse(&"a draw", fault);
        }
        let variation = &mut self.batch.objects.variation;
        if variation.needs_table() && self.batch.vertices.len() < FULL / 4 {
            // One program for all such batches costs less than compiling three.
            *variation = variation.tabled(&self.pipeline.layout);
        }
        let outcome = match (&self.pipeline.cpu_state, &self.pipeline.patches) {
            (Some(_), _) => self.draw_runs(),
            (None, Some(patches)) => {
                self.batch.index_patches(patches);
                let nodes = (patches.size[0] * patches.size[1]) as usize;
                self.device.draw_batch_at_once(&draw!(self, VertexPath::Direct), &self.batch, Some(nodes))
            }
            (None, None) if !self.batch.flat_copies.is_empty() => self.draw_shaded_quads(),
            (None, None) => {
                if self.pipeline.key.copies_destination() {
                    self.copy_behind_rectangles();
                }
                self.device.draw_batch(&draw!(self, VertexPath::Direct), &self.batch)
            }
        };
        self.diagnostics.host_failed(outcome);
    }

    /// The batch holds one bitmap or image, whose rectangles do not overlap.
    #[cold]
    fn copy_behind_rectangles(&mut self) {
        let half = glam::IVec2::from(self.pipeline.target_size).as_vec2() / 2.0;
        let places = self.batch.vertices.iter().map(|[position, ..]| (position.truncate().xy() + 1.0) * half);
        self.device.copy_destination(&self.pipeline, Rect::around(box_round(places, 1.0)));
    }

    /// Comes before a draw that does not pass through the batch, which is left with just that draw's row.
    #[inline]
    pub(crate) fn begin_unbatched_draw(&mut self) {
        if self.batch.len() > 0 || self.batch.objects.variation.needs_table() {
            self.end_batch();
            self.push_object();
        }
    }
}
