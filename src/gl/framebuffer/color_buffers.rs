//! The choice of the colour buffers that are drawn to and read from. Each framebuffer has its own.

use super::objects::{DRAW, READ};
use crate::{
    gl::{Machine, context::drawable::buffers_named},
    render::Buffers,
    state::{Attributes, DrawBuffers, only},
    types::{limits::DRAW_BUFFERS, *},
};

impl Machine {
    pub(crate) fn chosen_draw_buffers(&self) -> DrawBuffers {
        self.with_framebuffer(DRAW, |it| it.draw_buffers).unwrap_or(self.state.attributes.color.draw_buffers)
    }

    pub(crate) fn chosen_read_buffer(&self) -> ColorBuffer {
        self.with_framebuffer(READ, |it| it.read_buffer)
            .unwrap_or(self.state.attributes.pixel_mode.read_buffer)
    }

    fn check_exists(&self, role: usize, buffer: ColorBuffer) -> Outcome {
        if self.own.framebuffers.bound[role].is_some() {
            ensure!(
                buffer.attachment().is_some() || buffer == ColorBuffer::None,
                InvalidOperation,
                "a framebuffer object is bound, and only a window has {buffer}",
                "Name a GL_COLOR_ATTACHMENT, or bind framebuffer 0"
            );
            return Ok(());
        }
        let Buffers { front, back } = buffers_named(buffer, self.drawables[role].shape().1);
        ensure!(
            front || back || (buffer == ColorBuffer::None && role == DRAW),
            InvalidOperation,
            "the window has no {buffer}",
            "Name a buffer that it has; a back buffer takes GLUT_DOUBLE"
        );
        Ok(())
    }

    fn choose_draw_buffers(&mut self, buffers: DrawBuffers) -> Outcome {
        buffers.iter().try_for_each(|&buffer| self.check_exists(DRAW, buffer))?;
        if buffers == self.chosen_draw_buffers() && !self.shared.has_several_members() {
            return Ok(());
        }
        if self.with_framebuffer(DRAW, |framebuffer| framebuffer.draw_buffers = buffers).is_none() {
            self.state.attributes.color.draw_buffers = buffers;
        }
        self.invalidate();
        Ok(())
    }

    pub(crate) fn draw_buffer(&mut self, buffer: ColorBuffer) -> Outcome {
        self.choose_draw_buffers(only(buffer))
    }

    pub(crate) fn draw_buffers(&mut self, buffers: Data<ColorBuffer>) -> Outcome {
        use ColorBuffer::{Back, Front, FrontAndBack, Left, Right};
        let count = buffers.len();
        ensure!(
            count <= DRAW_BUFFERS,
            InvalidValue,
            "a fragment has {DRAW_BUFFERS} colours at most, and not {count}",
            "Draw in several passes"
        );
        for (output, &buffer) in buffers.iter().enumerate() {
            ensure!(
                !matches!(buffer, Front | Back | Left | Right | FrontAndBack),
                InvalidEnum,
                "{buffer} can stand for several buffers",
                "Name single ones, such as GL_BACK_LEFT"
            );
            ensure!(
                buffer == ColorBuffer::None || !buffers[..output].contains(&buffer),
                InvalidOperation,
                "{buffer} is named twice",
                "Give each colour a buffer of its own, or GL_NONE"
            );
        }
        self.choose_draw_buffers(std::array::from_fn(|output| {
            *buffers.get(output).unwrap_or(&ColorBuffer::None)
        }))
    }

    pub(crate) fn read_buffer(&mut self, buffer: ColorBuffer) -> Outcome {
        ensure!(
            buffer != ColorBuffer::None || self.own.framebuffers.bound[READ].is_some(),
            InvalidEnum,
            "a window cannot be read from GL_NONE",
            "Name GL_FRONT or GL_BACK"
        );
        self.check_exists(READ, buffer)?;
        if self.with_framebuffer(READ, |framebuffer| framebuffer.read_buffer = buffer).is_none() {
            self.state.attributes.pixel_mode.read_buffer = buffer;
        }
        Ok(())
    }

    /// Notes the draw and read buffers of the bound framebuffer objects in the attributes, which are about to be pushed.
    pub(crate) fn note_object_buffers(&mut self) {
        self.state.attributes.color.pushed_object_buffers = self.with_framebuffer(DRAW, |it| it.draw_buffers);
        self.state.attributes.pixel_mode.pushed_object_buffer =
            self.with_framebuffer(READ, |it| it.read_buffer);
    }

    pub(crate) fn restore_object_buffers(&self, saved: &Attributes, mask: AttribMask) {
        if let Some(buffers) =
            saved.color.pushed_object_buffers.filter(|_| mask.contains(AttribMask::COLOR_BUFFER))
        {
            self.with_framebuffer(DRAW, |framebuffer| framebuffer.draw_buffers = buffers);
        }
        if let Some(buffer) =
            saved.pixel_mode.pushed_object_buffer.filter(|_| mask.contains(AttribMask::PIXEL_MODE))
        {
            self.with_framebuffer(READ, |framebuffer| framebuffer.read_buffer = buffer);
        }
    }
}
