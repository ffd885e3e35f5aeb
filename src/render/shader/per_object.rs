//! State that shaders can read from an object's row, so that a change of it neither ends a batch nor takes another program.

use super::{
    CoordKey, Key, Origin, UserProgram, Varyings,
    key::{Environment, LightingKey, TextureKey},
};
use crate::{
    backend::TEXTURE_SLOTS,
    state::Attributes,
    types::{limits::VERTEX_ATTRIBS, *},
};

bitflags::bitflags! {
    /// What a row holds besides matrices and materials.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub(crate) struct PerObject: u8 {
        /// Whether lighting is on.
        const LIGHTING = 1;
        const SHADE_MODEL = 1 << 1;
        /// Whether the first unit has a texture.
        const TEXTURING = 1 << 2;
        /// Which of several textures that is.
        const TEXTURE = 1 << 3;
        /// The program's small uniforms.
        const UNIFORMS = 1 << 4;
    }
}

impl PerObject {
    /// These share one entry of the row.
    pub const SWITCHES: Self = Self::UNIFORMS.complement();

    /// How many textures an object can choose among, if it chooses.
    #[inline]
    pub fn slots(self) -> Option<usize> {
        match self.contains(Self::TEXTURE) {
            true => Some(TEXTURE_SLOTS),
            false => self.contains(Self::TEXTURING).then_some(1),
        }
    }
}

impl TextureKey {
    /// What most programs' textures come down to.
    const USUAL: Self = Self {
        target: TextureTarget::Texture2D,
        format: BaseFormat::Rgba,
        wrap: [None; 3],
        filters: None,
        bordered: false,
        compare: None,
        biased: false,
        environment: Some(Environment::Classic(TexEnvMode::Modulate)),
    };

    fn fits_a_slot(self) -> bool {
        Self { format: BaseFormat::Rgba, wrap: [None; 3], environment: Self::USUAL.environment, ..self }
            == Self::USUAL
    }
}

impl LightingKey {
    /// Whether it gives a vertex one colour, as no lighting does.
    fn is_plain(&self) -> bool {
        !(self.per_pixel || self.two_sided || self.separate_specular)
    }
}

impl Key {
    /// Leaves as much of the `wanted` state to the rows as the shaders allow. The vertices must not need the CPU.
    pub fn leave_to_rows(
        &mut self,
        wanted: PerObject,
        (attributes, topology): (&Attributes, Topology),
        program: Option<&UserProgram>,
    ) {
        let needs_capture = self.features.flat_polygons && !self.can_borrow_shading();
        if self.features.origin != Origin::Geometry || topology == Topology::Points || needs_capture {
            return;
        }
        match program {
            Some(program) if wanted.contains(PerObject::UNIFORMS) => self.leave_uniforms(program),
            Some(_) => {}
            None => {
                self.leave_switches(wanted, LightingKey::new(&attributes.lighting, topology));
                self.features.normalize = attributes.transform.normalize && self.needs_normal();
            }
        }
    }

    fn leave_uniforms(&mut self, program: &UserProgram) {
        // The row's number takes an attribute and a varying.
        let has_room =
            self.attributes().len() < VERTEX_ATTRIBS && Varyings::new(self).stride() < Varyings::LARGEST;
        self.per_object.set(PerObject::UNIFORMS, has_room && program.linked.row_entries > 0);
    }

    /// `lighting` is what the key would have with lighting on.
    fn leave_switches(&mut self, wanted: PerObject, lighting: LightingKey) {
        if self.features.color_sum
            || self.has_lit_position()
            || self.lighting.is_some_and(|it| !it.is_plain())
        {
            return;
        }
        let is_single = self.textures[1..].iter().all(Option::is_none);
        self.per_object = wanted & PerObject::SWITCHES;
        if !lighting.is_plain() {
            self.per_object -= PerObject::LIGHTING;
        }
        if !is_single
            || !self.textures[0].map_or(wanted.contains(PerObject::TEXTURING), TextureKey::fits_a_slot)
        {
            self.per_object -= PerObject::TEXTURING | PerObject::TEXTURE;
        }

        if self.per_object.contains(PerObject::LIGHTING) {
            self.lighting = Some(lighting);
        }
        if self.per_object.contains(PerObject::SHADE_MODEL) {
            (self.features.flat, self.features.flat_polygons) = (false, false);
        }
        if self.per_object.contains(PerObject::TEXTURING) && self.textures[0].is_none() {
            (self.textures[0], self.coords[0]) = (Some(TextureKey::USUAL), Some(CoordKey::default()));
        }
    }
}
