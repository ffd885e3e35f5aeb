//! The buffers that stand in for a window's framebuffer, and how they reach the real one.

use std::sync::atomic::{AtomicU64, Ordering};

use glam::Vec4;
use glow::HasContext;

use super::{Device, HostError, RasterState, Rect, named};
use crate::{state::Stencil, types::CompareFunc};

/// Which buffers a framebuffer has. Colours have 8 bits a channel, depths 24 and stencil values 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visual {
    /// Whether there is a back buffer, which `swap_buffers` brings to the front.
    pub double_buffered: bool,
    /// Samples per pixel, or 0 for no multisampling. The host may give another number.
    pub samples: u8,
    /// Whether alpha is stored.
    pub alpha: bool,
    /// Whether there is a depth buffer.
    pub depth: bool,
    /// Whether there is a stencil buffer.
    pub stencil: bool,
    /// Whether there is an accumulation buffer.
    pub accum: bool,
}

impl Default for Visual {
    /// One colour buffer, one sample, and every other buffer.
    fn default() -> Self {
        Self { double_buffered: false, samples: 0, alpha: true, depth: true, stencil: true, accum: true }
    }
}

/// A choice among the colour buffers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Buffers {
    pub front: bool,
    pub back: bool,
}

impl Buffers {
    pub const FRONT: Self = Self { front: true, back: false };
    pub const BACK: Self = Self { front: false, back: true };
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Target {
    /// Tells apart buffers that got the names of deleted ones.
    surface: u64,
    colors: [Option<glow::Renderbuffer>; 2],
    depth_stencil: Option<glow::Renderbuffer>,
}

#[derive(Debug)]
pub(crate) struct Surface {
    pub size: [i32; 2],
    pub visual: Visual,
    /// The front and the back buffer.
    whole: Target,
    /// One sample per pixel, for reading and showing a multisampled surface.
    resolved: Option<Target>,
}

impl Surface {
    pub fn rect(&self) -> Rect {
        Rect { corner: [0, 0], size: self.size }
    }

    pub fn target(&self, buffers: Buffers) -> Target {
        let [front, back] = self.whole.colors;
        let mut chosen =
            [front.filter(|_| buffers.front), back.filter(|_| buffers.back)].into_iter().flatten();
        Target { colors: [chosen.next(), chosen.next()], ..self.whole }
    }
}

pub(super) const DRAW: usize = 0;
pub(super) const READ: usize = 1;
const BINDINGS: [u32; 2] = [glow::DRAW_FRAMEBUFFER, glow::READ_FRAMEBUFFER];
pub(super) const DEPTH_AND_STENCIL: u32 = glow::DEPTH_BUFFER_BIT | glow::STENCIL_BUFFER_BIT;

impl Device {
    /// Its buffers start out cleared. A side of 0 becomes 1.
    pub fn create_surface(&mut self, size: [u32; 2], mut visual: Visual) -> Result<Surface, HostError> {
        let limit = self.caps.framebuffer_size as u32;
        if size.iter().any(|&side| side > limit) {
            return Err(HostError::TooLarge { size, limit });
        }
        let size = size.map(|side| side.max(1) as i32);
        let samples = if visual.samples > 1 { self.caps.samples.min(visual.samples.into()) } else { 0 };
        let whole = self.create_target(size, visual, samples);
        let resolved =
            (samples > 0).then(|| self.create_target(size, Visual { double_buffered: false, ..visual }, 0));
        self.clear(whole, RasterState::default(), Some(Vec4::ZERO), Some(1.0), Some((0, u32::MAX)));
        // SAFETY: see the module's note.
        visual.samples = unsafe { self.enter().get_parameter_i32(glow::SAMPLES) } as u8;
        Ok(Surface { size, visual, whole, resolved })
    }

    fn create_target(&mut self, [width, height]: [i32; 2], visual: Visual, samples: i32) -> Target {
        static MADE: AtomicU64 = AtomicU64::new(1);
        let gl = self.enter();
        // SAFETY: see the module's note.
        let storage = |format| unsafe {
            let buffer = named(gl.create_renderbuffer());
            gl.bind_renderbuffer(glow::RENDERBUFFER, Some(buffer));
            gl.renderbuffer_storage_multisample(glow::RENDERBUFFER, samples, format, width, height);
            buffer
        };
        let color = || storage(if visual.alpha { glow::RGBA8 } else { glow::RGB8 });
        Target {
            surface: MADE.fetch_add(1, Ordering::Relaxed),
            colors: [Some(color()), visual.double_buffered.then(color)],
            depth_stencil: Some(storage(glow::DEPTH24_STENCIL8)),
        }
    }

    pub fn delete_surface(&mut self, surface: &Surface) {
        let gl = &*self.enter();
        // A renderbuffer's memory is freed only once nothing has it attached.
        [DRAW, READ].into_iter().for_each(|role| self.attach(gl, role, Target::default()));
        for target in [surface.whole].into_iter().chain(surface.resolved) {
            for buffer in target.colors.into_iter().chain([target.depth_stencil]).flatten() {
                // SAFETY: see the module's note.
                unsafe { gl.delete_renderbuffer(buffer) };
            }
        }
    }

    pub(super) fn attach(&mut self, gl: &glow::Context, role: usize, target: Target) {
        if self.known.targets[role].replace(target) == Some(target) {
            return;
        }
        let points = [glow::COLOR_ATTACHMENT0, glow::COLOR_ATTACHMENT1];
        let used = [0, 1].map(|index| target.colors[index].map_or(glow::NONE, |_| points[index]));
        // SAFETY: see the module's note.
        unsafe {
            gl.bind_framebuffer(BINDINGS[role], Some(self.framebuffers[role]));
            let attach = |point, buffer| {
                gl.framebuffer_renderbuffer(BINDINGS[role], point, glow::RENDERBUFFER, buffer)
            };
            points.into_iter().zip(target.colors).for_each(|(point, buffer)| attach(point, buffer));
            attach(glow::DEPTH_STENCIL_ATTACHMENT, target.depth_stencil);
            match role {
                DRAW => gl.draw_buffers(&used[..1 + usize::from(target.colors[1].is_some())]),
                _ => gl.read_buffer(used[0]),
            }
        }
    }

    pub(super) fn draw_to(&mut self, gl: &glow::Context, target: Target) {
        self.attach(gl, DRAW, target);
    }

    /// Binds one colour buffer, or the depth and stencil buffer, for reading `rect` at one sample a pixel.
    pub(super) fn read_from(
        &mut self,
        gl: &glow::Context,
        surface: &Surface,
        buffers: Buffers,
        rect: Rect,
        mask: u32,
    ) {
        self.attach(gl, READ, surface.target(buffers));
        if let Some(resolved) = surface.resolved {
            self.draw_to(gl, resolved);
            self.blit(gl, rect, rect.corner, mask);
            self.attach(gl, READ, resolved);
        }
    }

    pub(super) fn blit(&mut self, gl: &glow::Context, from: Rect, [x, y]: [i32; 2], mask: u32) {
        let unscissored = RasterState { scissor: None, ..self.known.raster.unwrap_or_default() };
        self.set_raster(gl, &unscissored);
        let Rect { corner: [left, bottom], size: [width, height] } = from;
        // SAFETY: see the module's note.
        unsafe {
            gl.blit_framebuffer(
                left,
                bottom,
                left + width,
                bottom + height,
                x,
                y,
                x + width,
                y + height,
                mask,
                glow::NEAREST,
            )
        };
    }

    /// Brings the back buffer to the front.
    pub fn swap(&mut self, surface: &mut Surface) {
        if surface.resolved.is_some() && !self.caps.is_core() {
            // ES cannot copy into a multisampled buffer. GL leaves the back buffer undefined anyway.
            return surface.whole.colors.reverse();
        }
        // A copy suits the many programs that read or add to the back buffer after a swap.
        let gl = &*self.enter();
        self.attach(gl, READ, surface.target(Buffers::BACK));
        self.draw_to(gl, surface.target(Buffers::FRONT));
        self.blit(gl, surface.rect(), [0, 0], glow::COLOR_BUFFER_BIT);
    }

    /// Copies a colour buffer into the host's own framebuffer.
    pub fn present(&mut self, surface: &Surface, buffers: Buffers, corner: [i32; 2]) {
        let gl = &*self.enter();
        self.read_from(gl, surface, buffers, surface.rect(), glow::COLOR_BUFFER_BIT);
        self.known.targets[DRAW] = None;
        // SAFETY: see the module's note.
        let samples = unsafe {
            gl.bind_framebuffer(glow::DRAW_FRAMEBUFFER, None);
            gl.get_parameter_i32(glow::SAMPLES)
        };
        if samples > 0 {
            return self.draw_into_window(gl, surface, corner);
        }
        self.blit(gl, surface.rect(), corner, glow::COLOR_BUFFER_BIT);
    }

    /// Of `raster`, the scissor and the colour mask apply. `stencil` is a value and a write mask.
    pub fn clear(
        &mut self,
        target: Target,
        raster: RasterState,
        color: Option<Vec4>,
        depth: Option<f32>,
        stencil: Option<(i32, u32)>,
    ) {
        let gl = &*self.enter();
        self.draw_to(gl, target);
        let stencil_state = stencil.map(|(_, write_mask)| Stencil { write_mask, ..Stencil::default() });
        self.set_raster(
            gl,
            &RasterState { depth: Some((CompareFunc::Less, true)), stencil: stencil_state, ..raster },
        );
        let mut mask = 0;
        // SAFETY: see the module's note.
        unsafe {
            if let Some(color) = color {
                gl.clear_color(color.x, color.y, color.z, color.w);
                mask |= glow::COLOR_BUFFER_BIT;
            }
            if let Some(depth) = depth {
                gl.clear_depth(depth.into());
                mask |= glow::DEPTH_BUFFER_BIT;
            }
            if let Some((value, _)) = stencil {
                gl.clear_stencil(value);
                mask |= glow::STENCIL_BUFFER_BIT;
            }
            gl.clear(mask);
        }
    }
}
