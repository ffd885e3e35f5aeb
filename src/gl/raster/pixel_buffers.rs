//! Images in buffer objects. Buffers live in our memory, so an image there is one in memory.

use crate::{
    gl::{Gl, Machine, command::ToRecorded},
    pixel::Addressing,
    types::*,
};

impl Machine {
    /// The image with its own copy of the bytes, if it lies in the unpack buffer.
    pub(crate) fn fetched<'a>(&mut self, image: Pixels<'a>) -> Outcome<Pixels<'a>> {
        let Some(offset) = image.offset else { return Ok(image) };
        let addressing = self.addressing(&image)?;
        let unpack = Some(self.state.client.unpack);
        self.with_buffer(BufferTarget::PixelUnpack, |buffer| {
            buffer.check_unmapped()?;
            let bytes = &buffer.bytes()[addressing.range_in_buffer(offset, buffer.bytes().len())?];
            check_memory(2 * addressing.bytes())?;
            Ok(Pixels { bytes: Some(bytes.into()), offset: None, ..image }.to_recorded(unpack))
        })
    }

    /// Lends `pack` the part of the pack buffer that an image takes.
    fn pack_into_buffer(
        &mut self,
        layout: PixelLayout,
        offset: usize,
        pack: impl FnOnce(&mut Self, &mut [u8]) -> Outcome,
    ) -> Outcome {
        let addressing = Addressing::new(layout, self.state.client.pack)?;
        // The objects cannot stay locked while a framebuffer or a texture is read.
        let (range, mut bytes) = self.with_buffer(BufferTarget::PixelPack, |buffer| {
            buffer.check_unmapped()?;
            Ok((
                addressing.range_in_buffer(offset, buffer.bytes().len())?,
                std::mem::take(buffer.bytes_mut()),
            ))
        })?;
        let outcome = pack(self, &mut bytes[range]);
        self.with_buffer(BufferTarget::PixelPack, |buffer| {
            *buffer.bytes_mut() = bytes;
            outcome
        })
    }
}

impl Gl {
    /// Like [`read_pixels_as`](Self::read_pixels_as), into the buffer bound to [`BufferTarget::PixelPack`].
    #[track_caller]
    pub fn read_pixels_to_buffer(&mut self, corner: [i32; 2], layout: PixelLayout, offset: usize) {
        self.ask("glReadPixels", |machine| {
            machine
                .pack_into_buffer(layout, offset, |machine, bytes| machine.read_pixels(corner, layout, bytes))
        });
    }

    /// Like [`get_tex_image`](Self::get_tex_image), into the buffer bound to [`BufferTarget::PixelPack`].
    #[track_caller]
    pub fn get_tex_image_to_buffer(
        &mut self,
        target: impl Into<ImageTarget>,
        level: i32,
        format: PixelFormat,
        kind: PixelType,
        offset: usize,
    ) {
        let target = target.into();
        let layout = self.raw_level_layout(target, level, format, kind);
        self.ask("glGetTexImage", |machine| {
            let place = machine.place(target, level, None)?;
            machine.pack_into_buffer(layout, offset, |machine, bytes| {
                machine.get_tex_image(place, format, kind, bytes)
            })
        });
    }

    /// The address of the bound pixel buffer's bytes, and their number, or `None` if none is bound. A mapped
    /// buffer gives null.
    #[doc(hidden)]
    pub fn raw_pixel_buffer(&mut self, target: BufferTarget) -> Option<(*mut u8, usize)> {
        if *self.machine.binding(target) == 0 {
            return None;
        }
        let found = self.machine.with_buffer(target, |buffer| {
            buffer.check_unmapped().map(|()| (buffer.bytes_mut().as_mut_ptr(), buffer.bytes().len()))
        });
        Some(found.unwrap_or((std::ptr::null_mut(), 0)))
    }

    /// The size of the numbers that the pixels of a valid layout are made of.
    #[doc(hidden)]
    pub fn raw_word_size(layout: PixelLayout) -> usize {
        Addressing::new(layout, PixelStore::default()).map_or(1, |it| it.word_size())
    }
}
