//! The pass over an OBJ file's lines. It finds every mistake while the line is known, notes what tobj would
//! lose, and sorts the elements into groups that tobj reads rightly.

use std::{fmt::Write, path::Path};

use rustc_hash::FxHashMap;

use super::{
    MOST_CORNERS, MOST_ELEMENTS, ObjError,
    report::{Warnings, quoted},
    smoothing::Smoothing,
    tables::{Table, Verdict},
    text::{Statement, for_each_statement, zero_byte},
};
use crate::cg::Progress;

/// The part of the whole time that this pass takes.
pub(super) const SURVEY_SHARE: f32 = 0.3;

/// A name with any comment after it, and the line that has it first.
#[derive(Default)]
pub(super) struct Mention {
    pub name: String,
    pub line: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    Face,
    Line,
    Point,
}

impl Shape {
    fn least_corners(self) -> usize {
        match self {
            Self::Face => 3,
            Self::Line => 2,
            Self::Point => 1,
        }
    }
}

/// What the elements of a group have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Kind {
    pub shape: Shape,
    pub material: usize,
    /// Whether corners have a position, texture coordinates and a normal.
    has: [bool; 3],
}

pub(super) struct Group {
    pub kind: Kind,
    /// An object for tobj, with an `f` statement for each element.
    pub text: String,
    /// One for each face.
    pub smoothing: Vec<Smoothing>,
}

pub(super) struct Survey {
    /// Positions, texture coordinates and normals.
    pub tables: [Table; 3],
    pub groups: Vec<Group>,
    pub libraries: Vec<Mention>,
    /// The materials that are used. The first, with no name, is for elements before any `usemtl`.
    pub materials: Vec<Mention>,
}

impl Survey {
    pub fn positions(&self) -> usize {
        self.tables[0].len
    }
}

struct Surveyor {
    found: Survey,
    group_of: FxHashMap<Kind, usize>,
    material_of: FxHashMap<String, usize>,
    material: usize,
    smoothing: Smoothing,
    colored: bool,
    elements: usize,
    /// The indices of the element at hand, with 0 for none.
    corners: Vec<[usize; 3]>,
}

impl Surveyor {
    fn read(&mut self, statement: &Statement) -> Verdict {
        let [positions, uvs, normals] = &mut self.found.tables;
        let mention = || Mention { name: statement.rest.into(), line: statement.line };
        match statement.keyword {
            "v" => return positions.add_position(statement, &mut self.colored),
            "vt" => return uvs.add_uv(statement),
            "vn" => return normals.add_normal(statement),
            "f" | "fo" => return self.element(Shape::Face, statement),
            "l" => return self.element(Shape::Line, statement),
            "p" => return self.element(Shape::Point, statement),
            "s" => self.smoothing = Smoothing::parse(statement.data.trim_ascii())?,
            "mtllib" if !statement.rest.is_empty() => self.found.libraries.push(mention()),
            "usemtl" => {
                self.material = *self.material_of.entry(statement.rest.into()).or_insert_with(|| {
                    self.found.materials.push(mention());
                    self.found.materials.len() - 1
                });
            }
            "o" | "g" | "mg" | "mtllib" | "usemap" | "maplib" | "lod" | "shadow_obj" | "trace_obj" => {}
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

    /// Reads corners that have only indices from 1 up, as nearly all do, in one pass. Says whether it could.
    fn read_plain_corners(&mut self, data: &str) -> bool {
        self.corners.clear();
        let (mut corner, mut table, mut index) = ([0; 3], 0, 0);
        for byte in data.bytes() {
            match byte {
                b'0'..=b'9' if index < usize::MAX / 20 && (index > 0 || byte > b'0') => {
                    index = 10 * index + usize::from(byte - b'0');
                }
                b'/' if table < 2 && index + table > 0 => {
                    (corner[table], table, index) = (index, table + 1, 0)
                }
                b' ' | b'\t' if index + table > 0 => {
                    corner[table] = index;
                    self.corners.push(corner);
                    (corner, table, index) = ([0; 3], 0, 0);
                }
                b' ' | b'\t' => {}
                _ => return false,
            }
        }
        corner[table] = index;
        self.corners.extend(Some(corner).filter(|corner| corner[0] > 0));
        true
    }

    fn read_any_corners(&mut self, data: &str) -> Verdict {
        let mut warning = None;
        self.corners.clear();
        for word in data.split_ascii_whitespace() {
            let (mut corner, mut indices) = ([0; 3], word.split(['/']));
            for ((slot, table), index) in self.found.tables.iter().enumerate().zip(&mut indices) {
                if slot > 0 && table.means_none(index) {
                    warning = Some(format!(
                        "the index {index} names none of the {}, so the element has none",
                        table.entries
                    ));
                } else if !index.is_empty() {
                    corner[slot] = table.resolve(index)?;
                }
            }
            if corner[0] == 0 || indices.next().is_some() {
                return Err(format!("{} is not a corner, such as 1, 1/2, 1//3 or 1/2/3", quoted(word)));
            }
            self.corners.push(corner);
        }
        Ok(warning)
    }

    fn element(&mut self, shape: Shape, statement: &Statement) -> Verdict {
        let is_plain = self.read_plain_corners(statement.data);
        let warning = if is_plain { None } else { self.read_any_corners(statement.data)? };
        for corner in &self.corners {
            self.found
                .tables
                .iter_mut()
                .zip(corner)
                .for_each(|(table, &index)| table.note(index, statement.line));
        }
        let (count, least) = (self.corners.len(), shape.least_corners());
        if count < least {
            return Ok(Some(format!("`{}` with fewer than {least} corners is left out", statement.keyword)));
        }
        if shape == Shape::Face && count > MOST_CORNERS {
            return Err(format!("the face has {count} corners, and the limit is {MOST_CORNERS}"));
        }
        if self.corners.iter().any(|corner| self.found.tables[0].is_unplaced(corner[0])) {
            self.add_placed(shape)?;
        } else {
            self.add(shape, is_plain.then_some(statement.data))?;
        }
        Ok(warning)
    }

    /// Adds the points or the stretches of a line that have finite positions. A face is left out whole.
    fn add_placed(&mut self, shape: Shape) -> Result<(), String> {
        let (corners, positions) = (std::mem::take(&mut self.corners), &self.found.tables[0]);
        let stretches = Vec::from_iter(corners.split(|corner| positions.is_unplaced(corner[0])));
        for stretch in
            stretches.into_iter().filter(|it| shape != Shape::Face && it.len() >= shape.least_corners())
        {
            self.corners = stretch.into();
            self.add(shape, None)?;
        }
        Ok(())
    }

    /// Adds the element at hand to its group. `spelling` is its text, if that has only absolute indices.
    fn add(&mut self, shape: Shape, spelling: Option<&str>) -> Result<(), String> {
        self.elements += self.corners.len() + 1 - shape.least_corners();
        if self.elements > MOST_ELEMENTS {
            return Err(format!(
                "the model has over {MOST_ELEMENTS} triangles, lines and points, which is the limit"
            ));
        }
        let has = [0, 1, 2].map(|table| self.corners.iter().all(|corner| corner[table] > 0));
        let kind = Kind { shape, material: self.material, has };
        let groups = &mut self.found.groups;
        let group = *self.group_of.entry(kind).or_insert_with(|| {
            groups.push(Group { kind, text: "g\n".into(), smoothing: Vec::new() });
            groups.len() - 1
        });
        let Group { text, smoothing, .. } = &mut groups[group];
        smoothing.push(self.smoothing);
        text.push_str("f ");
        match spelling.filter(|_| self.corners.iter().all(|corner| corner.map(|index| index > 0) == has)) {
            Some(spelling) => text.push_str(spelling),
            None => {
                for corner in &self.corners {
                    for (table, ending) in ['/', '/', ' '].into_iter().enumerate() {
                        if has[table] {
                            _ = write!(text, "{}", corner[table]);
                        }
                        text.push(ending);
                    }
                }
            }
        }
        text.push('\n');
        Ok(())
    }

    /// Scanners write vertices and nothing else, perhaps each with a normal.
    fn add_point_cloud(&mut self) -> Result<(), String> {
        let [positions, _, normals] = self.found.tables.each_ref().map(|table| table.len);
        let point = |index| [index, 0, if normals == positions { index } else { 0 }];
        self.corners = (1..=positions.min(MOST_ELEMENTS + 1)).map(point).collect();
        self.add_placed(Shape::Point)
    }
}

pub(super) fn survey(
    path: &Path,
    text: &str,
    warnings: &mut Warnings,
    progress: &Progress,
) -> Result<Survey, ObjError> {
    let tables = ["vertices", "texture coordinates", "normals"].map(Table::new);
    let mut surveyor = Surveyor {
        found: Survey {
            tables,
            groups: Vec::new(),
            libraries: Vec::new(),
            materials: vec![Mention::default()],
        },
        group_of: FxHashMap::default(),
        material_of: FxHashMap::from_iter([(String::new(), 0)]),
        material: 0,
        smoothing: Smoothing::ByAngle,
        colored: false,
        elements: 0,
        corners: Vec::new(),
    };
    if let Some((line, cause)) = zero_byte(text) {
        return Err(ObjError::at(path, line, cause));
    }
    for_each_statement(path, text, |statement| {
        if statement.line % 4096 == 0 {
            progress.report(SURVEY_SHARE * statement.offset as f32 / text.len() as f32);
            if progress.should_stop() {
                return Err("reading was stopped".into());
            }
        }
        if let Some(warning) = surveyor.read(statement)? {
            warnings.add(path, statement.line, warning);
        }
        Ok(())
    })?;

    for (table, &Table { len, entries, furthest: (index, line), .. }) in
        surveyor.found.tables.iter().enumerate()
    {
        if index > len && len == 0 && table > 0 {
            warnings.add(path, line, format!("faces point at {entries}, but the file has none"));
        } else if index > len {
            let cause = format!("the index {index} is out of range, for the file has {len} {entries}");
            return Err(ObjError::at(path, line, cause));
        }
    }
    if surveyor.found.positions() == 0 {
        let last = text.lines().count().max(1);
        return Err(ObjError::at(path, last, "the file ends with no geometry: it has no `v` statement"));
    }
    if surveyor.elements == 0 {
        surveyor.add_point_cloud().map_err(|cause| ObjError::new(path, cause))?;
    }
    if surveyor.elements == 0 {
        let cause = "the file ends with no geometry: none of its positions is finite";
        return Err(ObjError::at(path, text.lines().count(), cause));
    }
    Ok(surveyor.found)
}
