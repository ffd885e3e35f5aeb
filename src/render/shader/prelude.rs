//! The `#define`s and declarations that specialise the files of `glsl/` for one variant.

use std::fmt::{Display, Write};

use super::{
    Destination, EvaluatorKey, Interpolation, Key, Merge, MergeOp, Needs, ObjectLayout, Origin, PerObject,
    ProgramKey, UserProgram, Variant, Varyings, VertexPath,
    built_in_state::GROUPS,
    key::{Environment, TextureKey},
    layout::USER_VARYINGS,
};
use crate::{
    backend::{Dialect, TABLE_WIDTH},
    state::{Attribute, Combiner},
    types::{
        limits::{DRAW_BUFFERS, TEXTURE_UNITS},
        *,
    },
};

pub(super) fn present<T>(slots: &[Option<T>]) -> impl Iterator<Item = (usize, &T)> {
    slots.iter().enumerate().filter_map(|(index, slot)| Some((index, slot.as_ref()?)))
}

/// An enum as the shaders name it: without `GL_`, a prefix that GLSL reserves.
fn word<E: GlEnum>(value: impl Into<Option<E>>) -> &'static str {
    value.into().map_or("OFF", |value| &value.name()[3..])
}

pub(super) struct Prelude(String);

impl Prelude {
    pub fn new(
        variant: &Variant,
        varyings: &Varyings,
        program: Option<&UserProgram>,
        dialect: Dialect,
    ) -> Self {
        let mut prelude = Self(String::new());
        prelude.vocabulary();
        prelude.features(variant);
        prelude.outputs(&variant.key);
        prelude.objects(variant);
        prelude.lighting(variant);
        prelude.texturing(&variant.key);
        prelude.varyings(
            varyings,
            variant.key.user_vertex().and(program).is_some_and(|it| it.linked.invariant),
            dialect,
        );
        prelude.evaluator(&variant.key);
        if let (Some(key), Some(program)) = (&variant.key.program, program) {
            prelude.program(key, program);
        }
        prelude
    }

    pub fn text(self) -> String {
        self.0
    }

    fn evaluator(&mut self, key: &Key) {
        self.switch("EVALUATES", key.evaluator.is_some());
        let Some(EvaluatorKey { orders, rational, auto_normal }) = key.evaluator else { return };
        for (name, [u, v]) in
            ["POSITION_ORDER", "NORMAL_ORDER", "COLOR_ORDER", "TEX_COORD_ORDER"].iter().zip(orders)
        {
            self.define(name, format_args!("ivec2({u}, {v})"));
        }
        self.define("HIGHEST_ORDER", orders.into_iter().flatten().fold(1, u8::max));
        self.switch("RATIONAL", rational);
        self.switch("FLAT_CELLS", key.features.flat_polygons && key.can_borrow_shading());
        self.switch("AUTO_NORMAL", auto_normal);
        self.switch("EVALUATES_TEX_COORD", orders[3] != [0; 2]);
    }

    fn varyings(&mut self, varyings: &Varyings, invariant: bool, dialect: Dialect) {
        for (name, place) in [
            ("HAS_COLOR", varyings.color[0]),
            ("HAS_BACK_COLOR", varyings.color[1]),
            ("HAS_SECONDARY_COLOR", varyings.secondary_color[0]),
            ("HAS_BACK_SECONDARY_COLOR", varyings.secondary_color[1]),
            ("HAS_SURFACE", varyings.surface),
            ("HAS_TRACKED", varyings.tracked),
            ("HAS_EXTRA", varyings.extra),
        ] {
            self.switch(name, place.is_some());
        }
        self.list(
            "EACH_VARYING(DO)",
            varyings.declared().iter().map(|(name, _)| format!("DO({name}In, {name})")),
        );
        let flat = varyings.declared().iter().filter(|it| it.1 == Interpolation::Flat);
        self.list("EACH_FLAT_VARYING(DO)", flat.map(|(name, _)| format!("DO({name}In, {name})")));
        // Core wants the word in both stages, and ES forbids it on inputs.
        let invariant = match (invariant, dialect) {
            (false, _) => "",
            (true, Dialect::Core) => "invariant ",
            (true, Dialect::Es) => "INVARIANT_OUTPUT ",
        };
        for (name, interpolation) in varyings.declared() {
            let word = interpolation.qualifier();
            self.line(format_args!("{invariant}{word}varying vec4 {name};"));
        }
    }

    fn program(&mut self, key: &ProgramKey, program: &UserProgram) {
        self.define("TEXTURE_UNITS", TEXTURE_UNITS);
        self.define("DRAW_BUFFERS", DRAW_BUFFERS);
        self.switch("WRITES_CLIP_VERTEX", key.needs().contains(Needs::CLIP_VERTEX));
        self.switch("WRITES_DATA", key.needs().contains(Needs::FRAG_DATA));
        self.switch("SIZES_POINTS", key.sizes_points);
        for (place, unit) in key.units.iter().enumerate().take(program.linked.samplers.len()) {
            self.define(&format!("UNIT{place}"), unit);
        }
        for (group, count) in GROUPS.iter().zip(program.state_counts) {
            self.line(format_args!(
                "uniform vec4 {}[{}];",
                group.name,
                group.size * usize::from(count.max(1))
            ));
        }
        // Where only one stage runs, as for a bitmap or in selection, its varyings lead nowhere.
        if key.vertex.is_none() || key.fragment.is_none() {
            for name in &USER_VARYINGS[..key.varyings.into()] {
                self.line(format_args!("vec4 {name} = vec4(0.0);"));
            }
        }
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

    fn features(&mut self, variant: &Variant) {
        let (features, path) = (variant.key.features, variant.path);
        let shape = [Primitive::Points, Primitive::Lines, Primitive::Triangles][variant.shape as usize];
        self.define("SHAPE", word::<Primitive>(shape));
        self.define("FOG_MODE", word::<FogMode>(features.fog));
        self.define("ALPHA_FUNC", word::<CompareFunc>(features.alpha_test.unwrap_or(CompareFunc::Always)));
        self.define("CLIP_PLANES", features.clip_planes);
        for (name, on) in [
            ("CAPTURE", path == VertexPath::Capture),
            ("WIDENED", path == VertexPath::Widened),
            ("REPLAY", path == VertexPath::Replay),
            ("COLOR_SUM", features.color_sum),
            ("NORMALIZE", features.normalize),
            ("FOG_FROM_COORD", features.fog_from_coord),
            ("ATTENUATED_POINTS", features.attenuated_points),
            ("SMOOTH_POINTS", features.smooth_points),
            ("SPRITES", features.sprites.is_some()),
            ("UPWARD_SPRITES", features.upward_sprites),
            ("MULTISAMPLED", features.multisampled),
            ("SMOOTH_LINES", features.smooth_lines),
            ("POLYGON_STIPPLE", features.polygon_stipple),
            ("OUTPUTS_ARE_COPIES", features.outputs.copies),
            ("ALPHA_TO_ONE", features.alpha_to_one),
            ("UNCLAMPED", features.unclamped),
            ("ON_SCREEN", features.origin != Origin::Geometry),
            ("HAS_LIT_POSITION", variant.key.has_lit_position()),
            ("DRAWS_COLORS", features.origin == Origin::ColorImage),
            ("DRAWS_DEPTHS", features.origin == Origin::DepthImage),
            ("DRAWS_STENCIL", features.origin == Origin::StencilImage),
        ] {
            self.switch(name, on);
        }

        // The CPU has clipped what it replays.
        let clips = matches!(path, VertexPath::Direct | VertexPath::Widened | VertexPath::PassThrough);
        for (name, by_host) in [("EACH_HOST_CLIP_PLANE(DO)", true), ("EACH_OWN_CLIP_PLANE(DO)", false)] {
            let count = if clips && features.clip_distances == by_host { features.clip_planes } else { 0 };
            self.list(
                name,
                (0..count).map(|plane| format!("DO({plane}, vClip{}[{}])", plane / 4, plane % 4)),
            );
        }
    }

    fn outputs(&mut self, key: &Key) {
        let (outputs, merge) = (key.features.outputs, key.features.merge);
        self.switch("MERGES", merge.is_some() || outputs.encoded != 0);
        let output = |at: usize| {
            let stored = match merge.filter(|it| it.formats[at].is_some()).map(|it| it.destination) {
                Some(Destination::Fetched) => format!("fragColor{at}"),
                Some(Destination::Copied) => {
                    format!("texelFetch(destination{at}, ivec2(gl_FragCoord.xy), 0)")
                }
                _ => "vec4(0.0)".into(),
            };
            let (format, storage) =
                merge.and_then(|it| it.formats[at]).unwrap_or((BaseFormat::Rgba, Storage::Rgba8));
            let steps = if storage.is_float() { 0 } else { (1 << storage.bits()) - 1 };
            let (format, encoded) = (word::<BaseFormat>(format), outputs.encoded >> at & 1 == 1);
            format!("DO({at}, fragColor{at}, {stored}, Buffer({format}, {steps}.0, {encoded}))")
        };
        self.list("EACH_OUTPUT(DO)", (0..outputs.count.into()).map(output));
        self.switch("BLENDS", matches!(merge, Some(Merge { op: MergeOp::Blend(..), .. })));
        match merge.map_or(MergeOp::Logic(LogicOp::Copy), |it| it.op) {
            // The low bits of each op's number are its truth table.
            MergeOp::Logic(op) => self.define("TRUTH_TABLE", op.raw() & 15),
            MergeOp::Blend(factors, equations) => {
                BlendFactor::ALL.iter().for_each(|&it| self.define(word::<BlendFactor>(it), it.raw()));
                BlendEquation::ALL.iter().for_each(|&it| self.define(word::<BlendEquation>(it), it.raw()));
                self.define(
                    "FACTORS",
                    format_args!("ivec4({})", factors.map(word::<BlendFactor>).join(", ")),
                );
                self.define(
                    "EQUATIONS",
                    format_args!("ivec2({})", equations.map(word::<BlendEquation>).join(", ")),
                );
            }
        }
    }

    fn objects(&mut self, variant: &Variant) {
        let layout = ObjectLayout::new(&variant.key);
        self.define("TABLE_WIDTH", TABLE_WIDTH);
        self.define("TABLE_SHIFT", TABLE_WIDTH.ilog2());
        // Both functions that read a row are always compiled, so both parts must have an entry.
        self.define("OBJECT_SIZE", layout.size().max(layout.material_at + 1));
        self.define("MODELVIEW_AT", layout.modelview_at.unwrap_or(0));
        self.define("PROJECTION_AT", layout.projection_at.unwrap_or(0));
        self.define("NORMAL_MATRIX_AT", layout.normal_matrix_at.unwrap_or(0));
        self.define("MATERIAL_AT", layout.material_at);
        self.switch("NEEDS_EYE", layout.modelview_at.is_some());
        self.switch("NEEDS_NORMAL", layout.normal_matrix_at.is_some());
        self.switch("MANY_MATRICES", variant.variation.many_matrices);
        self.switch("MANY_MATERIALS", variant.variation.many_materials);
        self.define("TAIL_AT", layout.size() - layout.tail);
        let per_object = variant.key.per_object;
        for (name, flag) in PerObject::all().iter_names() {
            self.switch(&format!("ROW_HAS_{name}"), per_object.contains(flag));
        }
        self.list(
            "EACH_SLOT(DO)",
            (0..per_object.slots().unwrap_or(0)).map(|at| format!("DO({at}, image{at})")),
        );
    }

    fn lighting(&mut self, variant: &Variant) {
        let key = variant.key.lighting;
        let tracked = key.and_then(|it| it.tracked).or(variant.key.program.and_then(|it| it.tracked));
        self.define("TRACKED_FACE", word::<Face>(tracked.map(|it| it.0)));
        self.define("TRACKED", word::<MaterialParam>(tracked.map(|it| it.1)));
        self.switch("LIGHTING", key.is_some());
        self.switch("PER_PIXEL", key.is_some_and(|key| key.per_pixel));
        self.switch("TWO_SIDED", key.is_some_and(|key| key.two_sided));
        self.shadows(&variant.key);
        let Some(key) = key else { return };
        let tracks_specular = key.tracked.is_some_and(|(_, name)| name == MaterialParam::Specular);
        self.switch("HIGHLIGHTS", variant.variation.highlights || tracks_specular);
        let own =
            variant.variation.vertex_materials.iter().filter_map(Attribute::as_material).map(|[side, at]| {
                let (field, part) = [
                    ("emission", "rgb"),
                    ("ambient", "rgb"),
                    ("diffuse", "rgba"),
                    ("specular", "rgb"),
                    ("shininess", "x"),
                ][at];
                format!("DO({side}, {field}, aMaterial{side}{at}.{part})")
            });
        self.list("EACH_VERTEX_MATERIAL(DO)", own);
        self.switch("LOCAL_VIEWER", key.local_viewer);
        self.switch("SEPARATE_SPECULAR", key.separate_specular);
        self.define("LIGHT_SLOTS", key.lights.iter().flatten().count().max(1));
        let lights = key.lights.iter().flatten().enumerate();
        self.list(
            "EACH_LIGHT(DO)",
            lights.map(|(slot, it)| format!("DO({slot}, {}, {}, {})", it.positional, it.attenuated, it.spot)),
        );
    }

    fn shadows(&mut self, key: &Key) {
        self.switch("SHADOWS", key.shadows().is_some());
        self.switch("FLAT_SHADING", key.features.flat);
        let (Some(shadows), Some(lighting)) = (key.shadows(), &key.lighting) else { return };
        self.define("MAPS", shadows.maps.max(1));
        self.define("PCF", shadows.pcf);
        self.switch("OUTLINES", shadows.outlines);
        let lights = present(&lighting.lights).map(|(light, _)| shadows.lights[light]).enumerate();
        self.list(
            "EACH_CASTER(DO)",
            lights.map(|(slot, it)| format!("DO({slot}, {}, {}, {})", it.first, it.samples, it.faces)),
        );
    }

    fn texturing(&mut self, key: &Key) {
        self.define("COORD_SLOTS", key.coords.iter().rposition(Option::is_some).unwrap_or(0) + 1);
        self.define("UNIT_SLOTS", key.textures.iter().rposition(Option::is_some).unwrap_or(0) + 1);
        self.switch("EMULATE_BORDER", key.textures.iter().flatten().any(|texture| texture.filters.is_some()));
        self.switch("BORDER_TEXELS", key.textures.iter().flatten().any(|texture| texture.bordered));
        self.list(
            "EACH_COORD(DO)",
            present(&key.coords).map(|(unit, coord)| {
                let modes = coord.generated.map(word::<TexGenMode>).join(", ");
                format!(
                    "DO({unit}, glMultiTexCoord{unit}, vTexCoord{unit}, ivec4({modes}), {})",
                    coord.transformed
                )
            }),
        );
        let coords = |unit: usize| match key.features.sprites {
            Some(units) if units >> unit & 1 == 1 => format!("spriteCoords(vTexCoord{unit})"),
            _ => format!("vTexCoord{unit}"),
        };
        self.list(
            "EACH_INTERPOLATED_COORD(DO)",
            present(&key.coords).map(|(unit, _)| format!("DO({unit}, {})", coords(unit))),
        );
        self.list(
            "EACH_TEXTURE(DO)",
            present(&key.textures).filter(|(_, texture)| texture.environment.is_some()).map(
                |(unit, texture)| {
                    format!("DO({unit}, texel{unit}, image{unit}, {}, {})", coords(unit), sampling(texture))
                },
            ),
        );
        // The fixed stage calls no `lookup`, so for it the list stays empty.
        let sampled = present(&key.textures).filter(|_| key.program.is_some());
        self.list(
            "EACH_SAMPLED(DO)",
            sampled.map(|(unit, texture)| format!("DO({unit}, image{unit}, {})", sampling(texture))),
        );
        let environments =
            present(&key.textures).filter_map(|(unit, texture)| environment(key, unit, texture));
        self.list("EACH_ENVIRONMENT(DO_CLASSIC, DO_COMBINED)", environments);
    }
}

fn sampling(texture: &TextureKey) -> String {
    format!(
        "Sampling({}, {}, ivec3({}), {}, {}, {}, {})",
        word::<TextureTarget>(texture.target),
        word::<BaseFormat>(texture.format),
        texture.wrap.map(word::<Wrap>).join(", "),
        texture.filters.unwrap_or([Filter::Linear; 2]).map(word::<Filter>).join(", "),
        word::<CompareFunc>(texture.compare),
        texture.biased,
        texture.bordered,
    )
}

/// One unit's step. A unit that reads the texel of a disabled one is skipped, as the specification asks.
fn environment(key: &Key, unit: usize, texture: &TextureKey) -> Option<String> {
    let formula = |combiner: Combiner| {
        let mut text = format!("combine({}", word::<CombineFunc>(combiner.func));
        for argument in combiner.arguments {
            let (source, part) = argument.unwrap_or((CombineSource::Previous, CombineOperand::SrcColor));
            let source = match (source, TextureUnit::from_raw(source.raw())) {
                (_, Some(other)) => {
                    key.textures[other.index()]?.environment.map(|_| format!("texel{}", other.index()))?
                }
                (CombineSource::Texture, _) => format!("texel{unit}"),
                (CombineSource::Constant, _) => format!("textureUnits[{unit}].color"),
                (CombineSource::PrimaryColor, _) => "primary".into(),
                _ => "color".into(),
            };
            text += &format!(", operand({}, {source})", word::<CombineOperand>(part));
        }
        Some(text + ")")
    };
    Some(match texture.environment? {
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
