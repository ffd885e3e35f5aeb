//! Material libraries. tobj's reader is of no use here: it panics on `Kd 0.5`, and knows neither line numbers
//! nor the options of a map.

use std::{
    collections::{HashMap, HashSet},
    path::Path,
    sync::Arc,
};

use encoding_rs::Encoding;
use glam::Vec3;

use super::{
    Material, ObjError,
    files::Files,
    maps::{Images, MapStatement},
    report::{Warnings, quoted},
    survey::{Mention, Survey},
    text::{Statement, folded, for_each_statement, readings, spellings, zero_byte},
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

/// A name as it is looked up when no library has its exact spelling.
fn loosely(name: &str) -> String {
    folded(name.trim_matches('"')).split_ascii_whitespace().collect::<Vec<_>>().join("_")
}

/// Finds definitions by each of the [`readings`] of the [`spellings`] of their names, exactly or [`loosely`].
struct Index([[HashMap<String, usize>; 2]; 3]);

impl Index {
    /// Which reading of a use may meet which of a definition, the best first. The shortest two never meet, or
    /// `Color #FF0000` would stand in for `Color #FFFF00`.
    const PAIRS: [(usize, usize); 8] = [(0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (2, 1), (0, 2), (1, 2)];
    const SPELLINGS: [fn(&str) -> String; 2] = [str::to_owned, loosely];

    fn new(definitions: &[Definition]) -> Self {
        // A name as it was read comes before another's spellings, and the first definition of a name holds.
        let mut names = Vec::new();
        for (at, definition) in definitions.iter().enumerate() {
            let all = spellings(&definition.base.name, definition.encoding).into_iter().enumerate();
            names.extend(all.map(|(rank, name)| (rank > 0, at, name)));
        }
        names.sort();
        let last_first = || names.iter().rev().map(|(_, at, name)| (*at, readings(name)));
        Self([0, 1, 2].map(|reading| {
            Self::SPELLINGS.map(|spell| last_first().map(|(at, names)| (spell(names[reading]), at)).collect())
        }))
    }

    /// The number of the definition, and the reading of its name that was meant.
    fn find(&self, name: &str) -> Option<(usize, usize)> {
        let names = readings(name);
        Self::PAIRS.into_iter().find_map(|(used, defined)| {
            let mut tables = self.0[defined].iter().zip(Self::SPELLINGS);
            tables.find_map(|(table, spell)| Some((*table.get(&spell(names[used]))?, defined)))
        })
    }
}

/// The names in a `mtllib` statement. Spaces part them only after `.mtl`.
fn library_names(text: &str) -> Vec<&str> {
    let lower = text.to_ascii_lowercase();
    let endings =
        lower.match_indices(".mtl").map(|(at, _)| at + 4 + usize::from(text[at + 4..].starts_with('"')));
    let ends = endings.filter(|&end| text[end..].starts_with([' ', '\t'])).chain([text.len()]);
    ends.scan(0, |start, end| Some(text[std::mem::replace(start, end)..end].trim_ascii())).collect()
}

fn read_library(
    path: Arc<Path>,
    (text, encoding): (&str, &'static Encoding),
    definitions: &mut Vec<Definition>,
    warnings: &mut Warnings,
) -> Result<(), ObjError> {
    const NUMERIC: [&str; 7] = ["kd", "ks", "ke", "ns", "d", "tr", "illum"];
    let earlier = definitions.len();
    for_each_statement(&path, text, |statement| {
        let keyword = statement.keyword;
        if keyword == "newmtl" {
            definitions.push(Definition::new(path.clone(), encoding, statement.rest));
            return Ok(());
        }
        if NUMERIC.contains(&keyword)
            && statement.numbers::<4>().is_ok_and(|(numbers, _)| !numbers.iter().all(|it| it.is_finite()))
        {
            warnings.add(
                &path,
                statement.line,
                "a statement whose numbers are not finite is left out".into(),
            );
            return Ok(());
        }
        definitions[earlier..].last_mut().map_or(Ok(()), |definition| definition.read(statement))
    })
}

/// A material for each that the model at `path` uses. Only their textures are read.
pub(super) fn materials(
    files: Files,
    path: &Path,
    (survey, encoding): (&Survey, &'static Encoding),
    warnings: &mut Warnings,
) -> Result<Vec<Arc<Material>>, ObjError> {
    let (mut definitions, mut seen, mut has_all) = (Vec::new(), HashSet::new(), true);
    for Mention { name, line } in &survey.libraries {
        let [whole, likeliest, shortest] = readings(name).map(library_names);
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
                    read_library(found.into(), (&text, encoding), &mut definitions, warnings)?
                }
                Some(_) => {}
                None => {
                    has_all = false;
                    warnings.add(path, *line, format!("the material library {} is missing", quoted(name)));
                }
            }
        }
    }

    let (index, mut images) = (Index::new(&definitions), Images::new(files, path));
    // Uses that differ in their comments share a material.
    let mut made: Vec<Option<Arc<Material>>> = vec![None; definitions.len()];
    let material = |Mention { name, line }: &Mention| {
        if let Some((number, reading)) = spellings(name, encoding).iter().find_map(|name| index.find(name)) {
            let definition = &definitions[number];
            let name = readings(&definition.base.name)[reading];
            return made[number]
                .get_or_insert_with(|| definition.material(name, &mut images, warnings).into())
                .clone();
        }
        let name = readings(name)[1];
        // Blender writes `(null)` or `None` for faces without a material.
        if has_all && !matches!(name, "" | "(null)" | "None") {
            warnings.add(path, *line, format!("no library has the material {}", quoted(name)));
        }
        Material { name: name.into(), ..Material::default() }.into()
    };
    Ok(survey.materials.iter().map(material).collect())
}
