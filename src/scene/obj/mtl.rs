//! Material libraries. tobj's reader is of no use here: it panics on `Kd 0.5`, and knows neither line numbers
//! nor the options of a map.

use std::{
    collections::{HashMap, HashSet},
    path::Path,
    sync::Arc,
};

use glam::Vec3;

use super::{
    Material, ObjError,
    files::Files,
    maps::{Images, MapStatement},
    report::{Warnings, quoted},
    survey::{Mention, Survey},
    text::{Statement, for_each_statement},
};

/// What a library says of one material.
struct Definition {
    library: Arc<Path>,
    base: Material,
    diffuse: Option<Vec3>,
    dissolve: Option<f32>,
    transparency: f32,
    has_highlights: bool,
    color_map: Option<MapStatement>,
    mask_map: Option<MapStatement>,
}

fn color(statement: &Statement) -> Result<Vec3, String> {
    match statement.numbers::<4>()? {
        ([grey, ..], 1) => Ok(Vec3::splat(grey)),
        ([red, green, blue, _], 3 | 4) => Ok(Vec3::new(red, green, blue)),
        (_, count) => Err(format!("a colour takes 1 or 3 numbers, and this one has {count}")),
    }
}

fn scalar(statement: &Statement) -> Result<f32, String> {
    match statement.numbers::<3>()? {
        (_, 0) => Err(format!("`{}` lacks its number", statement.keyword)),
        ([value, ..], _) => Ok(value),
    }
}

impl Definition {
    fn new(library: Arc<Path>, name: &str) -> Self {
        Self {
            library,
            base: Material { name: name.into(), specular: Vec3::ZERO, ..Material::default() },
            diffuse: None,
            dissolve: None,
            transparency: 0.0,
            has_highlights: true,
            color_map: None,
            mask_map: None,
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
            _ => {}
        }
        Ok(())
    }

    fn material(&self, images: &mut Images, warnings: &mut Warnings) -> Material {
        let texture =
            images.texture(&self.library, [self.color_map.as_ref(), self.mask_map.as_ref()], warnings);
        // Maya writes a black `Kd` beside a texture, and means the texture alone.
        let given = self.diffuse.filter(|&color| color != Vec3::ZERO || self.color_map.is_none());
        let diffuse = given.unwrap_or(if texture.is_some() { Vec3::ONE } else { self.base.diffuse });
        // Exporters disagree on which end is opaque, and none means a part to be invisible.
        let opacity = Some(self.dissolve.unwrap_or(1.0 - self.transparency)).filter(|&opacity| opacity > 0.0);
        let specular = self.base.specular * f32::from(self.has_highlights);
        Material { diffuse, specular, opacity: opacity.unwrap_or(1.0).min(1.0), texture, ..self.base.clone() }
    }
}

/// A name as it is looked up when no library has its exact spelling.
fn loosely(name: &str) -> String {
    name.trim_matches('"').to_lowercase().split_ascii_whitespace().collect::<Vec<_>>().join("_")
}

/// The names in a `mtllib` statement. Spaces part them only after `.mtl`.
fn library_names(text: &str) -> Vec<&str> {
    let lower = text.to_ascii_lowercase();
    let endings =
        lower.match_indices(".mtl").map(|(at, _)| at + 4 + usize::from(text[at + 4..].starts_with('"')));
    let ends = endings.filter(|&end| text[end..].starts_with([' ', '\t'])).chain([text.len()]);
    ends.scan(0, |start, end| Some(text[std::mem::replace(start, end)..end].trim_ascii())).collect()
}

fn read_library(files: Files, path: Arc<Path>, definitions: &mut Vec<Definition>) -> Result<(), ObjError> {
    let earlier = definitions.len();
    for_each_statement(&path, &files.read_text(&path)?, |statement| {
        if statement.keyword == "newmtl" {
            definitions.push(Definition::new(path.clone(), statement.name()));
            return Ok(());
        }
        definitions[earlier..].last_mut().map_or(Ok(()), |definition| definition.read(statement))
    })
}

/// A material for each that the model at `path` uses. Only their textures are read.
pub(super) fn materials(
    files: Files,
    path: &Path,
    survey: &Survey,
    warnings: &mut Warnings,
) -> Result<Vec<Arc<Material>>, ObjError> {
    let (mut definitions, mut seen, mut has_all) = (Vec::new(), HashSet::new(), true);
    for Mention { name, line } in &survey.libraries {
        for name in library_names(name) {
            match files.find(path, name) {
                Some(found) if seen.insert(found.clone()) => {
                    read_library(files, found.into(), &mut definitions)?
                }
                Some(_) => {}
                None => {
                    has_all = false;
                    warnings.add(path, *line, format!("the material library {} is missing", quoted(name)));
                }
            }
        }
    }

    // The first definition of a name holds, and an exact name goes before a loose one.
    let last_first = || definitions.iter().rev();
    let loose: HashMap<_, _> = last_first().map(|it| (loosely(&it.base.name), it)).collect();
    let exact: HashMap<_, _> = last_first().map(|it| (&it.base.name, it)).collect();
    let mut images = Images::new(files, path);
    let material = |Mention { name, line }: &Mention| {
        if let Some(definition) = exact.get(name).or_else(|| loose.get(&loosely(name))) {
            return definition.material(&mut images, warnings);
        }
        // Blender writes `(null)` or `None` for faces without a material.
        if has_all && !matches!(name.as_str(), "" | "(null)" | "None") {
            warnings.add(path, *line, format!("no library has the material {}", quoted(name)));
        }
        Material { name: name.clone(), ..Material::default() }
    };
    Ok(survey.materials.iter().map(material).map(Arc::new).collect())
}
