//! The one pass over an OBJ file. tobj pulls the statements through a filter, which repairs what tobj would
//! misread and records what it would lose.
//!
//! tobj never sees `o`, `g` or `usemtl`, so it builds a single mesh after the last line. An element may
//! therefore come before its vertices, and a change of material costs tobj nothing.

use std::{
    io::{self, BufRead, Read},
    ops::Range,
    path::Path,
};

use rustc_hash::FxHashMap;

use super::{
    MOST_CORNERS, MOST_ELEMENTS, ObjError,
    attributes::{Attributes, NORMAL, POSITION, UV},
    origin::FarPositions,
    report::{Warning, Warnings, quoted},
    smoothing::Smoothing,
    text::{Statement, Statements, zero_byte},
};
use crate::cg::Progress;

/// The share of the loading time that has passed when tobj has read the last line.
const PARSE_SHARE: f32 = 0.6;

/// The text after `mtllib` or `usemtl`, with any comment, and the first line that has it.
pub(super) struct Reference {
    pub name: String,
    pub line: usize,
}

/// The kind of an element. Its value is the least number of corners that it needs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    Point = 1,
    Line = 2,
    Face = 3,
}

/// What is known of an `f`, `l` or `p` statement besides its indices.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Element {
    pub shape: Shape,
    pub corners: usize,
    /// Whether the corners have a position, texture coordinates and a normal.
    pub has: [bool; 3],
    /// An index into [`Parsed::materials`].
    pub material: usize,
    pub smoothing: Smoothing,
}

impl Element {
    /// Splits the indices of a run of such elements into the pieces that are drawn. A position that is not finite
    /// breaks a line in two, and takes a whole face with it.
    pub fn finite_pieces(
        self,
        run: &[u32],
        is_gap: impl Fn(&u32) -> bool + Copy,
    ) -> impl Iterator<Item = &[u32]> {
        let least = if self.shape == Shape::Face { self.corners } else { self.shape as usize };
        run.chunks(self.corners)
            .flat_map(move |all| all.split(is_gap))
            .filter(move |piece| piece.len() >= least)
    }
}

/// Consecutive elements that are alike, and where their corners lie among tobj's indices.
pub(super) type Run = (Element, Range<usize>);

#[derive(Default)]
pub(super) struct Parsed {
    /// All elements, in the order of the file. tobj takes lines and points for faces too.
    pub mesh: tobj::Mesh,
    pub far: FarPositions,
    pub runs: Vec<Run>,
    pub libraries: Vec<Reference>,
    /// The first has no name, and is for elements before any `usemtl`.
    pub materials: Vec<Reference>,
    pub positions: usize,
    pub last_line: usize,
}

impl Parsed {
    /// The positions, as tobj stores them, of all corners that are drawn.
    pub fn drawn_positions(&self) -> impl Iterator<Item = [f32; 3]> {
        let (positions, indices) = (self.mesh.positions.as_chunks::<3>().0, &self.mesh.indices);
        let is_gap = move |&index: &u32| positions[index as usize][0].is_nan();
        let pieces =
            self.runs.iter().flat_map(move |(it, run)| it.finite_pieces(&indices[run.clone()], is_gap));
        pieces.flatten().map(|&index| positions[index as usize])
    }
}

#[derive(Default)]
struct Filter {
    parsed: Parsed,
    attributes: Attributes,
    /// Each different `usemtl` text is recorded once. What it means is decided when the libraries are read.
    material_numbers: FxHashMap<String, usize>,
    material: usize,
    smoothing: Smoothing,
    /// How many triangles, line segments and points the elements make.
    primitives: usize,
    /// The text that tobj reads next.
    output: String,
}

impl Filter {
    fn statement(&mut self, statement: &Statement) -> Result<Warning, String> {
        match statement.keyword {
            "v" => return self.attributes.add(POSITION, statement, &mut self.output),
            "vt" => return self.attributes.add(UV, statement, &mut self.output),
            "vn" => return self.attributes.add(NORMAL, statement, &mut self.output),
            "f" | "fo" => return self.element(Shape::Face, statement),
            "l" => return self.element(Shape::Line, statement),
            "p" => return self.element(Shape::Point, statement),
            "s" => self.smoothing = Smoothing::parse(statement.data.trim_ascii())?,
            "mtllib" if !statement.rest.is_empty() => {
                self.parsed.libraries.push(Reference { name: statement.rest.into(), line: statement.line });
            }
            "usemtl" => self.use_material(statement.rest, statement.line),
            "" | "o" | "g" | "mg" | "mtllib" | "usemap" | "maplib" | "lod" | "shadow_obj" | "trace_obj" => {}
            "vp" | "cstype" | "deg" | "curv" | "curv2" | "surf" | "parm" | "trim" | "hole" | "end" => {
                return Ok(Some(
                    "free-form curves and surfaces are left out; export them as polygons".into(),
                ));
            }
            other => {
                return Ok(Some(format!("{} is no statement that is known, and is left out", quoted(other))));
            }
        }
        Ok(None)
    }

    fn use_material(&mut self, name: &str, line: usize) {
        self.material = *self.material_numbers.entry(name.into()).or_insert_with(|| {
            self.parsed.materials.push(Reference { name: name.into(), line });
            self.parsed.materials.len() - 1
        });
    }

    fn element(&mut self, shape: Shape, statement: &Statement) -> Result<Warning, String> {
        let (given, warning) = self.attributes.check_corners(statement)?;
        let (count, least) = (given[POSITION], shape as usize);
        if count < least {
            return Ok(Some(format!("`{}` with fewer than {least} corners is left out", statement.keyword)));
        }
        let has = given.map(|given| given == count);
        self.add_to_run(shape, count, has)?;
        if warning.is_none() && given.iter().all(|&given| given == 0 || given == count) {
            self.output.extend(["f ", statement.data]);
            return Ok(None);
        }
        // tobj does not say which vertices lack an attribute, so all corners must have it or none.
        self.output.push('f');
        for corner in statement.data.split_ascii_whitespace() {
            for ((index, has), separator) in corner.split('/').zip(has).zip([" ", "/", "/"]) {
                self.output.extend([separator, if has { index } else { "" }]);
            }
        }
        Ok(warning)
    }

    fn add_to_run(&mut self, shape: Shape, corners: usize, has: [bool; 3]) -> Result<(), String> {
        if shape == Shape::Face && corners > MOST_CORNERS {
            return Err(format!("the face has {corners} corners, and the limit is {MOST_CORNERS}"));
        }
        self.primitives += corners + 1 - shape as usize;
        if self.primitives > MOST_ELEMENTS {
            return Err(format!(
                "the model has over {MOST_ELEMENTS} triangles, lines and points, which is the limit"
            ));
        }
        let element = Element { shape, corners, has, material: self.material, smoothing: self.smoothing };
        let start = self.parsed.runs.last().map_or(0, |(_, range)| range.end);
        match self.parsed.runs.last_mut() {
            Some((last, range)) if *last == element => range.end += corners,
            _ => self.parsed.runs.push((element, start..start + corners)),
        }
        Ok(())
    }

    /// Makes the checks that need the whole file, and writes the last lines for tobj.
    fn finish(&mut self, path: &Path, warnings: &mut Warnings) -> Result<(), ObjError> {
        self.attributes.finish(path, warnings, &mut self.output)?;
        let [positions, _, normals] = self.attributes.counts;
        (self.parsed.positions, self.parsed.far) = (positions, std::mem::take(&mut self.attributes.far));
        if positions == 0 {
            let cause = "the file ends with no geometry: it has no `v` statement";
            return Err(ObjError::at(path, self.parsed.last_line, cause));
        }
        // Scanners write vertices and nothing else, perhaps each with a normal.
        if self.primitives == 0 {
            let has = [true, false, normals == positions];
            self.add_to_run(Shape::Point, positions, has).map_err(|cause| ObjError::new(path, cause))?;
            self.output.push('f');
            for index in (1..=positions).map(|index| index.to_string()) {
                self.output.extend([" ", &index, "//", if has[NORMAL] { &index } else { "" }]);
            }
        }
        Ok(())
    }
}

/// Gives tobj one filtered statement at a time, so the current line is known if tobj fails.
struct Reader<'a> {
    path: &'a Path,
    warnings: &'a mut Warnings,
    progress: &'a Progress,
    /// The text is freed after its last line, because tobj needs the most memory then.
    statements: Option<Statements>,
    filter: Filter,
    /// How much of the filter's output tobj has read.
    consumed: usize,
    /// tobj replaces a reader's error with one of its own, so the real one waits here.
    error: Option<ObjError>,
}

impl Reader<'_> {
    fn advance(&mut self) -> Result<(), ObjError> {
        let Some(statement) = self.statements.as_mut().and_then(Statements::read) else {
            self.statements = None;
            return self.filter.finish(self.path, self.warnings);
        };
        let at_line = |cause| ObjError::at(self.path, statement.line, cause);
        self.filter.parsed.last_line = statement.line;
        if let Some(warning) = self.filter.statement(&statement).map_err(at_line)? {
            self.warnings.add(self.path, statement.line, warning);
        }
        if !self.filter.output.is_empty() {
            self.filter.output.push('\n');
        }
        if statement.line % 4096 == 0 {
            if self.progress.should_stop() {
                return Err(at_line("reading was stopped".into()));
            }
            self.progress.report(PARSE_SHARE * self.statements.as_ref().map_or(1.0, Statements::share_read));
        }
        Ok(())
    }
}

impl BufRead for Reader<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.consumed == self.filter.output.len() && self.statements.is_some() {
            self.filter.output.clear();
            self.consumed = 0;
            if let Err(error) = self.advance() {
                self.error = Some(error);
                return Err(io::ErrorKind::InvalidData.into());
            }
        }
        Ok(&self.filter.output.as_bytes()[self.consumed..])
    }

    fn consume(&mut self, count: usize) {
        self.consumed += count;
    }

    /// tobj calls this for each line. The default would check again that the text is UTF-8.
    fn read_line(&mut self, line: &mut String) -> io::Result<usize> {
        let rest = self.fill_buf()?;
        let count = memchr::memchr(b'\n', rest).map_or(rest.len(), |end| end + 1);
        line.push_str(&self.filter.output[self.consumed..][..count]);
        self.consume(count);
        Ok(count)
    }
}

impl Read for Reader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?.read(buffer).inspect(|&count| self.consume(count))
    }
}

pub(super) fn parse(
    path: &Path,
    text: String,
    warnings: &mut Warnings,
    progress: &Progress,
) -> Result<Parsed, ObjError> {
    if let Some((line, cause)) = zero_byte(&text) {
        return Err(ObjError::at(path, line, cause));
    }
    let mut filter = Filter { parsed: Parsed { last_line: 1, ..Parsed::default() }, ..Filter::default() };
    filter.use_material("", 0);
    let statements = Some(Statements::new(text));
    let mut reader = Reader { path, warnings, progress, statements, filter, consumed: 0, error: None };
    let options = tobj::LoadOptions { single_index: true, ..Default::default() };
    let loaded = tobj::load_obj_buf(&mut reader, &options, |_| Ok(Default::default()));
    let parsed = reader.filter.parsed;
    match loaded {
        Ok((mut models, _)) => Ok(Parsed { mesh: models.remove(0).mesh, ..parsed }),
        Err(cause) => Err(reader.error.unwrap_or_else(|| ObjError::at(path, parsed.last_line, cause))),
    }
}
