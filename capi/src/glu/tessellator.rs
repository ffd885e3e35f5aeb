//! The tessellator: it gathers a polygon, and then calls back with the triangles.

use std::{ffi::c_void, mem, ptr};

use glclassic::{
    GlEnum, Primitive,
    glam::DVec3,
    glu::{Tessellation, Tessellator},
};

use super::{Callback, INVALID_VALUE, parse_enum, refuse, unknown};

type Data = *mut c_void;

// The callbacks, counted from `GLU_TESS_BEGIN`. Those that also take the polygon's data come after them.
const FIRST_CALLBACK: u32 = 100100;
const BEGIN: usize = 0;
const VERTEX: usize = 1;
const END: usize = 2;
const ERROR: usize = 3;
const EDGE_FLAG: usize = 4;
const COMBINE: usize = 5;
const KINDS: usize = 6;

const WINDING_RULE: u32 = 100140;
const BOUNDARY_ONLY: u32 = 100141;
const TOLERANCE: u32 = 100142;

const MISSING_BEGIN_POLYGON: u32 = 100151;
const MISSING_BEGIN_CONTOUR: u32 = 100152;
const MISSING_END_POLYGON: u32 = 100153;
const MISSING_END_CONTOUR: u32 = 100154;
const NEED_COMBINE_CALLBACK: u32 = 100156;

/// The errors that only C's way of calling has.
pub(super) fn error_string(error: u32) -> Option<&'static str> {
    Some(match error {
        MISSING_BEGIN_POLYGON => "gluTessBeginPolygon is missing",
        MISSING_BEGIN_CONTOUR => "gluTessBeginContour is missing",
        MISSING_END_POLYGON => "gluTessEndPolygon is missing",
        MISSING_END_CONTOUR => "gluTessEndContour is missing",
        NEED_COMBINE_CALLBACK => "edges cross, which needs a combine callback",
        _ => return None,
    })
}

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
enum Open {
    #[default]
    Nothing,
    Polygon,
    Contour,
}

#[derive(Clone, Copy, Default)]
struct Callbacks {
    all: [Callback; 2 * KINDS],
    polygon: Data,
}

impl Callbacks {
    fn report(self, error: u32) {
        call_back!(self.all, ERROR, self.polygon, error => u32);
    }

    fn warn_and_report(self, error: u32) {
        log::warn!("the tessellator has found a mistake: {}.", error_string(error).unwrap_or_default());
        self.report(error);
    }

    /// The program's data for each vertex, or `None` if edges cross and no combine callback gives data for that.
    fn combined(self, polygon: &Tessellation, given: &[Data]) -> Option<Vec<Data>> {
        let data = polygon.vertices.iter().map(|vertex| {
            let (mut sources, mut weights) =
                (vertex.sources.map(|it| given[it.0]), vertex.sources.map(|it| it.1));
            if weights[0] == 1.0 {
                return Some(sources[0]);
            }
            let (mut position, mut made) = (vertex.position.to_array(), ptr::null_mut());
            call_back!(
                self.all, COMBINE, self.polygon,
                position.as_mut_ptr() => *mut f64, sources.as_mut_ptr() => *mut Data,
                weights.as_mut_ptr() => *mut f32, &mut made => *mut Data
            );
            (!made.is_null()).then_some(made)
        });
        data.collect()
    }

    fn emit_triangles(self, polygon: &Tessellation, data: &[Data]) {
        call_back!(self.all, BEGIN, self.polygon, Primitive::Triangles.raw() => u32);
        let mut flag = None;
        for &(index, is_boundary) in polygon.triangles.iter().flatten() {
            if flag.replace(is_boundary) != Some(is_boundary) {
                call_back!(self.all, EDGE_FLAG, self.polygon, is_boundary.into() => u8);
            }
            call_back!(self.all, VERTEX, self.polygon, data[index] => Data);
        }
        call_back!(self.all, END, self.polygon);
    }

    fn emit_boundaries(self, polygon: &Tessellation, data: &[Data]) {
        for corners in polygon.boundaries() {
            call_back!(self.all, BEGIN, self.polygon, Primitive::LineLoop.raw() => u32);
            corners
                .into_iter()
                .for_each(|index| call_back!(self.all, VERTEX, self.polygon, data[index] => Data));
            call_back!(self.all, END, self.polygon);
        }
    }
}

#[derive(Default)]
struct Object {
    tessellator: Tessellator,
    boundary_only: bool,
    /// This is only a hint, and is ignored.
    tolerance: f64,
    callbacks: Callbacks,
    open: Open,
    contours: Vec<Vec<DVec3>>,
    data: Vec<Data>,
}

impl Object {
    /// Makes up for the calls that are missing before one that needs `wanted` open, and gives their errors.
    fn go_to_state(&mut self, wanted: Open) -> Vec<u32> {
        let mut errors = Vec::new();
        while self.open != wanted {
            let (open, error) = match self.open {
                Open::Nothing => (Open::Polygon, MISSING_BEGIN_POLYGON),
                Open::Polygon if wanted == Open::Contour => (Open::Contour, MISSING_BEGIN_CONTOUR),
                Open::Polygon => (Open::Nothing, MISSING_END_POLYGON),
                Open::Contour => (Open::Polygon, MISSING_END_CONTOUR),
            };
            self.open(open);
            errors.push(error);
        }
        errors
    }

    fn open(&mut self, open: Open) {
        self.open = open;
        match open {
            Open::Nothing => (self.contours, self.data) = Default::default(),
            Open::Polygon => {}
            Open::Contour => self.contours.push(Vec::new()),
        }
    }
}

/// Runs a call that needs something open.
///
/// # Safety
/// `object` is null, or from `gluNewTess`.
unsafe fn step<T>(object: *mut Object, needs: Open, work: impl FnOnce(&mut Object) -> T) -> Option<T> {
    // SAFETY: the caller's promise. The reference ends before the callbacks.
    let object = unsafe { object.as_mut() }?;
    let (errors, callbacks, result) = (object.go_to_state(needs), object.callbacks, work(object));
    errors.into_iter().for_each(|error| callbacks.warn_and_report(error));
    Some(result)
}

/// # Safety
/// As for [`step`].
unsafe fn edit(object: *mut Object, change: impl FnOnce(&mut Object) -> Result<(), u32>) {
    // SAFETY: the caller's promise. The reference ends before the callback.
    if let Some((Err(error), callbacks)) = unsafe { object.as_mut() }.map(|it| (change(it), it.callbacks)) {
        callbacks.report(error);
    }
}

#[unsafe(no_mangle)]
extern "C" fn gluNewTess() -> Box<Object> {
    crate::calls::note("gluNewTess");
    Box::default()
}

#[unsafe(no_mangle)]
extern "C" fn gluDeleteTess(_: Option<Box<Object>>) {
    crate::calls::note("gluDeleteTess");
}

exports! {
    gluTessCallback(object: *mut Object, which: u32, callback: Callback) {
        edit(object, |it| {
            let slot = it.callbacks.all.get_mut(which.wrapping_sub(FIRST_CALLBACK) as usize);
            slot.map(|slot| *slot = callback).ok_or_else(|| unknown("gluTessCallback", which))
        })
    }

    gluTessProperty(object: *mut Object, which: u32, value: f64) {
        edit(object, |it| {
            match which {
                WINDING_RULE => it.tessellator.winding_rule = parse_enum("gluTessProperty", value as u32)?,
                BOUNDARY_ONLY => it.boundary_only = value != 0.0,
                TOLERANCE if (0.0..=1.0).contains(&value) => it.tolerance = value,
                TOLERANCE => return Err(refuse("gluTessProperty", INVALID_VALUE, "a tolerance is from 0 to 1")),
                _ => return Err(unknown("gluTessProperty", which)),
            }
            Ok(())
        })
    }

    gluGetTessProperty(object: *mut Object, which: u32, value: &mut f64) {
        edit(object, |it| {
            *value = match which {
                WINDING_RULE => it.tessellator.winding_rule.raw().into(),
                BOUNDARY_ONLY => it.boundary_only.into(),
                TOLERANCE => it.tolerance,
                _ => return Err(unknown("gluGetTessProperty", which)),
            };
            Ok(())
        })
    }

    gluTessNormal(object: *mut Object, x: f64, y: f64, z: f64) {
        if let Some(object) = object.as_mut() {
            object.tessellator.normal = DVec3::new(x, y, z).normalize_or_zero().as_vec3();
        }
    }

    gluTessBeginPolygon(object: *mut Object, data: Data) {
        step(object, Open::Nothing, |it| (it.open, it.callbacks.polygon) = (Open::Polygon, data));
    }

    gluTessBeginContour(object: *mut Object) {
        step(object, Open::Polygon, |it| it.open(Open::Contour));
    }

    gluTessVertex(object: *mut Object, position: &[f64; 3], data: Data) {
        step(object, Open::Contour, |it| {
            it.contours.last_mut().into_iter().for_each(|contour| contour.push(DVec3::from(*position)));
            it.data.push(data);
        });
    }

    gluTessEndContour(object: *mut Object) {
        step(object, Open::Contour, |it| it.open(Open::Polygon));
    }

    gluTessEndPolygon(object: *mut Object) {
        let taken = step(object, Open::Polygon, |it| {
            it.open = Open::Nothing;
            Object { contours: mem::take(&mut it.contours), data: mem::take(&mut it.data), ..*it }
        });
        taken.into_iter().for_each(tessellate);
    }

    gluBeginPolygon(object: *mut Object) {
        gluTessBeginPolygon(object, ptr::null_mut());
        gluTessBeginContour(object);
    }

    gluNextContour(object: *mut Object, _kind: u32) {
        gluTessEndContour(object);
        gluTessBeginContour(object);
    }

    gluEndPolygon(object: *mut Object) {
        gluTessEndContour(object);
        gluTessEndPolygon(object);
    }
}

fn tessellate(Object { tessellator, boundary_only, callbacks, contours, data, .. }: Object) {
    let polygon = match tessellator.polygon(contours) {
        Ok(polygon) => polygon,
        Err(error) => return callbacks.report(refuse("gluTessEndPolygon", error.code.raw(), error.reason)),
    };
    match callbacks.combined(&polygon, &data) {
        None => callbacks.warn_and_report(NEED_COMBINE_CALLBACK),
        Some(data) if boundary_only => callbacks.emit_boundaries(&polygon, &data),
        Some(data) if !polygon.triangles.is_empty() => callbacks.emit_triangles(&polygon, &data),
        Some(_) => {}
    }
}
