//! Joins a prelude and the files of `glsl/` into the source of a program.

use std::fmt::{Display, Write};

use super::{
    IMAGE_UNIT, Key, ObjectLayout, Origin, Route, SourceColor, TABLE_UNIT, TABLE_WIDTH, Variant, Varyings,
    key::{Environment, TextureKey},
};
use crate::{
    state::{Attribute, Combiner},
    types::{limits::TEXTURE_UNITS, *},
};

macro_rules! glsl {
    ($file:literal) => {
        include_str!(concat!("../../glsl/", $file))
    };
}

/// The language of the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    Core,
    Es,
}

#[derive(Debug, Default)]
pub(crate) struct ProgramSource {
    pub vertex: String,
    pub fragment: String,
    /// Each attribute's name and location.
    pub attributes: Vec<(String, usize)>,
    /// Each sampler's name and unit.
    pub samplers: Vec<(String, usize)>,
    /// The outputs that transform feedback records.
    pub captured: Vec<&'static str>,
}

impl Dialect {
    /// The first lines of both stages, which let the files use the words of GLSL 1.20.
    fn headers(self) -> [String; 2] {
        let version = match self {
            Self::Core => "#version 330 core\n",
            Self::Es => concat!(
                "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n",
                "precision highp sampler3D;\nprecision highp samplerCube;\nprecision highp sampler2DShadow;\n"
            ),
        };
        let lookups = "#define texture2D texture\n#define texture3D texture\n#define textureCube texture\n";
        [
            format!("{version}#define attribute in\n#define varying out\n"),
            format!("{version}#define varying in\n{lookups}layout(location = 0) out vec4 fragColor;\n"),
        ]
    }
}

/// The program that turns depths and stencil bits into colours.
pub(crate) fn readback(dialect: Dialect) -> ProgramSource {
    let [vertex, fragment] = dialect.headers();
    ProgramSource {
        vertex: vertex + glsl!("cover.vert"),
        fragment: fragment + glsl!("readback.frag"),
        samplers: vec![("image".into(), IMAGE_UNIT)],
        ..ProgramSource::default()
    }
}

/// The program that copies a picture into a multisampled window.
pub(crate) fn copy(dialect: Dialect) -> ProgramSource {
    let [_, header] = dialect.headers();
    ProgramSource { fragment: header + glsl!("copy.frag"), ..readback(dialect) }
}

pub(crate) fn fixed_function(variant: &Variant, dialect: Dialect) -> ProgramSource {
    let Variant { key, route, .. } = variant;
    let varyings = Varyings::new(key);
    let per_pixel = key.lighting.is_some_and(|lighting| lighting.per_pixel);
    let textured = key.textures.iter().any(Option::is_some);
    let prelude = Prelude::new(variant, &varyings, dialect).0;
    let [vertex, fragment] = dialect.headers().map(|header| header + &prelude);
    let mut source = ProgramSource { vertex, fragment, ..ProgramSource::default() };
    // This must come before any function that uses the position.
    source.vertex += "invariant gl_Position;\n";

    source.attributes.push(("aPosition".into(), Attribute::POSITION.0));
    if *route == Route::Replay {
        for (place, (name, _)) in varyings.declared().iter().enumerate() {
            source.declare_attribute(format!("{name}In"), place + 1);
        }
        source.vertex.extend([glsl!("points.glsl"), glsl!("replay.vert")]);
    } else {
        let named = [
            ("aNormal", Attribute::NORMAL),
            ("aColor", Attribute::COLOR),
            ("aSecondaryColor", Attribute::SECONDARY_COLOR),
            ("aFogCoord", Attribute::FOG_COORD),
        ];
        source.attributes.extend(named.map(|(name, attribute)| (name.into(), attribute.0)));
        for (unit, _) in present(&key.coords) {
            source.declare_attribute(format!("aTexCoord{unit}"), Attribute::tex_coord(unit).0);
        }
        source.vertex.extend(chosen([
            (true, glsl!("objects.glsl")),
            (key.lighting.is_some() && !per_pixel, glsl!("lighting.glsl")),
            (key.coords.iter().any(Option::is_some), glsl!("texgen.glsl")),
            (key.features.points, glsl!("points.glsl")),
            (true, glsl!("fixed.vert")),
        ]));
    }

    source.samplers = vec![("objectTable".into(), TABLE_UNIT), ("image".into(), IMAGE_UNIT)];
    if *route == Route::Capture {
        source.captured =
            ["gl_Position"].into_iter().chain(varyings.declared().iter().map(|it| it.0)).collect();
        source.fragment += "void main() { fragColor = vec4(0.0); }\n";
        return source;
    }
    for (unit, texture) in present(&key.textures) {
        let kind = match texture.target {
            _ if texture.compare.is_some() => "sampler2DShadow",
            TextureTarget::Texture1D | TextureTarget::Texture2D | TextureTarget::Rectangle => "sampler2D",
            TextureTarget::Texture3D => "sampler3D",
            TextureTarget::CubeMap => "samplerCube",
        };
        source.fragment += &format!("uniform {kind} image{unit};\n");
        source.samplers.push((format!("image{unit}"), unit));
    }
    for output in 1..key.features.outputs.count {
        source.fragment += &format!("layout(location = {output}) out vec4 fragColor{output};\n");
    }
    source.fragment.extend(chosen([
        (per_pixel, glsl!("objects.glsl")),
        (per_pixel, glsl!("lighting.glsl")),
        (true, glsl!("compare.glsl")),
        (textured, glsl!("sampling.glsl")),
        (textured, glsl!("texture_env.glsl")),
        (true, glsl!("fixed.frag")),
    ]));
    source
}

impl ProgramSource {
    fn declare_attribute(&mut self, name: String, location: usize) {
        self.vertex += &format!("attribute vec4 {name};\n");
        self.attributes.push((name, location));
    }
}

fn chosen<const N: usize>(files: [(bool, &'static str); N]) -> impl Iterator<Item = &'static str> {
    files.into_iter().filter_map(|(wanted, text)| wanted.then_some(text))
}

fn present<T>(slots: &[Option<T>]) -> impl Iterator<Item = (usize, &T)> {
    slots.iter().enumerate().filter_map(|(index, slot)| Some((index, slot.as_ref()?)))
}

/// An enum as the shaders name it: without `GL_`, a prefix that GLSL reserves.
fn word<E: GlEnum>(value: impl Into<Option<E>>) -> &'static str {
    value.into().map_or("OFF", |value| &value.name()[3..])
}

struct Prelude(String);

impl Prelude {
    fn new(variant: &Variant, varyings: &Varyings, dialect: Dialect) -> Self {
        let mut prelude = Self(String::new());
        prelude.vocabulary();
        prelude.features(variant, dialect);
        prelude.objects(variant);
        prelude.lighting(variant);
        prelude.texturing(&variant.key);
        prelude.switch("HAS_EXTRA", varyings.extra.is_some());
        prelude.list(
            "EACH_VARYING(DO)",
            varyings.declared().iter().map(|(name, _)| format!("DO({name}In, {name})")),
        );
        for (name, flat) in varyings.declared() {
            prelude.line(format_args!("{}varying vec4 {name};", if *flat { "flat " } else { "" }));
        }
        prelude
    }

    fn line(&mut self, text: std::fmt::Arguments) {
        writeln!(self.0, "{text}").expect("a string takes any text");
    }

    fn define(&mut self, name: &str, value: impl Display) {
        self.line(format_args!("#define {name} {value}"));
    }

    fn switch(&mut self, name: &str, on: bool) {
        self.define(name, u8::from(on));
    }

    fn list(&mut self, name: &str, items: impl Iterator<Item = String>) {
        self.define(name, items.collect::<Vec<_>>().join(" "));
    }

    fn vocabulary(&mut self) {
        let mut words = std::collections::BTreeMap::from([("OFF", -1)]);
        macro_rules! learn {
            ($($kind:ty),+) => { $(words.extend(<$kind>::ALL.iter().map(|&it| (word::<$kind>(it), it.raw() as i32)));)+ };
        }
        learn!(Primitive, Face, MaterialParam, FogMode, CompareFunc, TextureTarget, BaseFormat, Filter, Wrap);
        learn!(TexEnvMode, CombineFunc, CombineOperand, TexGenMode);
        words.into_iter().for_each(|(name, value)| self.define(name, value));
    }

    fn features(&mut self, variant: &Variant, dialect: Dialect) {
        let (features, route) = (variant.key.features, variant.route);
        let shape = [Primitive::Points, Primitive::Lines, Primitive::Triangles][variant.shape as usize];
        self.define("SHAPE", word::<Primitive>(shape));
        self.define("FOG_MODE", word::<FogMode>(features.fog));
        self.define("ALPHA_FUNC", word::<CompareFunc>(features.alpha_test.unwrap_or(CompareFunc::Always)));
        self.define("CLIP_PLANES", features.clip_planes);
        for (name, on) in [
            ("CAPTURE", route == Route::Capture),
            ("REPLAY", route == Route::Replay),
            ("COLOR_SUM", features.color_sum),
            ("NORMALIZE", features.normalize),
            ("FOG_FROM_COORD", features.fog_from_coord),
            ("ATTENUATED_POINTS", features.attenuated_points),
            ("SMOOTH_POINTS", features.smooth_points),
            ("SPRITES", features.sprites.is_some()),
            ("UPWARD_SPRITES", features.upward_sprites),
            ("MULTISAMPLED", features.multisampled_points),
            ("SMOOTH_LINES", features.smooth_lines),
            ("POLYGON_STIPPLE", features.polygon_stipple),
            ("ALPHA_TO_ONE", features.alpha_to_one),
            ("WRITES_INVERSE", features.source_color == SourceColor::Inverse),
            ("WRITES_WHITE", features.source_color == SourceColor::White),
            ("DRAWS_COLORS", features.origin == Origin::ColorImage),
            ("DRAWS_DEPTHS", features.origin == Origin::DepthImage),
            ("DRAWS_STENCIL", features.origin == Origin::StencilImage),
        ] {
            self.switch(name, on);
        }

        self.list(
            "EACH_OTHER_OUTPUT(DO)",
            (1..features.outputs.count).map(|at| format!("DO(fragColor{at})")),
        );

        // ES has no clip distances, so there the fragment shader discards. The CPU clips what it captures.
        for (name, clipper) in
            [("EACH_HOST_CLIP_PLANE(DO)", Dialect::Core), ("EACH_OWN_CLIP_PLANE(DO)", Dialect::Es)]
        {
            let count = if route == Route::Direct && dialect == clipper { features.clip_planes } else { 0 };
            self.list(
                name,
                (0..count).map(|plane| format!("DO({plane}, vClip{}[{}])", plane / 4, plane % 4)),
            );
        }
    }

    fn objects(&mut self, variant: &Variant) {
        let layout = ObjectLayout::new(&variant.key);
        self.define("TABLE_WIDTH", TABLE_WIDTH);
        self.define("TABLE_SHIFT", TABLE_WIDTH.ilog2());
        // Both functions that read a row are always compiled, so both parts must have an entry.
        self.define("OBJECT_SIZE", layout.size().max(layout.material_at + 1));
        self.define("MODELVIEW_AT", layout.modelview_at.unwrap_or(0));
        self.define("NORMAL_MATRIX_AT", layout.normal_matrix_at.unwrap_or(0));
        self.define("MATERIAL_AT", layout.material_at);
        self.switch("NEEDS_EYE", layout.modelview_at.is_some());
        self.switch("NEEDS_NORMAL", layout.normal_matrix_at.is_some());
        self.switch("MANY_MATRICES", variant.variation.many_matrices);
        self.switch("MANY_MATERIALS", variant.variation.many_materials);
    }

    fn lighting(&mut self, variant: &Variant) {
        let key = variant.key.lighting;
        self.switch("LIGHTING", key.is_some());
        self.switch("PER_PIXEL", key.is_some_and(|key| key.per_pixel));
        self.switch("TWO_SIDED", key.is_some_and(|key| key.two_sided));
        let Some(key) = key else { return };
        let tracks_specular = key.tracked.is_some_and(|(_, name)| name == MaterialParam::Specular);
        self.switch("HIGHLIGHTS", variant.variation.highlights || tracks_specular);
        self.switch("LOCAL_VIEWER", key.local_viewer);
        self.switch("SEPARATE_SPECULAR", key.separate_specular);
        self.define("TRACKED_FACE", word::<Face>(key.tracked.map(|it| it.0)));
        self.define("TRACKED", word::<MaterialParam>(key.tracked.map(|it| it.1)));
        self.define("LIGHT_SLOTS", key.lights.iter().flatten().count().max(1));
        let lights = key.lights.iter().flatten().enumerate();
        self.list(
            "EACH_LIGHT(DO)",
            lights.map(|(slot, it)| format!("DO({slot}, {}, {}, {})", it.positional, it.attenuated, it.spot)),
        );
    }

    fn texturing(&mut self, key: &Key) {
        let slots = (0..TEXTURE_UNITS).rfind(|&unit| key.coords[unit].is_some()).unwrap_or(0) + 1;
        self.define("COORD_SLOTS", slots);
        self.define("TEXTURE_SLOTS", slots);
        self.switch("EMULATE_BORDER", key.textures.iter().flatten().any(|texture| texture.filters.is_some()));
        self.list(
            "EACH_COORD(DO)",
            present(&key.coords).map(|(unit, coord)| {
                let modes = coord.generated.map(word::<TexGenMode>).join(", ");
                format!("DO({unit}, aTexCoord{unit}, vTexCoord{unit}, ivec4({modes}), {})", coord.transformed)
            }),
        );
        self.list(
            "EACH_TEXTURE(DO)",
            present(&key.textures).map(|(unit, texture)| {
                let coords = match key.features.sprites {
                    Some(units) if units >> unit & 1 == 1 => format!("spriteCoords(vTexCoord{unit})"),
                    _ => format!("vTexCoord{unit}"),
                };
                format!("DO({unit}, texel{unit}, image{unit}, {coords}, {})", sampling(texture))
            }),
        );
        let environments =
            present(&key.textures).filter_map(|(unit, texture)| environment(key, unit, texture));
        self.list("EACH_ENVIRONMENT(DO_CLASSIC, DO_COMBINED)", environments);
    }
}

fn sampling(texture: &TextureKey) -> String {
    format!(
        "Sampling({}, {}, ivec3({}), {}, {}, {})",
        word::<TextureTarget>(texture.target),
        word::<BaseFormat>(texture.format),
        texture.wrap.map(word::<Wrap>).join(", "),
        texture.filters.unwrap_or([Filter::Linear; 2]).map(word::<Filter>).join(", "),
        word::<CompareFunc>(texture.compare),
        texture.biased,
    )
}

/// One unit's step. A unit that reads the texel of a disabled one is skipped, as the specification asks.
fn environment(key: &Key, unit: usize, texture: &TextureKey) -> Option<String> {
    let formula = |combiner: Combiner| {
        let mut text = format!("combine({}", word::<CombineFunc>(combiner.func));
        for argument in combiner.arguments {
            let (source, part) = argument.unwrap_or((CombineSource::Previous, CombineOperand::SrcColor));
            let source = match (source, TextureUnit::from_raw(source.raw())) {
                (_, Some(other)) => key.textures[other.index()].map(|_| format!("texel{}", other.index()))?,
                (CombineSource::Texture, _) => format!("texel{unit}"),
                (CombineSource::Constant, _) => format!("textureUnits[{unit}].color"),
                (CombineSource::PrimaryColor, _) => "primary".into(),
                _ => "color".into(),
            };
            text += &format!(", operand({}, {source})", word::<CombineOperand>(part));
        }
        Some(text + ")")
    };
    Some(match texture.environment {
        Environment::Classic(mode) => {
            format!(
                "DO_CLASSIC({unit}, texel{unit}, {}, {})",
                word::<TexEnvMode>(mode),
                word::<BaseFormat>(texture.format)
            )
        }
        Environment::Combine([rgb, alpha]) => {
            format!(
                "DO_COMBINED({unit}, {}, {}, {})",
                word::<CombineFunc>(rgb.func),
                formula(rgb)?,
                formula(alpha)?
            )
        }
    })
}
