//! Joins a prelude and the files of `glsl/` into the source of a program.

use super::{
    Destination, Key, UserProgram, Variant, Varyings, VertexPath,
    key::TextureKey,
    prelude::{Prelude, present},
};
use crate::{
    backend::{DESTINATION_UNIT, Dialect, IMAGE_UNIT, ONE_OUTPUT, ProgramSource, SHADOW_UNIT, TABLE_UNIT},
    glsl::Translation,
    state::{Attribute, AttributeSet},
    types::TextureTarget,
};

macro_rules! glsl {
    ($file:literal) => {
        include_str!(concat!("../../../glsl/", $file))
    };
}

/// `program` is the one that the variant's key has adopted, if any.
pub(crate) fn specialized(
    variant: &Variant,
    program: Option<&UserProgram>,
    dialect: Dialect,
) -> ProgramSource {
    let Variant { key, path, .. } = variant;
    let varyings = Varyings::new(key);
    let prelude = Prelude::new(variant, &varyings, program, dialect).text();
    let fetches = key.features.merge.is_some_and(|merge| merge.destination == Destination::Fetched);
    let extensions = [
        (dialect == Dialect::Es && key.features.clip_distances).then_some("GL_EXT_clip_cull_distance"),
        fetches.then_some("GL_EXT_shader_framebuffer_fetch"),
    ];
    let [vertex, fragment] = dialect.headers(extensions).map(|header| header + &prelude);
    let mut source = ProgramSource { vertex, fragment, ..ProgramSource::default() };
    if *path == VertexPath::Widened {
        source.add_widening(&varyings, &prelude, dialect);
    }
    source.samplers = vec![
        ("shadowMaps".into(), SHADOW_UNIT),
        ("objectTable".into(), TABLE_UNIT),
        ("image".into(), IMAGE_UNIT),
        ("controlPoints".into(), IMAGE_UNIT),
    ];
    source.samplers.extend(samplers(key).map(|(unit, _)| (format!("image{unit}"), unit)));
    let linked = program.map(|program| &program.linked);

    // This must come before any function that uses the position.
    source.vertex += "invariant gl_Position;\n";
    if matches!(path, VertexPath::Replay | VertexPath::PassThrough) {
        source.attributes.push(("aPosition".into(), 0));
        for (place, (name, _)) in varyings.declared().iter().enumerate() {
            source.vertex += &format!("attribute vec4 {name}In;\n");
            source.attributes.push((format!("{name}In"), place + 1));
        }
        source.vertex.extend([glsl!("points.glsl"), glsl!("replay.vert")]);
    } else {
        source.add_vertex_stage(variant, key.user_vertex().and_then(|_| linked?.vertex.as_ref()));
    }

    if *path == VertexPath::Capture {
        source.captured =
            ["gl_Position"].into_iter().chain(varyings.declared().iter().map(|it| it.0)).collect();
        source.fragment.extend([ONE_OUTPUT, "void main() { fragColor = vec4(0.0); }\n"]);
    } else {
        for at in 0..key.features.outputs.count.into() {
            let direction = if fetches { "inout" } else { "out" };
            source.fragment += &format!("layout(location = {at}) {direction} vec4 fragColor{at};\n");
            if key.copies_destination() {
                source.fragment += &format!("uniform sampler2D destination{at};\n");
                source.samplers.push((format!("destination{at}"), DESTINATION_UNIT + at));
            }
        }
        source.add_fragment_stage(key, key.user_fragment().and_then(|_| linked?.fragment.as_ref()));
    }
    source
}

impl ProgramSource {
    /// The vertex stage's outputs get other names, and the geometry stage's get theirs.
    fn add_widening(&mut self, varyings: &Varyings, prelude: &str, dialect: Dialect) {
        let [header, _] = dialect.headers([None; 2]);
        let names = || varyings.declared().iter();
        let renames = String::from_iter(names().map(|(name, _)| format!("#define {name} {name}In\n")));
        let inputs = names()
            .map(|(name, interpolation)| format!("{}in vec4 {name}In[];\n", interpolation.qualifier()));
        self.vertex = [&header, &renames, prelude].concat();
        self.geometry =
            Some([&header, prelude, &String::from_iter(inputs), glsl!("wide_lines.geom")].concat());
    }

    fn add_vertex_stage(&mut self, Variant { key, variation, .. }: &Variant, user: Option<&Translation>) {
        // Hosts want a location for each attribute that is named, even in dead code, so the unread are constants.
        let (read, named) = (
            key.attributes(),
            AttributeSet::first(3).with(Attribute::SECONDARY_COLOR).with(Attribute::FOG_COORD),
        );
        for attribute in read.union(named).iter() {
            let name = attribute_name(attribute);
            match read.position(attribute) {
                Some(location) => {
                    self.vertex += &format!("attribute vec4 {name};\n");
                    self.attributes.push((name, location));
                }
                None => self.vertex += &format!("const vec4 {name} = vec4(0.0);\n"),
            }
        }
        let has_row = variation.has_row_input(read);
        let others =
            variation.vertex_materials.iter().map(attribute_name).chain(has_row.then(|| "aRow".into()));
        for (name, location) in others.zip(read.len()..) {
            self.vertex += &format!("attribute vec4 {name};\n");
            self.attributes.push((name, location));
        }
        self.vertex += if has_row { "#define ROW aRow.x\n" } else { "#define ROW aNormal.w\n" };
        self.vertex.extend(chosen([
            (true, glsl!("objects.glsl")),
            (key.evaluator.is_some(), glsl!("evaluators.glsl")),
            (key.features.points, glsl!("points.glsl")),
            (user.is_some(), glsl!("compare.glsl")),
            (true, glsl!("vertex.glsl")),
        ]));
        match user {
            Some(user) => self.vertex += &wrapped(user, glsl!("program.vert"), key),
            None => self.vertex.extend(chosen([
                (key.lighting.is_some_and(|lighting| !lighting.per_pixel), glsl!("lighting.glsl")),
                (key.coords.iter().any(Option::is_some), glsl!("texgen.glsl")),
                (true, glsl!("fixed.vert")),
            ])),
        }
    }

    fn add_fragment_stage(&mut self, key: &Key, user: Option<&Translation>) {
        let per_pixel = key.lighting.is_some_and(|lighting| lighting.per_pixel);
        self.fragment.extend(chosen([
            (per_pixel || user.is_some(), glsl!("objects.glsl")),
            (true, glsl!("compare.glsl")),
            (key.features.merge.is_some() || key.features.outputs.encoded != 0, glsl!("merge.glsl")),
            (true, glsl!("fragment.glsl")),
        ]));
        if let Some(user) = user {
            self.fragment += &wrapped(user, glsl!("program.frag"), key);
            return;
        }
        if key.textures.iter().any(Option::is_some) {
            self.fragment.extend([&sampling(key), glsl!("texture_env.glsl")]);
        }
        self.fragment.extend(key.shadows().map(|_| glsl!("shadows/lookup.glsl")));
        self.fragment.extend(chosen([(per_pixel, glsl!("lighting.glsl")), (true, glsl!("fixed.frag"))]));
    }
}

fn attribute_name(attribute: Attribute) -> String {
    match (attribute, attribute.0.checked_sub(Attribute::GENERIC.0)) {
        (Attribute::POSITION, _) => "aPosition".into(),
        (Attribute::NORMAL, _) => "aNormal".into(),
        (Attribute::COLOR, _) => "aColor".into(),
        (Attribute::SECONDARY_COLOR, _) => "aSecondaryColor".into(),
        (Attribute::FOG_COORD, _) => "aFogCoord".into(),
        (Attribute::LIT_POSITION, _) => "aLitPosition".into(),
        _ if let Some([side, property]) = attribute.as_material() => format!("aMaterial{side}{property}"),
        (_, Some(index)) => format!("aGeneric{index}"),
        (_, None) => format!("glMultiTexCoord{}", attribute.0 - Attribute::TEX_COORD.0),
    }
}

/// A user's stage, after all that it may call.
fn wrapped(user: &Translation, wrapper: &str, key: &Key) -> String {
    let sampling = if user.reads_textures { sampling(key) } else { String::new() };
    let parts: [(&str, &[&str]); 3] = [
        ("DERIVED_MATRICES", &["Inverse", "Transpose"]),
        ("LIGHTING", &["Light", "Material"]),
        ("OTHER_STATE", &["Plane", "EnvColor", "DepthRange", "glFog", "glPoint"]),
    ];
    let reads = |words: &[&str]| words.iter().any(|word| user.text.contains(word));
    let parts =
        parts.map(|(part, words)| format!("#define READS_{part} {}\n", u8::from(reads(words)))).concat();
    let pieces = [
        (true, sampling.as_str()),
        (user.built_ins.keys().any(|name| name.starts_with("noise")), glsl!("noise.glsl")),
        (true, &parts),
        (true, glsl!("state.glsl")),
        (true, wrapper),
        (true, &user.text),
    ];
    chosen(pieces).collect()
}

/// The host's units that the shaders read, each with its kind of texture.
fn samplers(key: &Key) -> impl Iterator<Item = (usize, &TextureKey)> {
    let slots =
        (1..key.per_object.slots().unwrap_or(0)).filter_map(|slot| Some((slot, key.textures[0].as_ref()?)));
    present(&key.textures).chain(slots)
}

/// The textures, and the functions that read them.
fn sampling(key: &Key) -> String {
    let declare = |(unit, texture): (usize, &TextureKey)| {
        let kind = match texture.target {
            _ if texture.compare.is_some() => "sampler2DShadow",
            TextureTarget::Texture1D | TextureTarget::Texture2D | TextureTarget::Rectangle => "sampler2D",
            TextureTarget::Texture3D => "sampler3D",
            TextureTarget::CubeMap if texture.bordered => "sampler2D",
            TextureTarget::CubeMap => "samplerCube",
        };
        format!("uniform {kind} image{unit};\n")
    };
    let bordered = key.textures.iter().flatten().any(|texture| texture.bordered);
    let files = chosen([
        (true, glsl!("detail.glsl")),
        (bordered, glsl!("border_texels.glsl")),
        (true, glsl!("sampling.glsl")),
    ]);
    String::from_iter(samplers(key).map(declare)) + &String::from_iter(files)
}

fn chosen<const N: usize>(files: [(bool, &str); N]) -> impl Iterator<Item = &str> {
    files.into_iter().filter_map(|(wanted, text)| wanted.then_some(text))
}
