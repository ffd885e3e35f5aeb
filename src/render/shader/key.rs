//! The state that decides what code the shaders hold. State that has no effect leaves no trace here, so
//! that it neither compiles a shader nor ends a batch.

use glam::{Mat4, Vec3};

use super::{Destination, EvaluatorKey, Merge, ObjectLayout, PerObject, ProgramKey, ShadowKey};
use crate::{
    state::{
        Attribute, AttributeSet, Attributes, Combiner, Level, LightSource, Lighting, Matrices, TexEnv,
        TexParams,
    },
    types::{limits::*, *},
};

/// What the fragments of a draw come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Origin {
    #[default]
    Geometry,
    /// This and the rest are rectangles in window space, with the raster position's attributes.
    Bitmap,
    ColorImage,
    DepthImage,
    StencilImage,
}

/// The fragment shader's colour outputs. Output i goes to draw buffer i, which may be `GL_NONE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Outputs {
    /// From 1 to [`DRAW_BUFFERS`].
    pub count: u8,
    /// The first draw buffer stands for several, as `GL_FRONT_AND_BACK` does, so all outputs copy the first.
    pub copies: bool,
    /// A bit for each output that the host encodes as sRGB, which legacy GL does not. The shader undoes that.
    pub encoded: u8,
}

impl Default for Outputs {
    fn default() -> Self {
        Self { count: 1, copies: false, encoded: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LightKey {
    pub positional: bool,
    pub attenuated: bool,
    pub spot: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LightingKey {
    pub lights: [Option<LightKey>; LIGHTS],
    pub per_pixel: bool,
    /// Only with `per_pixel`.
    pub shadows: Option<ShadowKey>,
    pub two_sided: bool,
    pub local_viewer: bool,
    pub separate_specular: bool,
    pub tracked: Option<(Face, MaterialParam)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CoordKey {
    pub generated: [Option<TexGenMode>; 4],
    pub transformed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Environment {
    Classic(TexEnvMode),
    Combine([Combiner; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TextureKey {
    pub target: TextureTarget,
    /// For a depth texture, its depth mode. It is `Rgba` for all formats that the shader treats alike.
    pub format: BaseFormat,
    /// Only the modes that the shader has to see to.
    pub wrap: [Option<Wrap>; 3],
    /// Minifying and magnifying, where the shader draws the border.
    pub filters: Option<[Filter; 2]>,
    /// The host's texture is an atlas of the levels with their border texels, and `wrap` has all modes.
    pub bordered: bool,
    pub compare: Option<CompareFunc>,
    pub biased: bool,
    /// Absent if only a program reads the texture.
    pub environment: Option<Environment>,
}

/// A complete texture that a draw reads.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TextureInUse {
    pub target: TextureTarget,
    pub params: TexParams,
    pub base: Level,
    /// Whether the fixed fragment stage applies it.
    pub applied: bool,
}

impl TextureInUse {
    pub fn compares(&self) -> bool {
        self.base.internal.base() == BaseFormat::DepthComponent
            && self.params.compare_mode == CompareMode::RToTexture
    }
}

pub(crate) type TexturesInUse = [Option<TextureInUse>; TEXTURE_UNITS];

/// What the shaders do beyond lighting and texturing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Features {
    pub origin: Origin,
    pub flat: bool,
    /// It is flat, and the primitives are polygons.
    pub flat_polygons: bool,
    pub color_sum: bool,
    pub normalize: bool,
    pub fog: Option<FogMode>,
    pub fog_from_coord: bool,
    pub clip_planes: u8,
    /// The host cuts at the planes. Otherwise the fragment shader discards.
    pub clip_distances: bool,
    pub alpha_test: Option<CompareFunc>,
    /// Points are drawn, also as the corners of polygons.
    pub points: bool,
    pub attenuated_points: bool,
    pub smooth_points: bool,
    /// Only for points and wide lines.
    pub multisampled: bool,
    /// Points are sprites, and the units of these bits take their coordinates from them.
    pub sprites: Option<u8>,
    /// A sprite's t runs upwards, where the host's `gl_PointCoord` runs downwards.
    pub upward_sprites: bool,
    /// Lines are wider, or smoother, than the host can draw them.
    pub wide_lines: bool,
    /// The shader, not the host, gives lines soft edges.
    pub smooth_lines: bool,
    pub polygon_stipple: bool,
    pub alpha_to_one: bool,
    /// A colour buffer holds floats, so fragments may leave the range from 0 to 1.
    pub unclamped: bool,
    pub merge: Option<Merge>,
    pub outputs: Outputs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Key {
    pub features: Features,
    pub lighting: Option<LightingKey>,
    pub coords: [Option<CoordKey>; TEXTURE_UNITS],
    pub textures: [Option<TextureKey>; TEXTURE_UNITS],
    pub program: Option<ProgramKey>,
    pub evaluator: Option<EvaluatorKey>,
    /// With a switch among these, the rest of the key is as if lighting and texturing were on and shading smooth.
    pub per_object: PerObject,
}

/// The way that vertices take to the rasteriser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum VertexPath {
    Direct,
    /// Through a geometry shader, which turns lines into triangles.
    Widened,
    /// Through the vertex shader and back to the CPU.
    Capture,
    /// From the CPU to the fragment shader.
    Replay,
    /// The same for primitives that the CPU has neither clipped nor turned to their side.
    PassThrough,
}

/// What is known about a batch's objects only once it is full.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Variation {
    pub many_matrices: bool,
    /// Stands for all of a row that follows the matrices.
    pub many_materials: bool,
    /// Some material has a specular colour.
    pub highlights: bool,
    /// The parts of the materials that the vertices carry themselves.
    pub vertex_materials: AttributeSet,
}

impl Variation {
    /// Each variation has its own.
    #[inline]
    pub fn number(self) -> usize {
        usize::from(self.many_matrices)
            | usize::from(self.many_materials) << 1
            | usize::from(self.highlights) << 2
            | self.vertex_materials.material_bits() << 3
    }

    #[inline]
    pub fn needs_table(self) -> bool {
        self.many_matrices || self.many_materials
    }

    /// The same, with all of a row read from the table.
    #[inline]
    pub fn tabled(self, layout: &ObjectLayout) -> Self {
        Self { many_matrices: true, many_materials: layout.size() > layout.material_at, ..self }
    }

    /// Whether the shaders have an input for the row's number, after the attributes that they `read`. Where there is no
    /// room for that, they take the normal's w.
    #[inline]
    pub fn has_row_input(self, read: AttributeSet) -> bool {
        self.needs_table() && read.len() + self.vertex_materials.len() < VERTEX_ATTRIBS
    }
}

/// Everything that one program is specialised for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Variant {
    pub key: Key,
    pub shape: Topology,
    pub path: VertexPath,
    pub variation: Variation,
}

impl LightingKey {
    pub(super) fn new(lighting: &Lighting, topology: Topology) -> Self {
        let light = |light: &LightSource| {
            let positional = light.position.w != 0.0;
            let falloff =
                Vec3::new(light.constant_attenuation, light.linear_attenuation, light.quadratic_attenuation);
            LightKey {
                positional,
                attenuated: positional && falloff != Vec3::X,
                spot: light.spot_cutoff != 180.0,
            }
        };
        Self {
            lights: lighting.lights.each_ref().map(|source| source.enabled.then(|| light(source))),
            per_pixel: lighting.per_pixel && lighting.shade_model == ShadeModel::Smooth,
            shadows: None,
            two_sided: lighting.two_sided && topology == Topology::Triangles,
            local_viewer: lighting.local_viewer,
            separate_specular: lighting.color_control == ColorControl::SeparateSpecularColor,
            tracked: lighting.tracked(),
        }
    }
}

impl CoordKey {
    pub fn new(attributes: &Attributes, matrices: &Matrices, unit: usize) -> Self {
        let transformed = matrices.texture[unit].top != Mat4::IDENTITY;
        Self { generated: attributes.texturing.units[unit].generated(), transformed }
    }
}

impl TextureKey {
    fn new(texture: &TextureInUse, env: &TexEnv, host_has_borders: bool) -> Self {
        let &TextureInUse { target, ref params, base, applied } = texture;
        let is_depth = base.internal.base() == BaseFormat::DepthComponent;
        let bordered = params.reads_border_texels(target, base);
        let emulates = bordered || params.emulates_border(target, host_has_borders);
        let is_ours = |&wrap: &Wrap| {
            bordered
                || (target != TextureTarget::CubeMap
                    && params.reaches_border(wrap)
                    && (emulates || wrap == Wrap::Clamp))
        };
        let format = match (base.internal.base(), applied.then_some(env.mode)) {
            _ if is_depth => params.depth_mode,
            (format, _) if emulates => format,
            (format @ BaseFormat::Alpha, Some(_))
            | (format @ (BaseFormat::Luminance | BaseFormat::Rgb), Some(TexEnvMode::Replace))
            | (format @ BaseFormat::Intensity, Some(TexEnvMode::Blend | TexEnvMode::Add)) => format,
            _ => BaseFormat::Rgba,
        };
        Self {
            target,
            format,
            wrap: std::array::from_fn(|axis| {
                Some(params.wraps()[axis]).filter(|it| axis < target.dimensions() && is_ours(it))
            }),
            filters: emulates.then_some([params.min_filter, params.mag_filter]),
            bordered,
            compare: texture.compares().then_some(params.compare_func),
            biased: params.lod_bias + env.lod_bias != 0.0,
            environment: applied.then(|| match env.mode {
                TexEnvMode::Combine => Environment::Combine(env.combiners()),
                mode => Environment::Classic(mode),
            }),
        }
    }
}

impl Key {
    /// The key of the vertex and texture stages. The caller adds the features that depend on the
    /// framebuffer and on how the primitives are rasterised.
    pub fn new(
        attributes: &Attributes,
        matrices: &Matrices,
        textures: &TexturesInUse,
        (origin, topology): (Origin, Topology),
        host_has_borders: bool,
    ) -> Self {
        let Attributes { lighting, fog, transform, color, .. } = attributes;
        let geometry = origin == Origin::Geometry;
        let mut key = Self::default();
        if origin == Origin::StencilImage {
            key.features.origin = origin;
            return key;
        }

        key.lighting = (geometry && lighting.enabled).then(|| LightingKey::new(lighting, topology));
        for (unit, texture) in textures.iter().enumerate() {
            if let Some(texture) = texture {
                let env = &attributes.texturing.units[unit].env;
                key.textures[unit] = Some(TextureKey::new(texture, env, host_has_borders));
                key.coords[unit] = texture.applied.then(|| {
                    if geometry { CoordKey::new(attributes, matrices, unit) } else { CoordKey::default() }
                });
            }
        }
        let separate_specular = lighting.color_control == ColorControl::SeparateSpecularColor;
        key.features = Features {
            origin,
            flat: geometry && topology != Topology::Points && lighting.shade_model == ShadeModel::Flat,
            flat_polygons: geometry
                && topology == Topology::Triangles
                && lighting.shade_model == ShadeModel::Flat,
            color_sum: if lighting.enabled { separate_specular } else { fog.color_sum },
            normalize: transform.normalize && key.needs_normal(),
            fog: fog.enabled.then_some(fog.mode),
            fog_from_coord: fog.enabled && (!geometry || fog.source == FogSource::FogCoord),
            clip_planes: transform.clip_enabled.iter().filter(|&&on| on && geometry).count() as u8,
            alpha_test: Some(color.alpha_func)
                .filter(|&func| color.alpha_test && func != CompareFunc::Always),
            ..Features::default()
        };
        key
    }

    fn generates(&self, wanted: impl Fn(TexGenMode) -> bool) -> bool {
        self.coords.iter().flatten().flat_map(|coord| coord.generated).flatten().any(wanted)
    }

    pub fn generates_from_normal(&self) -> bool {
        self.generates(|mode| !matches!(mode, TexGenMode::ObjectLinear | TexGenMode::EyeLinear))
    }

    pub fn needs_normal(&self) -> bool {
        self.lighting.is_some() || self.generates_from_normal()
    }

    fn is_lit_by_place(&self) -> bool {
        self.lighting
            .is_some_and(|it| it.local_viewer || it.lights.iter().flatten().any(|light| light.positional))
    }

    /// Whether a vertex can take another's colours by taking its attributes. It cannot where those also feed
    /// values that are interpolated.
    pub fn can_borrow_shading(&self) -> bool {
        self.user_vertex().is_none() && !self.generates_from_normal()
    }

    /// Whether the vertex stage reads [`Attribute::LIT_POSITION`], or works it out for a patch.
    pub fn has_lit_position(&self) -> bool {
        self.features.flat_polygons && self.is_lit_by_place() && self.can_borrow_shading()
    }

    pub fn copies_destination(&self) -> bool {
        self.features.merge.is_some_and(|merge| merge.destination == Destination::Copied)
    }

    /// Whether the fixed vertex stage needs the position in eye space.
    pub fn needs_eye(&self) -> bool {
        if self.user_vertex().is_some() {
            return false;
        }
        let Features { fog, fog_from_coord, clip_planes, attenuated_points, .. } = self.features;
        self.is_lit_by_place()
            || self.shadows().is_some()
            || (fog.is_some() && !fog_from_coord)
            || clip_planes > 0
            || attenuated_points
            || self.generates(|mode| !matches!(mode, TexGenMode::ObjectLinear | TexGenMode::NormalMap))
    }

    /// The attributes that the vertex shader reads.
    pub fn attributes(&self) -> AttributeSet {
        if let Some(ProgramKey { vertex: Some(_), attributes, .. }) = self.program {
            return attributes;
        }
        let coords = (0..TEXTURE_UNITS).filter(|&unit| self.coords[unit].is_some()).map(Attribute::tex_coord);
        let others = [
            (Attribute::POSITION, true),
            (Attribute::NORMAL, true),
            (Attribute::COLOR, true),
            (Attribute::SECONDARY_COLOR, self.features.color_sum && self.lighting.is_none()),
            (
                Attribute::FOG_COORD,
                self.features.fog_from_coord || (self.features.smooth_lines && !self.features.wide_lines),
            ),
            (Attribute::LIT_POSITION, self.has_lit_position() && self.evaluator.is_none()),
        ];
        others.into_iter().filter_map(|(attribute, read)| read.then_some(attribute)).chain(coords).collect()
    }
}
