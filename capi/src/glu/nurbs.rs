//! NURBS curves and surfaces.

use std::{ffi::c_void, slice};

use glclassic::{
    Gl, GlEnum, Map1, Map2,
    glam::Mat4,
    glu::{Nurbs, SamplingMatrices, Trim},
};

use super::{
    Callback, ERROR, INVALID_VALUE, checked,
    nurbs_callbacks::{Callbacks, Events},
    parse_enum, refuse, report, unknown,
};

const MODE: u32 = 100160;
const TESSELLATOR: u32 = 100161;
const RENDERER: u32 = 100162;
const AUTO_LOAD_MATRIX: u32 = 100200;
const CULLING: u32 = 100201;
const PARAMETRIC_TOLERANCE: u32 = 100202;
const SAMPLING_TOLERANCE: u32 = 100203;
const DISPLAY_MODE: u32 = 100204;
const SAMPLING_METHOD: u32 = 100205;
const U_STEP: u32 = 100206;
const V_STEP: u32 = 100207;

#[derive(Default)]
struct Object {
    nurbs: Nurbs,
    is_tessellator: bool,
    /// What `gluLoadSamplingMatrices` gave, which counts only without `GLU_AUTO_LOAD_MATRIX`.
    loaded: Option<SamplingMatrices>,
    uses_loaded: bool,
    callbacks: Callbacks,
    on_error: Callback,
}

impl Object {
    fn number(&mut self, which: u32) -> Option<&mut f32> {
        let properties = &mut self.nurbs.properties;
        match which {
            PARAMETRIC_TOLERANCE => Some(&mut properties.parametric_tolerance),
            SAMPLING_TOLERANCE => Some(&mut properties.sampling_tolerance),
            U_STEP | V_STEP => Some(&mut properties.steps[(which - U_STEP) as usize]),
            _ => None,
        }
    }

    fn set(&mut self, which: u32, value: f32) -> Result<(), u32> {
        const CALL: &str = "gluNurbsProperty";
        match (which, value as u32) {
            (MODE, mode @ (TESSELLATOR | RENDERER)) => self.is_tessellator = mode == TESSELLATOR,
            (MODE, other) => return Err(unknown(CALL, other)),
            (AUTO_LOAD_MATRIX, _) => self.uses_loaded = value == 0.0,
            (CULLING, _) => self.nurbs.properties.culling = value != 0.0,
            (DISPLAY_MODE, raw) => self.nurbs.properties.display_mode = parse_enum(CALL, raw)?,
            (SAMPLING_METHOD, raw) => self.nurbs.properties.sampling_method = parse_enum(CALL, raw)?,
            _ => *self.number(which).ok_or_else(|| unknown(CALL, which))? = value,
        }
        Ok(())
    }

    fn get(&mut self, which: u32) -> Result<f32, u32> {
        let raw = match which {
            MODE if self.is_tessellator => TESSELLATOR,
            MODE => RENDERER,
            AUTO_LOAD_MATRIX => (!self.uses_loaded).into(),
            CULLING => self.nurbs.properties.culling.into(),
            DISPLAY_MODE => self.nurbs.properties.display_mode.raw(),
            SAMPLING_METHOD => self.nurbs.properties.sampling_method.raw(),
            _ => return self.number(which).copied().ok_or_else(|| unknown("gluGetNurbsProperty", which)),
        };
        Ok(raw as f32)
    }

    /// Runs a call of the Rust GLU.
    fn run(&mut self, call: &str, work: impl FnOnce(&mut Nurbs, &mut Gl)) -> Result<(), u32> {
        self.nurbs.properties.sampling_matrices = self.loaded.filter(|_| self.uses_loaded);
        checked(|gl| {
            gl.raw_begin_call(call, &["nurbs"]);
            work(&mut self.nurbs, gl);
            gl.raw_end_call();
        })
    }
}

/// Runs a call, and then the callbacks for its error or for the vertices that it has gathered.
///
/// # Safety
/// `object` is null, or from `gluNewNurbsRenderer`.
unsafe fn edit(object: *mut Object, work: impl FnOnce(&mut Object, &mut Events) -> Result<(), u32>) {
    // SAFETY: the caller's promise. The reference ends before the callbacks.
    let Some(object) = (unsafe { object.as_mut() }) else {
        return log::warn!("a NURBS object is null, so nothing is drawn. Get one from gluNewNurbsRenderer.");
    };
    let mut events = Events::default();
    let (outcome, callbacks, on_error) = (work(object, &mut events), object.callbacks, object.on_error);
    report(on_error, outcome);
    callbacks.emit(events);
}

/// The numbers that points of `size` span, with a count and a stride for each direction. Where those make no
/// sense there are none, and the Rust GLU says why.
///
/// # Safety
/// `start` is null, or the program has that many numbers there for `'a`.
unsafe fn numbers<'a>(
    call: &str,
    start: *const f32,
    size: usize,
    axes: &[(i32, i32)],
) -> Result<&'a [f32], u32> {
    if start.is_null() {
        return Err(refuse(call, INVALID_VALUE, "a pointer to knots or points is null"));
    }
    let reach = |&(count, stride): &(i32, i32)| {
        usize::try_from(count.checked_sub(1)?.checked_mul(stride)?).ok().filter(|_| count > 0)
    };
    let span = axes.iter().map(reach).sum::<Option<usize>>().map_or(0, |reach| reach + size);
    // SAFETY: the caller's promise.
    Ok(unsafe { slice::from_raw_parts(start, span) })
}

fn trim_size(kind: Trim) -> usize {
    if kind == Trim::Plain { 2 } else { 3 }
}

#[unsafe(no_mangle)]
extern "C" fn gluNewNurbsRenderer() -> Box<Object> {
    crate::calls::note("gluNewNurbsRenderer");
    Box::default()
}

#[unsafe(no_mangle)]
extern "C" fn gluDeleteNurbsRenderer(_: Option<Box<Object>>) {
    crate::calls::note("gluDeleteNurbsRenderer");
}

exports! {
    gluNurbsCallback(object: *mut Object, which: u32, callback: Callback) {
        edit(object, |it, _| {
            let slot = if which == ERROR { Some(&mut it.on_error) } else { it.callbacks.slot(which) };
            slot.map(|slot| *slot = callback).ok_or_else(|| unknown("gluNurbsCallback", which))
        })
    }

    gluNurbsCallbackData(object: *mut Object, data: *mut c_void) {
        object.as_mut().into_iter().for_each(|it| it.callbacks.data = data)
    }

    gluNurbsCallbackDataEXT(object: *mut Object, data: *mut c_void) {
        gluNurbsCallbackData(object, data)
    }

    gluNurbsProperty(object: *mut Object, which: u32, value: f32) {
        edit(object, |it, _| it.set(which, value))
    }

    gluGetNurbsProperty(object: *mut Object, which: u32, value: &mut f32) {
        edit(object, |it, _| it.get(which).map(|found| *value = found))
    }

    gluLoadSamplingMatrices(object: *mut Object, modelview: &[f32; 16], projection: &[f32; 16], viewport: &[i32; 4]) {
        let [modelview, projection] = [modelview, projection].map(Mat4::from_cols_array);
        let loaded = Some(SamplingMatrices { modelview, projection, viewport: *viewport });
        object.as_mut().into_iter().for_each(|it| it.loaded = loaded)
    }

    gluBeginCurve(object: *mut Object) { edit(object, |it, _| it.run("gluBeginCurve", Nurbs::begin_curve)) }
    gluBeginSurface(object: *mut Object) { edit(object, |it, _| it.run("gluBeginSurface", Nurbs::begin_surface)) }
    gluBeginTrim(object: *mut Object) { edit(object, |it, _| it.run("gluBeginTrim", Nurbs::begin_trim)) }
    gluEndTrim(object: *mut Object) { edit(object, |it, _| it.run("gluEndTrim", Nurbs::end_trim)) }

    gluEndCurve(object: *mut Object) {
        edit(object, |it, events| match it.is_tessellator {
            true => it.run("gluEndCurve", |nurbs, gl| nurbs.end_curve_into(gl, events)),
            false => it.run("gluEndCurve", Nurbs::end_curve),
        })
    }

    gluEndSurface(object: *mut Object) {
        edit(object, |it, events| match it.is_tessellator {
            true => it.run("gluEndSurface", |nurbs, gl| nurbs.end_surface_into(gl, events)),
            false => it.run("gluEndSurface", Nurbs::end_surface),
        })
    }

    gluNurbsCurve(
        object: *mut Object, knot_count: i32, knots: *const f32, stride: i32, points: *const f32, order: i32, kind: u32
    ) {
        const CALL: &str = "gluNurbsCurve";
        edit(object, |it, _| {
            let knots = numbers(CALL, knots, 1, &[(knot_count, 1)])?;
            let points = |size| numbers(CALL, points, size, &[(knot_count.saturating_sub(order), stride)]);
            if let Some(trim) = Trim::from_raw(kind) {
                let points = points(trim_size(trim))?;
                return it.run(CALL, |nurbs, gl| nurbs.trim_curve(gl, knots, stride, points, order, trim));
            }
            let target: Map1 = parse_enum(CALL, kind)?;
            let points = points(target.size())?;
            it.run(CALL, |nurbs, gl| nurbs.curve(gl, knots, stride, points, order, target))
        })
    }

    gluNurbsSurface(
        object: *mut Object, u_count: i32, u_knots: *const f32, v_count: i32, v_knots: *const f32,
        u_stride: i32, v_stride: i32, points: *const f32, u_order: i32, v_order: i32, kind: u32
    ) {
        const CALL: &str = "gluNurbsSurface";
        edit(object, |it, _| {
            let target: Map2 = parse_enum(CALL, kind)?;
            let knots = [numbers(CALL, u_knots, 1, &[(u_count, 1)])?, numbers(CALL, v_knots, 1, &[(v_count, 1)])?];
            let axes = [(u_count.saturating_sub(u_order), u_stride), (v_count.saturating_sub(v_order), v_stride)];
            let points = numbers(CALL, points, target.size(), &axes)?;
            it.run(CALL, |nurbs, gl| nurbs.surface(gl, knots, [u_stride, v_stride], points, [u_order, v_order], target))
        })
    }

    gluPwlCurve(object: *mut Object, count: i32, points: *const f32, stride: i32, kind: u32) {
        edit(object, |it, _| {
            let trim = parse_enum("gluPwlCurve", kind)?;
            let points = numbers("gluPwlCurve", points, trim_size(trim), &[(count, stride)])?;
            it.run("gluPwlCurve", |nurbs, gl| nurbs.pwl_curve(gl, points, stride, trim))
        })
    }
}
