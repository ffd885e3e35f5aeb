//! NURBS curves and surfaces: GLU's calls, and the order that they must come in.
//!
//! A shape is [split](pieces) into Bézier pieces, [sampled](sampling) on a grid, [cut](cells) by its
//! [trim loops](trim), and [handed](output) to GL's evaluators.

mod cells;
mod net;
mod output;
mod pieces;
mod plan;
mod properties;
mod sampling;
mod trim;

use glam::Vec4;
use net::Axis;
pub use output::NurbsCallbacks;
use pieces::Value;
use plan::{Description, Plan};
pub use properties::{DisplayMode, NurbsProperties, SamplingMatrices, SamplingMethod};
pub use trim::Trim;

use super::error::{Outcome, report, require};
use crate::{gl::Gl, math::curve::Spline, types::*};

/// The innermost begin that has not met its end.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Open {
    #[default]
    Nothing,
    Curve,
    Surface,
    Trim,
}

/// Draws NURBS curves and surfaces.
///
/// Between a begin and its end come a map for the positions, at most one each for normals, colours and texture
/// coordinates, and a surface's trim loops. A map outside them is drawn at once. After a mistake, the rest of
/// the shape is passed over. Drawing replaces GL's maps of the same targets, and changes no other state.
///
/// ```
/// use glclassic::{cg::curve::Spline, prelude::*};
///
/// fn circle(gl: &mut Gl) {
///     let (mut nurbs, circle) = (glu::Nurbs::default(), Spline::circle());
///     nurbs.properties.sampling_tolerance = 5.0;
///     nurbs.begin_curve(gl);
///     nurbs.curve(gl, circle.knots().values(), 4, circle.points(), 3, Map1::Vertex4);
///     nurbs.end_curve(gl);
/// }
/// ```
#[derive(Clone, Debug, Default)]
#[doc(alias = "gluNewNurbsRenderer")]
pub struct Nurbs {
    /// How finely it samples, and what it shows.
    pub properties: NurbsProperties,
    open: Open,
    shape: Description,
    has_failed: bool,
}

impl Nurbs {
    /// Starts a curve.
    #[doc(alias = "gluBeginCurve")]
    #[track_caller]
    pub fn begin_curve(&mut self, gl: &mut Gl) {
        report(gl, "gluBeginCurve", self.begin(Open::Curve));
    }

    /// Gives the curve a map with `knots.len() − order` control points, whose starts lie `stride` numbers apart.
    #[doc(alias = "gluNurbsCurve")]
    #[track_caller]
    pub fn curve<'a>(
        &mut self,
        gl: &mut Gl,
        knots: &[f32],
        stride: i32,
        points: impl Into<Data<'a, f32>>,
        order: i32,
        target: Map1,
    ) {
        let axes = Axis::new(&format!("for {target}"), knots, stride, order, target.size());
        let axes = axes.map(|u| [u, Axis::one_row()]);
        let outcome = self.add_map(gl, Open::Curve, Map2::ALL[target.index()], axes, &points.into());
        self.report_first(gl, "gluNurbsCurve", outcome);
    }

    /// Draws the curve.
    #[doc(alias = "gluEndCurve")]
    #[track_caller]
    pub fn end_curve(&mut self, gl: &mut Gl) {
        let outcome = self.end(gl, Open::Curve, None);
        report(gl, "gluEndCurve", outcome);
    }

    /// Ends the curve, and gives its vertices to the callbacks. GL gives only the view, and takes the errors.
    #[track_caller]
    pub fn end_curve_into(&mut self, gl: &mut Gl, callbacks: &mut dyn NurbsCallbacks) {
        let outcome = self.end(gl, Open::Curve, Some(callbacks));
        report(gl, "gluEndCurve", outcome);
    }

    /// Starts a surface.
    #[doc(alias = "gluBeginSurface")]
    #[track_caller]
    pub fn begin_surface(&mut self, gl: &mut Gl) {
        report(gl, "gluBeginSurface", self.begin(Open::Surface));
    }

    /// Gives the surface a map. Each pair is for u and for v, and means what it does for a [curve](Self::curve).
    #[doc(alias = "gluNurbsSurface")]
    #[track_caller]
    pub fn surface<'a>(
        &mut self,
        gl: &mut Gl,
        knots: [&[f32]; 2],
        strides: [i32; 2],
        points: impl Into<Data<'a, f32>>,
        orders: [i32; 2],
        target: Map2,
    ) {
        let [u, v] = [(0, 'u'), (1, 'v')].map(|(axis, name)| {
            let place = format!("for {target} along {name}");
            Axis::new(&place, knots[axis], strides[axis], orders[axis], target.size())
        });
        let outcome = self.add_map(gl, Open::Surface, target, u.and_then(|u| Ok([u, v?])), &points.into());
        self.report_first(gl, "gluNurbsSurface", outcome);
    }

    /// Draws the surface. Its front is the side of ∂/∂u × ∂/∂v, where `GL_AUTO_NORMAL` points.
    #[doc(alias = "gluEndSurface")]
    #[track_caller]
    pub fn end_surface(&mut self, gl: &mut Gl) {
        let outcome = self.end(gl, Open::Surface, None);
        report(gl, "gluEndSurface", outcome);
    }

    /// Ends the surface, and gives its vertices to the callbacks. GL gives only the view, and takes the errors.
    #[track_caller]
    pub fn end_surface_into(&mut self, gl: &mut Gl, callbacks: &mut dyn NurbsCallbacks) {
        let outcome = self.end(gl, Open::Surface, Some(callbacks));
        report(gl, "gluEndSurface", outcome);
    }

    /// Starts a closed loop of curves in the surface's parameters. What lies to the left of the loops is kept,
    /// so a hole runs clockwise, inside a loop that runs anticlockwise.
    #[doc(alias = "gluBeginTrim")]
    #[track_caller]
    pub fn begin_trim(&mut self, gl: &mut Gl) {
        let outcome = self.begin_loop();
        self.report_first(gl, "gluBeginTrim", outcome);
    }

    /// Adds a NURBS curve to the loop.
    #[doc(alias = "GLU_MAP1_TRIM_2", alias = "GLU_MAP1_TRIM_3")]
    #[track_caller]
    pub fn trim_curve<'a>(
        &mut self,
        gl: &mut Gl,
        knots: &[f32],
        stride: i32,
        points: impl Into<Data<'a, f32>>,
        order: i32,
        kind: Trim,
    ) {
        let outcome = self.add_trim_curve(knots, stride, &points.into(), order, kind);
        self.report_first(gl, "gluNurbsCurve", outcome);
    }

    /// Adds straight lines through two or more points to the loop.
    #[doc(alias = "gluPwlCurve")]
    #[track_caller]
    pub fn pwl_curve<'a>(&mut self, gl: &mut Gl, points: impl Into<Data<'a, f32>>, stride: i32, kind: Trim) {
        let outcome = self.add_lines(&points.into(), stride, kind);
        self.report_first(gl, "gluPwlCurve", outcome);
    }

    /// Ends the loop.
    #[doc(alias = "gluEndTrim")]
    #[track_caller]
    pub fn end_trim(&mut self, gl: &mut Gl) {
        let outcome = self.end_loop();
        self.report_first(gl, "gluEndTrim", outcome);
    }
}

impl Nurbs {
    /// Reports a shape's first mistake. The others would only follow from it.
    #[track_caller]
    fn report_first(&mut self, gl: &mut Gl, call: &str, outcome: Outcome) {
        if !self.has_failed {
            self.has_failed = outcome.is_err() && self.open != Open::Nothing;
            report(gl, call, outcome);
        }
    }

    /// A shape that was left open is dropped, so that one mistake does not spoil all that follow.
    fn begin(&mut self, kind: Open) -> Outcome {
        let before = std::mem::replace(&mut self.open, kind);
        (self.shape, self.has_failed) =
            (Description { is_curve: kind == Open::Curve, ..Default::default() }, false);
        expect_no_other(before, Open::Nothing)
    }

    fn add_map(
        &mut self,
        gl: &mut Gl,
        kind: Open,
        target: Map2,
        axes: Outcome<[Axis; 2]>,
        numbers: &[f32],
    ) -> Outcome {
        require!(
            self.open != Open::Trim || kind != Open::Curve,
            NotATrimCurve,
            "a curve in space cannot be part of a trim loop",
            "Give it in the surface's parameters, as GLU_MAP1_TRIM_2 or GLU_MAP1_TRIM_3",
        );
        expect_no_other(self.open, kind)?;
        let map = net::read(axes?, numbers, target.size())?;
        let alone = self.open == Open::Nothing;
        if alone {
            self.begin(kind)?;
        }
        self.shape.maps.retain(|&(other, _)| Value::of(other) != Value::of(target));
        self.shape.maps.push((target, map));
        if alone { self.end(gl, kind, None) } else { Ok(()) }
    }

    fn end(&mut self, gl: &mut Gl, kind: Open, callbacks: Option<&mut dyn NurbsCallbacks>) -> Outcome {
        let Self { properties, open, shape, has_failed } =
            std::mem::replace(self, Self { properties: self.properties, ..Self::default() });
        if has_failed {
            return Ok(());
        }
        require!(
            open == kind || kind != Open::Curve,
            CurveNotBegun,
            "no curve has begun",
            "Call gluBeginCurve first"
        );
        require!(open != Open::Trim, TrimOpenAtEnd, "a trim loop has not ended", "Call gluEndTrim first");
        require!(open == kind, SurfaceNotBegun, "no surface has begun", "Call gluBeginSurface first");
        let view = properties.sampling_matrices.unwrap_or_else(|| SamplingMatrices::current(gl));
        let plan = Plan::new(shape, properties, view)?;
        match callbacks {
            Some(callbacks) => plan.call(callbacks),
            None => plan.draw(gl),
        }
        Ok(())
    }

    fn begin_loop(&mut self) -> Outcome {
        require!(
            self.open != Open::Trim,
            TrimNotEnded,
            "another trim loop has not ended",
            "Call gluEndTrim first"
        );
        require!(
            self.open == Open::Surface,
            TrimOutsideSurface,
            "no surface has begun",
            "Call gluBeginSurface first"
        );
        self.open = Open::Trim;
        self.shape.loops.push(Vec::new());
        Ok(())
    }

    fn add_trim_curve(
        &mut self,
        knots: &[f32],
        stride: i32,
        numbers: &[f32],
        order: i32,
        kind: Trim,
    ) -> Outcome {
        require!(
            self.open == Open::Trim,
            CurveOutsideTrim,
            "no trim loop has begun",
            "Call gluBeginTrim first"
        );
        let number = self.shape.loops.len() - 1;
        let axis = Axis::new(&format!("in trim loop {number}"), knots, stride, order, kind.size())?;
        let net = net::read([axis, Axis::one_row()], numbers, kind.size())?;
        let points = Vec::from_iter(net.points().iter().map(|&point: &Vec4| kind.homogeneous(point)));
        let [knots, _] = net.knots();
        self.shape.loops[number].push(Spline::new(knots.clone(), points).bezier_pieces(&knots.breaks()));
        Ok(())
    }

    /// Adds straight lines to the trim loop, as a spline of order 2.
    fn add_lines(&mut self, numbers: &[f32], stride: i32, kind: Trim) -> Outcome {
        require!(
            self.open == Open::Trim,
            PwlOutsideTrim,
            "no trim loop has begun",
            "Call gluBeginTrim first"
        );
        let place = format!("in trim loop {}", self.shape.loops.len() - 1);
        let count = numbers.len().div_ceil(net::checked_stride(&place, stride, kind.size())?);
        require!(count >= 2, InvalidTrim, "{place}, lines cannot join {count} points", "Pass two or more");
        let knots = Vec::from_iter((0..count + 2).map(|index| index as f32));
        self.add_trim_curve(&knots, stride, numbers, 2, kind)
    }

    fn end_loop(&mut self) -> Outcome {
        require!(self.open == Open::Trim, TrimNotBegun, "no trim loop has begun", "Call gluBeginTrim first");
        self.open = Open::Surface;
        let number = self.shape.loops.len() - 1;
        require!(
            !self.shape.loops[number].is_empty(),
            InvalidTrim,
            "trim loop {number} has no curve",
            "Give it some between gluBeginTrim and gluEndTrim",
        );
        Ok(())
    }
}

/// Refuses the call if a curve or a surface is open, unless that is the `allowed` one.
fn expect_no_other(open: Open, allowed: Open) -> Outcome {
    if open != allowed {
        require!(open != Open::Curve, CurveNotEnded, "a curve has not ended", "Call gluEndCurve first");
        require!(
            open == Open::Nothing,
            SurfaceNotEnded,
            "a surface or its trim loop has not ended",
            "End that first"
        );
    }
    Ok(())
}
