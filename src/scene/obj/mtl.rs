//! Material libraries. tobj's reader is of no use here: it panics on `Kd 0.5`, and knows neither line numbers
//! nor the options of a map.

use std::{collections::HashSet, path::Path, sync::Arc};

use encoding_rs::Encoding;
use glam::{DVec3, Vec3};

use super::{
    Material, ObjError,
    files::Files,
    maps::{Images, MapStatement},
    names::{MaterialNames, comment_cuts},
    parse::{Parsed, Reference},
    report::{Warnings, quoted},
    text::{Statement, Statements, zero_byte},
};

/// What a library says of one material.
struct Definition {
    library: Arc<Path>,
    encoding: &'static Encoding,
    base: Material,
    diffuse: Option<Vec3>,
    dissolve: Option<f32>,
    transparency: f32,
    has_highlights: bool,
    color_map: Option<MapStatement>,
    mask_map: Option<MapStatement>,
    has_emission_map: bool,
}

fn color(statement: &Statement) -> Result<Vec3, String> {
    match statement.numbers()?[..] {
        [grey] => Ok(Vec3::splat(grey as f32)),
        [red, green, blue] | [red, green, blue, _] => Ok(DVec3::new(red, green, blue).as_vec3()),
        ref other => Err(format!("a colour takes 1 or 3 numbers, and this one has {}", other.len())),
    }
}

fn scalar(statement: &Statement) -> Result<f32, String> {
    let first = statement.numbers()?.first().map(|&value| value as f32);
    first.ok_or_else(|| format!("`{}` lacks its number", statement.keyword))
}

impl Definition {
    fn new(library: Arc<Path>, encoding: &'static Encoding, name: &str) -> Self {
        Self {
            library,
            encoding,
            base: Material { name: name.into(), specular: Vec3::ZERO, ..Material::default() },
            diffuse: None,
            dissolve: None,
            transparency: 0.0,
            has_highlights: true,
            color_map: None,
            mask_map: None,
            has_emission_map: false,
        }
    }

    fn read(&mut self, statement: &Statement) -> Result<(), String> {
        match statement.keyword {
            // Spectra, CIE colours and halos are in the format, but beyond GL.
            _ if ["spectral", "xyz", "-halo"].iter().any(|form| statement.data.starts_with(form))
                && !statement.keyword.starts_with("map_") => {}
            "kd" => self.diffuse = Some(color(statement)?),
            "ks" => self.base.specular = color(statement)?,
            "ke" => self.base.emission = color(statement)?,
            "ns" => self.base.shininess = scalar(statement)?.clamp(1.0, 128.0),
            "d" => self.dissolve = Some(scalar(statement)?),
            "tr" => self.transparency = scalar(statement)?,
            "illum" => self.has_highlights = scalar(statement)? >= 2.0,
            "map_kd" => self.color_map = MapStatement::parse(statement),
            "map_d" => self.mask_map = MapStatement::parse(statement),
            "map_ke" => self.has_emission_map = MapStatement::parse(statement).is_some(),
            _ => {}
        }
        Ok(())
    }

    fn material(&self, name: &str, images: &mut Images, warnings: &mut Warnings) -> Material {
        let texture = images.texture(
            (&self.library, self.encoding),
            [self.color_map.as_ref(), self.mask_map.as_ref()],
            warnings,
        );
        // Maya writes a black `Kd` beside a texture, and means the texture alone.
        let given = self.diffuse.filter(|&color| color != Vec3::ZERO || self.color_map.is_none());
        let diffuse = given.unwrap_or(if texture.is_some() { Vec3::ONE } else { self.base.diffuse });
        // Exporters disagree on which end is opaque, and none means a part to be invisible.
        let opacity = Some(self.dissolve.unwrap_or(1.0 - self.transparency)).filter(|&opacity| opacity > 0.0);
        let specular = self.base.specular * f32::from(self.has_highlights);
        // Beside a map, `Ke` is its factor. Without the map, the whole part would glow.
        let emission = if self.has_emission_map { Vec3::ZERO } else { self.base.emission };
        let (name, opacity) = (name.into(), opacity.unwrap_or(1.0).min(1.0));
        Material { name, diffuse, specular, emission, opacity, texture, ..self.base }
    }
}

/// The names in a `mtllib` statement. A space separates two names only after `.mtl`.
fn library_names(text: &str) -> Vec<&str> {
    let lower = text.to_ascii_lowercase();
    let endings =
        lower.match_indices(".mtl").map(|(at, _)| at + 4 + usize::from(text[at + 4..].starts_with('"')));
    let ends = endings.filter(|&end| text[end..].starts_with([' ', '\t'])).chain([text.len()]);
    ends.scan(0, |start, end| Some(text[std::mem::replace(start, end)..end].trim_ascii())).collect()
}

fn read_library(
    path: Arc<Path>,
    (text, encoding): (String, &'static Encoding),
    definitions: &mut Vec<Definition>,
    warnings: &mut Warnings,
) -> Result<(), ObjError> {
    const NUMERIC: [&str; 7] = ["kd", "ks", "ke", "ns", "d", "tr", "illum"];
    let (earlier, mut statements) = (definitions.len(), Statements::new(text));
    while let Some(statement) = statements.read() {
        if statement.keyword == "newmtl" {
            definitions.push(Definition::new(path.clone(), encoding, statement.rest));
        } else if NUMERIC.contains(&statement.keyword)
            && statement.numbers().is_ok_and(|numbers| numbers.iter().any(|it| it.is_nan()))
        {
            let cause = "a statement whose numbers are not finite is left out";
            warnings.add(&path, statement.line, cause.into());
        } else if let Some(definition) = definitions[earlier..].last_mut() {
            definition.read(&statement).map_err(|cause| ObjError::at(&path, statement.line, cause))?;
        }
    }
    Ok(())
}

/// The material that each of [`Parsed::materials`] means. Textures of unused materials are not read.
pub(super) fn materials(
    files: Files,
    path: &Path,
    (parsed, encoding): (&Parsed, &'static Encoding),
    warnings: &mut Warnings,
) -> Result<Vec<Arc<Material>>, ObjError> {
    let (mut definitions, mut seen, mut has_all) = (Vec::new(), HashSet::new(), true);
    for Reference { name, line } in &parsed.libraries {
        let [whole, likeliest, shortest] = comment_cuts(name).map(library_names);
        let all_exist =
            |names: &&Vec<&str>| names.iter().all(|name| files.find(path, name, encoding).is_some());
        for name in [&shortest, &likeliest, &whole].into_iter().find(all_exist).unwrap_or(&likeliest) {
            match files.find(path, name, encoding) {
                Some(found) if seen.insert(found.clone()) => {
                    let (text, encoding) = files.read_text(&found)?;
                    if let Some((line, cause)) = zero_byte(&text) {
                        has_all = false;
                        warnings.add(&found, line, cause.into());
                    }
                    read_library(found.into(), (text, encoding), &mut definitions, warnings)?
                }
                Some(_) => {}
                None => {
                    has_all = false;
                    warnings.add(path, *line, format!("the material library {} is missing", quoted(name)));
                }
            }
        }
    }

    let (mut names, mut images) = (MaterialNames::default(), Images::new(files, path));
    for (number, definition) in definitions.iter().enumerate() {
        names.add(&definition.base.name, definition.encoding, number);
    }
    // Names that mean the same definition share its material, and so a part.
    let mut built: Vec<Option<Arc<Material>>> = vec![None; definitions.len()];
    let material = |Reference { name, line }: &Reference| {
        if let Some(found) = names.find(name, encoding) {
            let definition = &definitions[found.definition];
            let name = comment_cuts(&definition.base.name)[found.cut];
            return built[found.definition]
                .get_or_insert_with(|| definition.material(name, &mut images, warnings).into())
                .clone();
        }
        let name = comment_cuts(name)[1];
        // Blender writes `(null)` or `None` for faces without a material.
        if has_all && !matches!(name, "" | "(null)" | "None") {
            warnings.add(path, *line, format!("no library has the material {}", quoted(name)));
        }
        Material { name: name.into(), ..Material::default() }.into()
    };
    Ok(parsed.materials.iter().map(material).collect())
}
