//! The framebuffer that a context draws into, and how it gets on screen.

use std::sync::{Arc, Mutex, MutexGuard};

use crate::{
    backend::{HostError, Rect, Visual},
    gl::{Gl, Machine, context::observers::Event, framebuffer::objects::DRAW, lock},
    render::{Buffers, Device, Pipeline, Surface},
    state::{Dirty, only},
    types::{ColorBuffer, Outcome},
};

pub(crate) struct Contents {
    pub surface: Surface,
    /// Whether the front buffer may have changed since it was last shown.
    pub front_changed: bool,
    /// Whether a direct surface has been drawn to since its last swap.
    pub is_unshown: bool,
}

/// The buffers of a window or a pbuffer, which several contexts may draw into.
#[doc(hidden)]
#[derive(Clone)]
pub struct Drawable(Arc<Mutex<Contents>>);

impl Drawable {
    pub(crate) fn new(surface: Surface) -> Self {
        Self(Arc::new(Mutex::new(Contents { surface, front_changed: false, is_unshown: false })))
    }

    pub(crate) fn lock(&self) -> MutexGuard<'_, Contents> {
        lock(&self.0)
    }

    pub(crate) fn shape(&self) -> (Rect, Visual) {
        let surface = &self.lock().surface;
        (surface.rect(), surface.visual)
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// Frees the buffers on the host, if nothing else holds them.
    pub(crate) fn release(self, device: &mut Device) {
        if Arc::strong_count(&self.0) == 1 {
            device.delete_surface(&mut self.lock().surface);
        }
    }
}

/// The buffers of a visual that a name stands for.
pub(crate) fn buffers_named(name: ColorBuffer, visual: Visual) -> Buffers {
    use ColorBuffer::*;
    Buffers {
        front: matches!(name, Front | FrontLeft | Left | FrontAndBack),
        back: matches!(name, Back | BackLeft | Left | FrontAndBack) && visual.double_buffered,
    }
}

impl Machine {
    pub(crate) fn flush(&mut self) -> Outcome {
        self.draw_batch();
        self.device.flush();
        self.observe_flush();
        Ok(())
    }

    pub(crate) fn finish(&mut self) -> Outcome {
        self.draw_batch();
        self.device.finish();
        self.observe_flush();
        Ok(())
    }

    pub(crate) fn release_drawables(&mut self) {
        let same = self.drawables[0].is(&self.drawables[1]);
        for drawable in &self.drawables[..if same { 1 } else { 2 }] {
            if Arc::strong_count(&drawable.0) == 1 + usize::from(same) {
                self.device.delete_surface(&mut drawable.lock().surface);
            }
        }
    }

    /// Without another visual, the pixels that still fit are kept.
    pub(crate) fn remake(
        &mut self,
        drawable: &Drawable,
        size: [u32; 2],
        visual: Option<Visual>,
    ) -> Result<(), HostError> {
        self.draw_batch();
        if let contents = &mut *drawable.lock()
            && contents.surface.is_direct()
        {
            contents.surface.size = self.device.surface_size(size)?;
            self.device.delete_accumulation(&mut contents.surface);
            self.invalidate();
            return Ok(());
        }
        let mut contents = drawable.lock();
        let surface = self.device.create_surface(size, visual.unwrap_or(contents.surface.visual))?;
        match visual {
            None => self.device.copy_surface(&contents.surface, &surface),
            Some(_) => contents.front_changed = false,
        }
        self.device.delete_surface(&mut std::mem::replace(&mut contents.surface, surface));
        drop(contents);
        self.notify(Event::NewWindow);
        self.retarget();
        Ok(())
    }

    /// Comes when the window has been shown, so that the next draw notes that it has changed.
    fn await_first_draw(&mut self) {
        self.is_window_marked = false;
        self.dirty |= Dirty::SCISSOR;
    }

    /// Comes after the buffers were replaced. A primitive that is open must not go to the old ones.
    pub(crate) fn retarget(&mut self) {
        if self.open.is_some() && self.own.framebuffers.bound[DRAW].is_none() {
            let target = self.window_frame(DRAW).target;
            Pipeline::fork(&mut self.pipeline).target = target;
        }
        self.invalidate();
    }
}

impl Gl {
    /// The framebuffer's width and height in pixels.
    pub fn size(&self) -> [u32; 2] {
        self.machine.drawables[0].shape().0.size.map(|side| side as u32)
    }

    /// The buffers that the framebuffer has.
    pub fn visual(&self) -> Visual {
        self.machine.drawables[0].shape().1
    }

    /// Gives the framebuffer another size, within the host's limit, and clears it. As in GL, the viewport
    /// stays as it is.
    pub fn resize(&mut self, size: [u32; 2]) {
        let size = size.map(|side| side.clamp(1, self.machine.device.caps.framebuffer_size as u32));
        if size != self.size() {
            self.remake(size, self.visual());
        }
    }

    /// Gives the framebuffer other buffers, cleared. Drawing and reading go to its default colour buffer.
    pub fn set_visual(&mut self, visual: Visual) {
        self.remake(self.size(), visual);
        let buffer = visual.default_buffer();
        let attributes = &mut self.machine.state.attributes;
        (attributes.color.draw_buffers, attributes.pixel_mode.read_buffer) = (only(buffer), buffer);
        self.machine.notify(Event::NewVisual(buffer));
        self.machine.retarget();
    }

    fn remake(&mut self, size: [u32; 2], visual: Visual) {
        let drawable = self.machine.drawables[0].clone();
        self.machine.remake(&drawable, size, Some(visual)).expect("the size is within the limit");
    }

    /// Brings the back buffer to the front. Without a back buffer, it only ends the batch.
    #[doc(alias = "glutSwapBuffers", alias = "glXSwapBuffers")]
    pub fn swap_buffers(&mut self) {
        let machine = &mut self.machine;
        machine.draw_batch();
        machine.changes.end_frame(true);
        if machine.open.is_none() {
            machine.sweep_objects(true);
        }
        let mut contents = machine.drawables[0].lock();
        if contents.surface.is_direct() {
            // The rest is the window system's to do.
            contents.is_unshown = false;
        } else if contents.surface.visual.double_buffered {
            machine.device.swap(&mut contents.surface);
            contents.front_changed = true;
        }
        let has_exchanged = contents.surface.visual.samples > 0 && !machine.device.caps.is_core();
        drop(contents);
        if has_exchanged || machine.shared.has_several_members() {
            machine.retarget();
        }
        machine.await_first_draw();
        machine.observe_swap();
    }

    /// Copies the front buffer into the host's window, with its lower left corner at `corner`.
    pub fn present(&mut self, corner: [i32; 2]) {
        let machine = &mut self.machine;
        machine.draw_batch();
        machine.await_first_draw();
        let contents = &mut *machine.drawables[0].lock();
        if !contents.surface.is_direct() {
            machine.device.present(contents.surface.frame(&[Buffers::FRONT]), corner);
        }
        contents.front_changed = false;
    }

    /// Takes over what others have drawn into the window or pixmap, from the bottom row up.
    #[doc(hidden)]
    pub fn load_front_pixels(&mut self, pixels: Vec<[u8; 4]>) {
        let machine = &mut self.machine;
        machine.draw_batch();
        machine.invalidate();
        machine.device.load_front(&machine.drawables[0].lock().surface, pixels);
    }

    /// What a window would show, from the bottom row up, whatever the pixel state is.
    #[doc(hidden)]
    pub fn front_pixels(&mut self) -> Vec<[u8; 4]> {
        let machine = &mut self.machine;
        machine.draw_batch();
        machine.notify(Event::Read);
        let surface = &machine.drawables[0].lock().surface;
        machine.device.read_colors(surface.frame(&[Buffers::FRONT]), surface.rect()).into_colors()
    }
}
