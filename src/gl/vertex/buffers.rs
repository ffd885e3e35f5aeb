//! Buffer objects.

use std::ops::Range;

use super::buffer_object::Buffer;
use crate::{
    gl::{Gl, Machine},
    types::{limits::OBJECT_BYTES, *},
};

impl Buffer {
    fn range(&self, offset: usize, len: usize) -> Outcome<Range<usize>> {
        let size = self.bytes().len();
        ensure!(
            offset.saturating_add(len) <= size,
            InvalidValue,
            "{len} bytes at {offset} do not lie within the buffer's {size}",
            "Keep them inside, or call glBufferData"
        );
        self.check_unmapped()?;
        Ok(offset..offset + len)
    }

    #[inline]
    pub(crate) fn check_unmapped(&self) -> Outcome {
        ensure!(!self.mapped, InvalidOperation, "the buffer is mapped", "Call glUnmapBuffer first");
        Ok(())
    }
}

impl Machine {
    #[inline]
    pub(crate) fn binding(&mut self, target: BufferTarget) -> &mut u32 {
        let client = &mut self.state.client;
        match target {
            BufferTarget::Array => &mut client.arrays.array_buffer,
            BufferTarget::ElementArray => &mut client.arrays.element_buffer,
            BufferTarget::PixelPack => &mut client.pack.buffer,
            BufferTarget::PixelUnpack => &mut client.unpack.buffer,
        }
    }

    pub(crate) fn with_buffer<T>(
        &mut self,
        target: BufferTarget,
        work: impl FnOnce(&mut Buffer) -> Outcome<T>,
    ) -> Outcome<T> {
        let name = *self.binding(target);
        let unbound = || {
            Fault::new(
                GlError::InvalidOperation,
                format_args!("no buffer is bound to {target}"),
                "Call glBindBuffer first",
            )
        };
        work(self.shared.lock().buffers.get_mut(name).ok_or_else(unbound)?)
    }

    pub(crate) fn bind_buffer(&mut self, target: BufferTarget, name: u32) -> Outcome {
        if name != 0 && (name != *self.binding(target) || self.shared.has_several_members()) {
            self.shared.lock().buffers.slot(name).get_or_insert_default();
        }
        *self.binding(target) = name;
        Ok(())
    }

    fn replace_buffer(
        &mut self,
        target: BufferTarget,
        size: usize,
        usage: BufferUsage,
        fill: impl FnOnce(&mut Vec<u8>),
    ) -> Outcome {
        self.with_buffer(target, |buffer| {
            ensure!(
                size <= OBJECT_BYTES,
                OutOfMemory,
                "{size} bytes are past a buffer's limit of {OBJECT_BYTES}",
                "Split the data among several buffers"
            );
            if size > buffer.bytes().len() {
                check_memory(size)?;
                // Growing in place would copy the old bytes, and may take twice the size.
                *buffer.bytes_mut() = Vec::new();
            }
            (buffer.usage, buffer.access, buffer.mapped) = (usage, BufferAccess::ReadWrite, false);
            fill(buffer.bytes_mut());
            buffer.bytes_mut().shrink_to(2 * size);
            Ok(())
        })
    }

    pub(crate) fn buffer_data(
        &mut self,
        target: BufferTarget,
        bytes: Data<u8>,
        usage: BufferUsage,
    ) -> Outcome {
        self.replace_buffer(target, bytes.len(), usage, |own| bytes[..].clone_into(own))
    }

    pub(crate) fn reserve_buffer(
        &mut self,
        target: BufferTarget,
        size: usize,
        usage: BufferUsage,
    ) -> Outcome {
        self.replace_buffer(target, size, usage, |own| {
            // The contents are undefined, and programs do this before each refill.
            if own.len() != size {
                *own = Vec::new();
                *own = vec![0; size];
            }
        })
    }

    pub(crate) fn buffer_sub_data(
        &mut self,
        target: BufferTarget,
        offset: usize,
        bytes: Data<u8>,
    ) -> Outcome {
        self.with_buffer(target, |buffer| {
            buffer.range(offset, bytes.len()).map(|range| buffer.write(range, &bytes))
        })
    }

    pub(crate) fn delete_buffers(&mut self, names: Data<u32>) -> Outcome {
        for &name in names.iter() {
            if let Some(buffer) = self.shared.lock().buffers.remove(name) {
                buffer.delete(&mut self.device);
            }
            self.state.client.unbind_buffers(|bound| bound == name);
        }
        Ok(())
    }
}

impl Gl {
    /// A name that no buffer has.
    #[doc(alias = "glGenBuffers")]
    #[track_caller]
    pub fn gen_buffer(&mut self) -> u32 {
        self.ask("glGenBuffers", |machine| Ok(machine.shared.lock().buffers.reserve(1))).unwrap_or(0)
    }

    /// Whether a buffer of this name has been bound, and not deleted since.
    #[doc(alias = "glIsBuffer")]
    #[track_caller]
    pub fn is_buffer(&mut self, name: u32) -> bool {
        self.ask("glIsBuffer", |machine| Ok(machine.shared.lock().buffers.get(name).is_some()))
            .unwrap_or(false)
    }

    /// Fills `bytes` from the bound buffer.
    #[doc(alias = "glGetBufferSubData")]
    #[track_caller]
    pub fn get_buffer_sub_data(&mut self, target: BufferTarget, offset: usize, bytes: &mut [u8]) {
        self.ask("glGetBufferSubData", |machine| {
            machine.with_buffer(target, |buffer| {
                buffer.range(offset, bytes.len()).map(|range| bytes.copy_from_slice(&buffer.bytes()[range]))
            })
        });
    }

    /// Lets `work` read and change the bound buffer in place.
    #[doc(alias = "glMapBuffer", alias = "glUnmapBuffer")]
    #[track_caller]
    pub fn map_buffer<T>(&mut self, target: BufferTarget, work: impl FnOnce(&mut [u8]) -> T) -> Option<T> {
        self.ask("glMapBuffer", |machine| {
            machine.with_buffer(target, |buffer| buffer.check_unmapped().map(|()| work(buffer.bytes_mut())))
        })
    }

    /// A property of the bound buffer, such as [`consts::BUFFER_SIZE`].
    #[doc(alias = "glGetBufferParameteriv")]
    #[track_caller]
    pub fn get_buffer_parameter(&mut self, target: BufferTarget, name: u32) -> Value {
        self.ask_value("glGetBufferParameteriv", |machine| {
            machine.with_buffer(target, |buffer| match name {
                consts::BUFFER_SIZE => Ok(Value::count(buffer.bytes().len())),
                consts::BUFFER_USAGE => Ok(buffer.usage.get()),
                consts::BUFFER_ACCESS => Ok(buffer.access.get()),
                consts::BUFFER_MAPPED => Ok(buffer.mapped.get()),
                _ => Err(crate::gl::query::get::unknown_name(name)),
            })
        })
    }
}
