//! Set-ups and lectures as TOML, on its own or inside a PNG file. docs/teaching.md describes the format.

use std::{
    collections::BTreeMap,
    env::home_dir,
    error::Error,
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::{Path, absolute},
};

use image::RgbImage;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::{Picture, Pose, Setup, seconds};
use crate::{app::knobs::Stored, files, ui::words::tr};

const VERSION: i64 = 1;
/// The keyword of the PNG's text chunk.
const KEYWORD: &str = "glclassic set-up";
const MOST_BYTES: usize = 16 << 20;

/// What a file holds.
pub(crate) enum Document {
    Setup(Box<Setup>),
    Lecture(Vec<Setup>),
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SetupV1 {
    title: Option<String>,
    scene: String,
    time: Option<f64>,
    paused: Option<bool>,
    knobs: Option<Table>,
    files: Option<Table>,
    camera: Option<Vec<Pose>>,
    points: Option<BTreeMap<String, [f32; 3]>>,
    overrides: Option<Table>,
    picture: Option<Picture>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LectureV1<Slide> {
    slide: Vec<Slide>,
}

/// A value as `--set` spells it.
fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Boolean(on) => if *on { "on" } else { "off" }.into(),
        Value::Float(number) => number.to_string(),
        Value::Array(items) => Vec::from_iter(items.iter().map(text_of)).join(","),
        other => other.to_string(),
    }
}

/// Text becomes a switch, a number or an array of them wherever that reads back as the same text.
fn value_of(text: &str) -> Value {
    let item = |word: &str| match word {
        "on" | "off" => Some(Value::Boolean(word == "on")),
        _ => word
            .parse()
            .ok()
            .filter(|_| word != "-0")
            .map(Value::Integer)
            .or(word.parse().ok().map(Value::Float)),
    };
    let typed = item(text).or_else(|| text.split(',').map(item).collect::<Option<_>>().map(Value::Array));
    typed.filter(|value| text_of(value) == text).unwrap_or_else(|| text.into())
}

/// TOML reads a name with dots and no quotes as tables within tables.
fn flatten(prefix: &str, table: &Table) -> IndexMap<String, String> {
    let entries = table.iter().flat_map(|(name, value)| match value {
        Value::Table(inner) => flatten(&format!("{prefix}{name}."), inner),
        value => [(format!("{prefix}{name}"), text_of(value))].into(),
    });
    entries.collect()
}

fn unless_default<T: Default + PartialEq>(value: T) -> Option<T> {
    Some(value).filter(|value| *value != T::default())
}

fn folder_of(file: &Path) -> io::Result<std::path::PathBuf> {
    absolute(file)?.parent().unwrap_or(file).canonicalize()
}

impl SetupV1 {
    /// Paths are made relative to `folder`, so that it can be moved or sent, or else to `~`, which hides the user's name.
    fn new(setup: &Setup, folder: &Path) -> Self {
        let typed = |texts: &IndexMap<String, String>| {
            unless_default(Table::from_iter(texts.iter().map(|(name, text)| (name.clone(), value_of(text)))))
        };
        let relative = |path: &str| {
            let whole = Path::new(path).canonicalize().or_else(|_| absolute(path)).ok()?;
            let home =
                home_dir().and_then(|it| it.canonicalize().ok()).filter(|home| !folder.starts_with(home));
            let in_home = home.and_then(|home| Some(Path::new("~").join(whole.strip_prefix(home).ok()?)));
            let relative = in_home.or_else(|| pathdiff::diff_paths(whole, folder))?;
            Some(relative.to_str()?.replace(std::path::MAIN_SEPARATOR, "/"))
        };
        let paths = setup.knobs.paths.iter().filter(|(_, path)| !path.is_empty());
        Self {
            title: unless_default(setup.title.clone()),
            scene: setup.scene.clone(),
            time: unless_default(setup.time.as_secs_f64()),
            paused: unless_default(setup.paused),
            knobs: typed(&setup.knobs.values),
            files: unless_default(
                paths
                    .map(|(name, path)| (name.clone(), relative(path).unwrap_or(path.clone()).into()))
                    .collect(),
            ),
            camera: unless_default(setup.cameras.clone()),
            points: unless_default(
                setup.points.iter().map(|(at, point)| (at.to_string(), point.to_array())).collect(),
            ),
            overrides: typed(&setup.overrides),
            picture: setup.picture,
        }
    }

    fn read(self, folder: &Path) -> Result<Setup, Box<dyn Error>> {
        let [values, paths, overrides] =
            [self.knobs, self.files, self.overrides].map(|it| flatten("", &it.unwrap_or_default()));
        let mut knobs = Stored { paths, ..Stored::default() };
        values.into_iter().for_each(|(name, value)| knobs.set(&name, value));
        for path in knobs.paths.values_mut().filter(|path| !path.is_empty()) {
            let in_home = path.strip_prefix("~/").and_then(|rest| Some(home_dir()?.join(rest)));
            let whole = in_home.unwrap_or_else(|| folder.join(&path));
            *path = whole.canonicalize().unwrap_or(whole).to_string_lossy().into();
        }
        let points =
            self.points.into_iter().flatten().map(|(at, point)| at.parse().map(|at| (at, point.into())));
        let setup = Setup {
            scene: self.scene,
            title: self.title.unwrap_or_default(),
            knobs,
            cameras: self.camera.unwrap_or_default(),
            points: points
                .collect::<Result<_, _>>()
                .map_err(|_| "the names under [points] must be numbers")?,
            overrides,
            time: seconds(self.time.unwrap_or_default())?,
            paused: self.paused.unwrap_or_default(),
            picture: self.picture,
        };
        Ok(setup.checked()?)
    }
}

/// The set-up's text in a PNG file. Some editors move it behind the pixels.
fn text_in_png(file: BufReader<File>) -> Result<Option<String>, png::DecodingError> {
    let find = |info: &png::Info| info.utf8_text.iter().find(|chunk| chunk.keyword == KEYWORD).cloned();
    let mut reader = png::Decoder::new(file).read_info()?;
    if find(reader.info()).is_none() {
        reader.finish()?;
    }
    let Some(mut chunk) = find(reader.info()) else { return Ok(None) };
    chunk.decompress_text_with_limit(MOST_BYTES)?;
    chunk.get_text().map(Some)
}

impl Document {
    /// Reads a TOML or PNG file. It gives `None` for a picture without a set-up.
    pub fn read(path: &Path) -> Result<Option<Self>, String> {
        let read = || -> Result<_, Box<dyn Error>> {
            let (mut file, mut bytes) = (BufReader::new(File::open(path)?), Vec::new());
            let text = match image::guess_format(file.fill_buf()?) {
                Ok(image::ImageFormat::Png) => text_in_png(file)?,
                Ok(_) => None,
                _ if file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)? > MOST_BYTES => {
                    return Err(format!("a set-up or a lecture has at most {} MB", MOST_BYTES >> 20).into());
                }
                _ => Some(files::decode(&bytes).into()),
            };
            text.map(|text| Self::parse(&text, &folder_of(path)?)).transpose()
        };
        read().map_err(|error| format!("{}: {}", path.display(), error.to_string().trim_end()))
    }

    /// The same, but a picture must have a set-up.
    pub fn require(path: &Path) -> Result<Self, String> {
        Self::read(path)?.ok_or_else(|| tr!("no-setup", path = path.display().to_string()))
    }

    fn parse(text: &str, folder: &Path) -> Result<Self, Box<dyn Error>> {
        let mut table: Table = text.parse()?;
        match table.remove("version") {
            Some(Value::Integer(VERSION)) => {}
            Some(Value::Integer(newer @ VERSION..)) => {
                return Err(tr!("newer-version", version = newer).into());
            }
            _ => return Err(tr!("no-version").into()),
        }
        if !table.contains_key("slide") {
            return Ok(Self::Setup(table.try_into::<SetupV1>()?.read(folder)?.into()));
        }
        let slide = |table: Table| table.try_into::<SetupV1>()?.read(folder);
        let slides = (1..).zip(table.try_into::<LectureV1<Table>>()?.slide);
        let slides =
            slides.map(|(number, table)| slide(table).map_err(|error| format!("slide {number}: {error}")));
        Ok(Self::Lecture(slides.collect::<Result<_, _>>()?))
    }
}

fn to_toml(body: &impl Serialize) -> io::Result<String> {
    Ok(format!("version = {VERSION}\n{}", toml::to_string(body).map_err(io::Error::other)?))
}

impl Setup {
    /// Reads a TOML file, or a picture that the window or `render` has written.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, String> {
        match Document::require(path.as_ref())? {
            Document::Setup(setup) => Ok(*setup),
            Document::Lecture(_) => {
                Err(format!("{}: this is a lecture, not one set-up", path.as_ref().display()))
            }
        }
    }

    /// Writes it as TOML.
    pub fn write(&self, path: impl AsRef<Path>) -> io::Result<()> {
        files::write(&path, to_toml(&SetupV1::new(self, &folder_of(path.as_ref())?))?)
    }

    pub(crate) fn write_lecture(slides: &[Self], path: &Path) -> io::Result<()> {
        let folder = folder_of(path)?;
        files::write(
            path,
            to_toml(&LectureV1 { slide: slides.iter().map(|it| SetupV1::new(it, &folder)).collect() })?,
        )
    }

    /// Writes a PNG file that carries it.
    pub(crate) fn write_picture(&self, picture: &RgbImage, path: &Path) -> io::Result<()> {
        let text = to_toml(&SetupV1::new(self, &folder_of(path)?))?;
        files::write_with(path, |out| {
            let mut encoder = png::Encoder::new(out, picture.width(), picture.height());
            encoder.set_color(png::ColorType::Rgb);
            encoder.set_compression(png::Compression::Fast);
            encoder.add_itxt_chunk(KEYWORD.into(), text)?;
            let mut writer = encoder.write_header()?;
            writer.write_image_data(picture)?;
            Ok(writer.finish()?)
        })
    }
}
