//! The images of textures: defining and changing them.

use glam::Vec4;

use crate::{
    backend::{ImageAddress, Rect},
    gl::Machine,
    pixel::{Source, Texels},
    state::Level,
    types::{limits::OBJECT_BYTES, *},
};

/// One image of a bound texture or of a proxy, as a call names it.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub target: ImageTarget,
    pub level: i32,
}

impl Level {
    pub(crate) fn is_depth(self) -> bool {
        self.internal.base() == BaseFormat::DepthComponent
    }

    /// The buffers that a copy takes its texels from.
    pub(crate) fn buffers(self) -> ClearMask {
        match (self.is_depth(), self.internal.has_stencil()) {
            (false, _) => ClearMask::COLOR,
            (true, false) => ClearMask::DEPTH,
            (true, true) => ClearMask::DEPTH | ClearMask::STENCIL,
        }
    }

    /// The border of each axis. Only those that the texture has get one.
    pub(crate) fn borders(self, target: ImageTarget) -> [i32; 3] {
        std::array::from_fn(|axis| if axis < target.texture().dimensions() { self.border } else { 0 })
    }

    pub(crate) fn size_with_borders(self, target: ImageTarget) -> [i32; 3] {
        std::array::from_fn(|axis| self.size[axis] + 2 * self.borders(target)[axis])
    }

    pub(crate) fn check_format(self, format: PixelFormat) -> Outcome {
        let internal = self.internal;
        ensure!(
            format != PixelFormat::StencilIndex,
            InvalidEnum,
            "textures hold stencil values only beside depths",
            "Pass a colour or depth format"
        );
        ensure!(
            self.is_depth() == matches!(format, PixelFormat::DepthComponent | PixelFormat::DepthStencil),
            InvalidOperation,
            "{format} does not go with a texture of {internal}",
            "Use depth formats on both sides, or on neither"
        );
        Ok(())
    }
}

/// The three numbers of a call that has fewer.
pub(crate) fn padded<const N: usize>(numbers: [i32; N], missing: i32) -> [i32; 3] {
    std::array::from_fn(|axis| if axis < N { numbers[axis] } else { missing })
}

macro_rules! by_dimensions {
    ($($method:ident($($arg:ident: $ty:ty),*) => $dimensions:literal, $work:ident($($passed:expr),*);)+) => {
        impl Machine {$(
            pub(crate) fn $method(&mut self, target: ImageTarget, level: i32, $($arg: $ty),*) -> Outcome {
                let place = self.place(target, level, Some($dimensions))?;
                self.$work(place, $($passed),*)
            }
        )+}
    };
}

by_dimensions! {
    tex_image_1d(internal: InternalFormat, image: Pixels) => 1, tex_image(internal, image);
    tex_image_2d(internal: InternalFormat, image: Pixels) => 2, tex_image(internal, image);
    tex_image_3d(internal: InternalFormat, image: Pixels) => 3, tex_image(internal, image);
    tex_sub_image_1d(x: i32, image: Pixels) => 1, tex_sub_image([x, 0, 0], image);
    tex_sub_image_2d(at: [i32; 2], image: Pixels) => 2, tex_sub_image(padded(at, 0), image);
    tex_sub_image_3d(at: [i32; 3], image: Pixels) => 3, tex_sub_image(at, image);
    copy_tex_image_1d(internal: InternalFormat, corner: [i32; 2], width: i32, border: i32)
        => 1, copy_tex_image(internal, Rect { corner, size: [width, 1] }, border);
    copy_tex_image_2d(internal: InternalFormat, corner: [i32; 2], size: [i32; 2], border: i32)
        => 2, copy_tex_image(internal, Rect { corner, size }, border);
    copy_tex_sub_image_1d(x: i32, corner: [i32; 2], width: i32)
        => 1, copy_tex_sub_image([x, 0, 0], Rect { corner, size: [width, 1] });
    copy_tex_sub_image_2d(at: [i32; 2], corner: [i32; 2], size: [i32; 2])
        => 2, copy_tex_sub_image(padded(at, 0), Rect { corner, size });
    copy_tex_sub_image_3d(at: [i32; 3], corner: [i32; 2], size: [i32; 2])
        => 3, copy_tex_sub_image(at, Rect { corner, size });
}

impl Machine {
    pub(crate) fn largest_side(&self, target: ImageTarget) -> i32 {
        let caps = &self.device.caps;
        [caps.texture_size, caps.texture_size, caps.texture_3d_size, caps.cube_map_size, caps.texture_size]
            [target.texture().index()]
    }

    pub(crate) fn place(&self, target: ImageTarget, level: i32, dimensions: Option<usize>) -> Outcome<Place> {
        let own = target.texture().dimensions();
        ensure!(
            dimensions.is_none_or(|wanted| wanted == own),
            InvalidEnum,
            "{target} has {own} dimensions",
            "Use the call of that many"
        );
        let last = if target.texture() == TextureTarget::Rectangle {
            0
        } else {
            self.largest_side(target).ilog2() as i32
        };
        ensure!(
            (0..=last).contains(&level),
            InvalidValue,
            "levels go from 0 to {last}, and not to {level}",
            "Pass 0 for the full-size image"
        );
        Ok(Place { target, level })
    }

    pub(crate) fn level_at(&mut self, Place { target, level }: Place) -> Option<Level> {
        if target.is_proxy() {
            return self.own.proxies[target.texture().index()].level(0, level);
        }
        self.with_texture(target.texture(), |object, _| object.texture.level(target.face(), level))
    }

    pub(crate) fn address(&mut self, Place { target, level }: Place) -> ImageAddress {
        let texture = self.with_texture(target.texture(), |object, device| object.host_to_change(device));
        ImageAddress { texture, face: target.face(), level }
    }

    /// ES can neither draw into floats nor read them back.
    pub(crate) fn check_storage(&self, internal: InternalFormat, error: GlError) -> Outcome {
        if internal.best_storage().is_float() && !self.device.caps.is_core() {
            return Err(Fault::new(
                error,
                format_args!("an ES host cannot hold {internal}"),
                "Pass GL_RGBA8",
            ));
        }
        Ok(())
    }

    /// Checks a new image. For a proxy, this is all there is to do, and the answer is `None`.
    pub(crate) fn admit_level(
        &mut self,
        place: Place,
        internal: InternalFormat,
        size: [i32; 3],
        border: i32,
    ) -> Outcome<Option<Level>> {
        let Place { target, level } = place;
        self.check_storage(internal, GlError::InvalidValue)?;
        ensure!(
            internal.has_colors() || internal.has_depths(),
            InvalidValue,
            "a texture cannot hold {internal}",
            "Pass GL_DEPTH24_STENCIL8"
        );
        let may_have_border = target.texture() != TextureTarget::Rectangle;
        ensure!(
            border == 0 || (border == 1 && may_have_border),
            InvalidValue,
            "a border cannot be {border} texels wide",
            "Pass 0"
        );
        let mut new = Level { size, border, internal };
        let borders = new.borders(target);
        new.size = std::array::from_fn(|axis| size[axis].saturating_sub(2 * borders[axis]));
        let [width, height, depth] = new.size;
        ensure!(
            width.min(height).min(depth) >= 0,
            InvalidValue,
            "the size {width}×{height}×{depth} is negative",
            "Pass sizes of 0 or more, and add twice the border"
        );
        let kind = target.texture();
        ensure!(
            size[kind.dimensions()..].iter().all(|&side| side == 1),
            InvalidValue,
            "the image has more dimensions than {target}",
            "Pass as many sizes as the texture has"
        );
        let flat =
            matches!(kind, TextureTarget::Texture1D | TextureTarget::Texture2D | TextureTarget::Rectangle);
        ensure!(
            flat || !new.is_depth(),
            InvalidOperation,
            "{target} cannot hold depths",
            "Use a 1D or 2D texture"
        );

        let limit = self.largest_side(target) >> level;
        let fits = || {
            ensure!(
                width.max(height).max(depth) <= limit,
                InvalidValue,
                "{width}×{height}×{depth} is past this level's limit of {limit} a side",
                "Scale the image down"
            );
            ensure!(
                kind != TextureTarget::CubeMap || width == height,
                InvalidValue,
                "a cube's face of {width}×{height} is not square",
                "Pass equal sizes"
            );
            // All its levels, and a cube's faces, must fit into one texture of the host's.
            let bordered = limit / if kind == TextureTarget::CubeMap { 8 } else { 4 };
            ensure!(
                border == 0 || width.max(height).max(depth) <= bordered.max(1),
                OutOfMemory,
                "{width}×{height}×{depth} is past this level's limit of {bordered} a side for an image with a border",
                "Scale the image down, or use GL_CLAMP_TO_EDGE without a border"
            );
            // Hosts set aside all six faces of a cube for the first.
            let bytes = (self.device.caps.storage(internal).bytes() * kind.faces()) as u64
                * new.size.iter().map(|&side| side as u64).product::<u64>();
            ensure!(
                bytes <= OBJECT_BYTES as u64,
                OutOfMemory,
                "the image takes {bytes} bytes, and the limit is {OBJECT_BYTES}",
                "Scale the image down"
            );
            Ok(new)
        };
        if target.is_proxy() {
            self.own.proxies[kind.index()].set_level(0, level, fits().ok());
            return Ok(None);
        }
        fits().map(Some)
    }

    /// Refuses a part of an image, unless there is memory for its texels on their way and on the host.
    pub(crate) fn check_texel_memory(&self, image: Level, size: [i32; 3]) -> Outcome {
        let storage = self.device.caps.storage(image.internal);
        // An image with a border passes through floats, and so does its atlas.
        let each = storage.bytes()
            + if image.border > 0 { 5 * size_of::<Vec4>() } else { 2 * storage.staging_bytes() };
        check_memory(size.iter().fold(each, |bytes, &side| bytes.saturating_mul(side as usize)))
    }

    /// The same, where texels that need no conversion take at most one copy on their way.
    fn check_upload_memory(&self, image: Level, source: Option<Source>, size: [i32; 3]) -> Outcome {
        let (caps, storage) = (&self.device.caps, self.device.caps.storage(image.internal));
        match source
            .filter(|it| image.border == 0 && it.is_taken_as_it_is(self.transfer(), storage, caps.is_core()))
        {
            Some(_) => check_memory(
                size.iter().fold(2 * storage.bytes(), |bytes, &side| bytes.saturating_mul(side as usize)),
            ),
            None => self.check_texel_memory(image, size),
        }
    }

    /// If the host has no memory for it, the level is left without an image.
    pub(crate) fn define(&mut self, place: Place, new: Level, texels: Option<&Texels>) -> Outcome {
        self.before_texture_change();
        let (address, storage) = (self.address(place), self.device.caps.storage(new.internal));
        let bytes = new.size.iter().fold(storage.bytes(), |bytes, &side| bytes * side as usize);
        let outcome =
            self.device.allocating(bytes, |device| device.define_image(address, new.size, storage, texels));
        self.with_texture(place.target.texture(), |object, _| {
            object.edit().set_level(address.face, place.level, outcome.is_ok().then_some(new))
        });
        outcome
    }

    fn tex_image(&mut self, place: Place, internal: InternalFormat, image: Pixels) -> Outcome {
        self.addressing(&image)?;
        Level { size: [0; 3], border: 0, internal }.check_format(image.layout.format)?;
        let Some(new) = self.admit_level(place, internal, image.layout.size, image.border)? else {
            return Ok(());
        };
        let (corner, size) =
            (new.borders(place.target).map(|it| it as usize), new.size.map(|it| it as usize));
        let image = self.fetched(image)?;
        let (source, storage) = (self.source(&image)?, self.device.caps.storage(internal));
        if source.is_some() || new.border > 0 {
            self.check_upload_memory(new, source, image.layout.size)?;
        }
        let is_core = self.device.caps.is_core();
        self.define(
            place,
            new,
            source.map(|it| it.part(corner, size).host_texels(self.transfer(), storage, is_core)).as_ref(),
        )?;
        if let Some(whole) = source.filter(|_| new.border > 0) {
            let at = new.borders(place.target).map(|border| -border);
            self.store_border(place, new, at, image.layout.size, whole.texels(self.transfer(), storage));
        }
        self.update_mipmaps(place, new)
    }

    /// Checks a part of an image. Gives the level, and how far from the part's start the texels that are
    /// not border begin, and their size.
    pub(crate) fn admit_part(
        &mut self,
        place: Place,
        at: [i32; 3],
        size: [i32; 3],
    ) -> Outcome<(Level, [i32; 3], [i32; 3])> {
        let Place { target, level } = place;
        ensure!(!target.is_proxy(), InvalidEnum, "a proxy has no texels", "Name the texture itself");
        let found = self.level_at(place).ok_or_else(|| {
            Fault::new(
                GlError::InvalidOperation,
                format_args!("the texture has no image at level {level}"),
                "Call glTexImage first",
            )
        })?;
        let (borders, whole) = (found.borders(target), found.size);
        let fits = |axis: usize| {
            size[axis] >= 0
                && at[axis] >= -borders[axis]
                && at[axis].saturating_add(size[axis]) <= whole[axis] + borders[axis]
        };
        ensure!(
            (0..3).all(fits),
            InvalidValue,
            "a part of {size:?} at {at:?} does not lie within the image of {whole:?}",
            "Keep it inside"
        );
        let inside =
            std::array::from_fn(|axis| ((at[axis] + size[axis]).min(whole[axis]) - at[axis].max(0)).max(0));
        Ok((found, at.map(|start| (-start).max(0)), inside))
    }

    fn tex_sub_image(&mut self, place: Place, at: [i32; 3], image: Pixels) -> Outcome {
        self.addressing(&image)?;
        self.level_at(place).map_or(Ok(()), |level| level.check_format(image.layout.format))?;
        let (level, skipped, size) = self.admit_part(place, at, image.layout.size)?;
        let (image, storage) = (self.fetched(image)?, self.device.caps.storage(level.internal));
        let Some(source) = self.source(&image)? else { return Ok(()) };
        self.check_upload_memory(level, Some(source), image.layout.size)?;
        if level.border > 0 {
            self.store_border(place, level, at, image.layout.size, source.texels(self.transfer(), storage));
        }
        if !size.contains(&0) {
            let part = source.part(skipped.map(|it| it as usize), size.map(|it| it as usize));
            let texels = part.host_texels(self.transfer(), storage, self.device.caps.is_core());
            self.before_texture_change();
            let address = self.address(place);
            self.device.update_image(address, at.map(|start| start.max(0)), size, storage, &texels);
        }
        if image.layout.size.contains(&0) { Ok(()) } else { self.update_mipmaps(place, level) }
    }
}
