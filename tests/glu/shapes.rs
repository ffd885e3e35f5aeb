//! NURBS as raw arguments, for our GLU and for the system's.

use fastrand::Rng;
use glclassic::{
    cg::{
        curve::{Knots, Spline, weighted},
        surface::SplineSurface,
    },
    glu::{Nurbs, NurbsCallbacks, NurbsProperties, Trim},
    prelude::*,
};

use crate::system::*;

const ERROR: u32 = 100_103;
const PARAMETRIC_TOLERANCE: u32 = 100_202;
const SAMPLING_TOLERANCE: u32 = 100_203;
const DISPLAY_MODE: u32 = 100_204;
const SAMPLING_METHOD: u32 = 100_205;
const U_STEP: u32 = 100_206;
const V_STEP: u32 = 100_207;

/// One call of GLU.
#[derive(Clone, Debug)]
pub enum Call {
    BeginCurve,
    EndCurve,
    BeginSurface,
    EndSurface,
    BeginTrim,
    EndTrim,
    Curve { knots: Vec<f32>, points: Vec<Vec4>, order: i32, target: Map1 },
    Surface(SplineSurface<Vec4>, Map2),
    TrimCurve(Spline<Vec3>),
    Lines(Vec<Vec2>),
}

/// What callbacks were given, with strips taken apart.
#[derive(Default)]
pub struct Collected {
    pub triangles: Vec<[Vec3; 3]>,
    pub lines: Vec<[Vec3; 2]>,
    pub normals: Vec<(Vec3, Vec3)>,
    pub colors: Vec<Vec4>,
    normal: Vec3,
    open: Option<(Primitive, Vec<Vec3>)>,
}

impl NurbsCallbacks for Collected {
    fn begin(&mut self, mode: Primitive) {
        assert!(self.open.replace((mode, Vec::new())).is_none());
    }

    fn normal(&mut self, normal: Vec3) {
        self.normal = normal;
    }

    fn color(&mut self, color: Vec4) {
        self.colors.push(color);
    }

    fn vertex(&mut self, position: Vec3) {
        self.open.as_mut().unwrap().1.push(position);
        self.normals.push((position, self.normal));
    }

    fn end(&mut self) {
        let (mode, at) = self.open.take().unwrap();
        match mode {
            Primitive::Triangles => self.triangles.extend(at.as_chunks().0),
            Primitive::QuadStrip => {
                let halves = |quad: &[Vec3]| [[quad[0], quad[1], quad[3]], [quad[0], quad[3], quad[2]]];
                self.triangles.extend(at.windows(4).step_by(2).flat_map(halves));
            }
            Primitive::Lines => self.lines.extend(at.as_chunks().0),
            Primitive::LineStrip => self.lines.extend(at.array_windows()),
            Primitive::LineLoop => {
                self.lines.extend((0..at.len()).map(|from| [at[from], at[(from + 1) % at.len()]]))
            }
            other => panic!("{other} is not expected"),
        }
    }
}

fn strides_and_orders(net: &SplineSurface<Vec4>) -> [[i32; 2]; 2] {
    [[4, 4 * net.knots()[0].point_count() as i32], net.knots().each_ref().map(|knots| knots.order() as i32)]
}

pub fn run(gl: &mut Gl, properties: NurbsProperties, calls: &[Call], mut callbacks: Option<&mut Collected>) {
    let mut nurbs = Nurbs::default();
    nurbs.properties = properties;
    for call in calls {
        match (call, &mut callbacks) {
            (Call::BeginCurve, _) => nurbs.begin_curve(gl),
            (Call::EndCurve, None) => nurbs.end_curve(gl),
            (Call::EndCurve, Some(callbacks)) => nurbs.end_curve_into(gl, *callbacks),
            (Call::BeginSurface, _) => nurbs.begin_surface(gl),
            (Call::EndSurface, None) => nurbs.end_surface(gl),
            (Call::EndSurface, Some(callbacks)) => nurbs.end_surface_into(gl, *callbacks),
            (Call::BeginTrim, _) => nurbs.begin_trim(gl),
            (Call::EndTrim, _) => nurbs.end_trim(gl),
            (Call::Curve { knots, points, order, target }, _) => {
                nurbs.curve(gl, knots, 4, points, *order, *target)
            }
            (Call::Surface(net, target), _) => {
                let [strides, orders] = strides_and_orders(net);
                nurbs.surface(
                    gl,
                    net.knots().each_ref().map(Knots::values),
                    strides,
                    net.points(),
                    orders,
                    *target,
                );
            }
            (Call::TrimCurve(it), _) => {
                nurbs.trim_curve(
                    gl,
                    it.knots().values(),
                    3,
                    it.points(),
                    it.knots().order() as i32,
                    Trim::Rational,
                );
            }
            (Call::Lines(points), _) => nurbs.pwl_curve(gl, points, 2, Trim::Plain),
        }
    }
}

pub fn collect(gl: &mut Gl, properties: NurbsProperties, calls: &[Call]) -> Collected {
    let mut collected = Collected::default();
    run(gl, properties, calls, Some(&mut collected));
    collected
}

/// Makes the calls on the system's GLU, and gives its first error.
pub fn run_system(properties: NurbsProperties, calls: &[Call]) -> Option<u32> {
    let it = system!(gluNewNurbsRenderer() -> Object);
    system!(gluNurbsCallback(it, ERROR, note_error as Object));
    for (name, value) in [
        (SAMPLING_METHOD, properties.sampling_method.raw() as f32),
        (SAMPLING_TOLERANCE, properties.sampling_tolerance),
        (PARAMETRIC_TOLERANCE, properties.parametric_tolerance),
        (U_STEP, properties.steps[0]),
        (V_STEP, properties.steps[1]),
        (DISPLAY_MODE, properties.display_mode.raw() as f32),
    ] {
        system!(gluNurbsProperty(it, name, value));
    }
    for call in calls {
        match call {
            Call::BeginCurve => system!(gluBeginCurve(it)),
            Call::EndCurve => system!(gluEndCurve(it)),
            Call::BeginSurface => system!(gluBeginSurface(it)),
            Call::EndSurface => system!(gluEndSurface(it)),
            Call::BeginTrim => system!(gluBeginTrim(it)),
            Call::EndTrim => system!(gluEndTrim(it)),
            Call::Curve { knots, points, order, target } => {
                system!(gluNurbsCurve(
                    it,
                    knots.len() as i32,
                    knots.as_ptr(),
                    4,
                    points.as_ptr(),
                    *order,
                    target.raw()
                ));
            }
            Call::Surface(net, target) => {
                let ([u, v], [strides, orders]) =
                    (net.knots().each_ref().map(Knots::values), strides_and_orders(net));
                let (us, vs, points) = (u.len() as i32, v.len() as i32, net.points().as_ptr());
                system!(gluNurbsSurface(
                    it,
                    us,
                    u.as_ptr(),
                    vs,
                    v.as_ptr(),
                    strides[0],
                    strides[1],
                    points,
                    orders[0],
                    orders[1],
                    target.raw()
                ));
            }
            Call::TrimCurve(curve) => {
                let (knots, order, points) =
                    (curve.knots().values(), curve.knots().order() as i32, curve.points().as_ptr());
                system!(gluNurbsCurve(
                    it,
                    knots.len() as i32,
                    knots.as_ptr(),
                    3,
                    points,
                    order,
                    Trim::Rational.raw()
                ));
            }
            Call::Lines(points) => {
                system!(gluPwlCurve(it, points.len() as i32, points.as_ptr(), 2, Trim::Plain.raw()))
            }
        }
    }
    system!(gluDeleteNurbsRenderer(it));
    ERRORS.take().first().copied()
}

/// A rational sheet over the unit square, of random orders and knots, that does not overlap itself from above.
pub fn sheet(seed: u64) -> SplineSurface<Vec4> {
    let random = &mut Rng::with_seed(seed);
    let knots = [(); 2].map(|()| {
        let order = random.usize(3..6);
        let even =
            if random.bool() { Knots::uniform(order, order + 2) } else { Knots::clamped(order, order + 3) };
        let bent = even.values().iter().map(|&t| if (0.0..1.0).contains(&t) { t.powf(1.3) } else { t });
        Knots::new(order, Vec::from_iter(bent)).unwrap()
    });
    let [columns, rows] = knots.each_ref().map(Knots::point_count);
    let point = |index: usize| {
        let at = vec2(
            (index % columns) as f32 / (columns - 1) as f32,
            (index / columns) as f32 / (rows - 1) as f32,
        );
        weighted((2.0 * at - 1.0).extend(0.5 * random.f32() - 0.25), 0.7 + random.f32())
    };
    SplineSurface::new(knots, Vec::from_iter((0..columns * rows).map(point)))
}

/// The unit square in the plane z = 0, in pieces of a quarter: a point's position is its parameters.
pub fn flat() -> SplineSurface<Vec4> {
    let points = (0..25).map(|index| vec4((index % 5) as f32 / 4.0, (index / 5) as f32 / 4.0, 0.0, 1.0));
    SplineSurface::new([Knots::clamped(2, 5), Knots::clamped(2, 5)], Vec::from_iter(points))
}

pub fn polygon(corners: &[[f32; 2]]) -> Call {
    Call::Lines(corners.iter().chain(&corners[..1]).map(|&corner| corner.into()).collect())
}

pub fn border() -> Call {
    polygon(&[[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]])
}

/// Clockwise, as a hole is, if the radius is negative.
pub fn circle(center: [f32; 2], radius: f32) -> Call {
    let (unit, scale) = (Spline::circle(), vec2(radius.abs(), radius));
    let points =
        unit.points().iter().map(|at| (vec2(at.x, at.y) * scale + Vec2::from(center) * at.w).extend(at.w));
    Call::TrimCurve(Spline::new(unit.knots().clone(), Vec::from_iter(points)))
}

/// The calls for a surface with one curve in each of its loops.
pub fn trimmed(net: SplineSurface<Vec4>, loops: impl IntoIterator<Item = Call>) -> Vec<Call> {
    let loops = loops.into_iter().flat_map(|curve| [Call::BeginTrim, curve, Call::EndTrim]);
    [Call::BeginSurface, Call::Surface(net, Map2::Vertex4)]
        .into_iter()
        .chain(loops)
        .chain([Call::EndSurface])
        .collect()
}

pub fn curve(spline: &Spline<Vec4>) -> Vec<Call> {
    let (knots, points, order) =
        (spline.knots().values().into(), spline.points().into(), spline.knots().order() as i32);
    vec![Call::BeginCurve, Call::Curve { knots, points, order, target: Map1::Vertex4 }, Call::EndCurve]
}
