//! Framebuffers whose depths and stencil values are in different images, which few hosts can draw into.
//!
//! Clears, copies and reads take each image by itself. Draws use a buffer that joins both, and whatever else is
//! asked of the host first copies its halves back.

use super::{Backend, Blit, Frame, Glow, HostImage, Rect, Target};
use crate::types::{ClearMask, Storage};

/// Depths are copied together with stencil values. Alone, Mesa passes them through floats, which changes their last bit.
const BOTH: ClearMask = ClearMask::DEPTH.union(ClearMask::STENCIL);

/// The image with a target's stencil values, where that is not the one with its depths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SeparateStencil {
    pub image: HostImage,
    pub size: [i32; 2],
    pub samples: u8,
}

impl Target {
    /// The target that has these buffers, which must lie in one of its parts.
    fn part(self, mask: ClearMask) -> Self {
        let stencil = self.separate_stencil.filter(|_| mask == ClearMask::STENCIL).map(|it| it.image);
        Self { depth_stencil: stencil.or(self.depth_stencil), separate_stencil: None, ..self }
    }

    fn halves(self) -> [Option<HostImage>; 2] {
        [ClearMask::DEPTH, ClearMask::STENCIL].map(|mask| self.part(mask).depth_stencil)
    }

    /// Targets that the host can take, each with those of the buffers that it has.
    pub(super) fn parts(self, mask: ClearMask) -> impl Iterator<Item = (Self, ClearMask)> {
        masks(mask, self.separate_stencil.is_some()).map(move |mask| (self.part(mask), mask))
    }
}

impl Frame {
    pub(super) fn part(&self, mask: ClearMask) -> Self {
        Self { target: self.target.part(mask), ..*self }
    }
}

pub(super) fn masks(mask: ClearMask, is_split: bool) -> impl Iterator<Item = ClearMask> {
    let apart = if is_split { mask & ClearMask::STENCIL } else { ClearMask::empty() };
    [mask - apart, apart].into_iter().filter(|mask| !mask.is_empty())
}

impl Backend {
    /// What a draw into `target` really draws into.
    pub(super) fn joined_target(&mut self, gl: &Glow, target: Target) -> Target {
        if self.joined.is_some_and(|(split, _)| split != target) {
            self.split_again(gl);
        }
        let Some(SeparateStencil { size, samples, .. }) = target.separate_stencil else { return target };
        let both = self.joined.map(|(_, both)| both).unwrap_or_else(|| {
            let both = self.scratch_buffer(super::blit::JOINED, (Storage::Depth24Stencil8, size, samples));
            let [depths, stencil] = target.halves();
            self.copy(gl, target, [depths, Some(both)], BOTH);
            self.copy(gl, target, [stencil, Some(both)], ClearMask::STENCIL);
            self.joined.insert((target, both)).1
        });
        Target { depth_stencil: Some(both), separate_stencil: None, ..target }
    }

    pub(super) fn split_again(&mut self, gl: &Glow) {
        if let Some((target, both)) = self.joined.take() {
            let [depths, stencil] = target.halves();
            self.copy(gl, target, [Some(both), stencil], ClearMask::STENCIL);
            // The depths' image may have stencil values of its own, which must stay.
            self.copy(gl, target, [depths, Some(both)], ClearMask::STENCIL);
            self.copy(gl, target, [Some(both), depths], BOTH);
        }
    }

    fn copy(&mut self, gl: &Glow, split: Target, images: [Option<HostImage>; 2], mask: ClearMask) {
        let rect = Rect { corner: [0, 0], size: split.separate_stencil.map_or([0, 0], |it| it.size) };
        let [from, to] = images.map(|image| Target::of(None, image));
        self.blit_between(gl, from, to, &Blit::in_place(rect, mask));
    }
}
