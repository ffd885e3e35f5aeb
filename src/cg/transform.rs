//! Affine transformations, and rotations built from rotations about x, y and z. Angles are in degrees.

use glam::{Mat2, Mat3, Mat4, Vec2, Vec3, vec2};

/// An elementary transformation of the xy plane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// Adds a vector.
    Translate(Vec2),
    /// Multiplies x and y by a factor each.
    Scale(Vec2),
    /// Turns anticlockwise about the origin.
    Rotate(f32),
    /// With the factors (a, b), takes (x, y) to (x + ay, y + bx).
    Shear(Vec2),
    /// Mirrors in the line through the origin that makes this angle with x.
    Reflect(f32),
}

impl Step {
    /// Its matrix, which leaves z alone.
    pub fn matrix(self) -> Mat4 {
        let direction = |degrees: f32| Vec2::from_angle(degrees.to_radians());
        // A matrix's columns are what becomes of the axes.
        let (x, y) = match self {
            Self::Translate(by) => return Mat4::from_translation(by.extend(0.0)),
            Self::Scale(by) => (Vec2::X * by, Vec2::Y * by),
            Self::Rotate(angle) => (direction(angle), direction(angle).perp()),
            Self::Shear(by) => (vec2(1.0, by.y), vec2(by.x, 1.0)),
            Self::Reflect(angle) => (direction(2.0 * angle), -direction(2.0 * angle).perp()),
        };
        Mat4::from_mat3(Mat3::from_mat2(Mat2::from_cols(x, y)))
    }
}

/// The matrix that GL holds after these calls about a pivot p: T(p) M₁ M₂ … Mₙ T(−p). The last step stands
/// next to the vertex, and so acts first.
pub fn compose(steps: &[Step], pivot: Vec2) -> Mat4 {
    let product: Mat4 = steps.iter().map(|step| step.matrix()).product();
    Step::Translate(pivot).matrix() * product * Step::Translate(-pivot).matrix()
}

/// A rigid motion in space: one `glTranslate` or `glRotate`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    /// Adds a vector.
    Translate(Vec3),
    /// Turns by an angle about a unit vector, anticlockwise as seen from its tip.
    Rotate(f32, Vec3),
}

impl Motion {
    /// A fraction of this motion. The fraction −1 undoes it.
    pub fn part(self, fraction: f32) -> Self {
        match self {
            Self::Translate(by) => Self::Translate(fraction * by),
            Self::Rotate(angle, axis) => Self::Rotate(fraction * angle, axis),
        }
    }

    /// Its matrix.
    pub fn matrix(self) -> Mat4 {
        match self {
            Self::Translate(by) => Mat4::from_translation(by),
            Self::Rotate(angle, axis) => Mat4::from_axis_angle(axis, angle.to_radians()),
        }
    }
}

/// Unfolds a rotation about the line from `p` to `q` into seven motions, in the order in which they act.
///
/// Three move `p` to the origin, turn the line about x into the xz plane, and turn it about y onto z. The
/// fourth is the rotation itself, about z, and the rest undo the first three. Equal points give no line.
pub fn unfold_rotation(p: Vec3, q: Vec3, angle: f32) -> Option<[Motion; 7]> {
    let Vec3 { x, y, z } = (q - p).try_normalize()?;
    let home = Motion::Translate(-p);
    let level = Motion::Rotate(y.atan2(z).to_degrees(), Vec3::X);
    let align = Motion::Rotate((-x).atan2(y.hypot(z)).to_degrees(), Vec3::Y);
    let turn = Motion::Rotate(angle, Vec3::Z);
    Some([home, level, align, turn, align.part(-1.0), level.part(-1.0), home.part(-1.0)])
}

/// An orientation as three nested gimbals.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EulerAngles {
    /// The outer gimbal's angle, about y.
    pub yaw: f32,
    /// The middle one's, about x.
    pub pitch: f32,
    /// The inner one's, about z.
    pub roll: f32,
}

impl EulerAngles {
    /// Ry(yaw) Rx(pitch) Rz(roll).
    pub fn matrix(self) -> Mat4 {
        let turns = [(self.yaw, Vec3::Y), (self.pitch, Vec3::X), (self.roll, Vec3::Z)];
        turns.into_iter().map(|(angle, axis)| Motion::Rotate(angle, axis).matrix()).product()
    }

    /// The axes of yaw, pitch and roll in the world. Each is carried by the gimbals outside it.
    pub fn axes(self) -> [Vec3; 3] {
        let middle = Self { roll: 0.0, ..self }.matrix();
        [Vec3::Y, middle.x_axis.truncate(), middle.z_axis.truncate()]
    }

    /// The volume that the three [axes](Self::axes) span, |cos pitch|. At 0 the gimbals are locked: yaw and
    /// roll turn about one line, and no small change of the angles turns about the missing direction.
    pub fn freedom(self) -> f32 {
        let [yaw, pitch, roll] = self.axes();
        yaw.cross(pitch).dot(roll).abs()
    }
}

#[cfg(test)]
mod tests {
    use glam::vec3;

    use super::*;

    #[track_caller]
    fn assert_takes(steps: &[Step], pivot: Vec2, from: [f32; 2], to: [f32; 2]) {
        let moved = compose(steps, pivot).transform_point3(Vec2::from(from).extend(0.0));
        assert!(moved.distance(Vec2::from(to).extend(0.0)) < 1e-5, "{steps:?} gave {moved}");
    }

    #[test]
    fn steps_match_closed_forms() {
        assert_takes(&[Step::Scale(vec2(2.0, -1.0))], Vec2::ZERO, [2.0, 3.0], [4.0, -3.0]);
        assert_takes(&[Step::Shear(vec2(0.5, 2.0))], Vec2::ZERO, [2.0, 3.0], [3.5, 7.0]);
        assert_takes(&[Step::Reflect(45.0)], Vec2::ZERO, [2.0, 3.0], [3.0, 2.0]);
        assert_takes(&[Step::Rotate(90.0)], Vec2::ONE, [2.0, 3.0], [-1.0, 2.0]);
    }

    #[test]
    fn the_last_step_acts_first_and_vectors_ignore_translation() {
        let (shift, turn) = (Step::Translate(vec2(3.0, 0.0)), Step::Rotate(90.0));
        assert_takes(&[shift, turn], Vec2::ZERO, [1.0, 0.0], [3.0, 1.0]);
        assert_takes(&[turn, shift], Vec2::ZERO, [1.0, 0.0], [0.0, 4.0]);
        assert!(compose(&[shift, turn], Vec2::ONE).transform_vector3(Vec3::X).distance(Vec3::Y) < 1e-6);
    }

    #[test]
    fn three_motions_lay_the_axis_on_z() {
        let (p, q) = (vec3(1.0, 2.0, 3.0), vec3(-1.0, 5.0, -3.0));
        let motions = unfold_rotation(p, q, 50.0).unwrap();
        let moved =
            |point| motions[..3].iter().fold(point, |at, motion| motion.matrix().transform_point3(at));
        assert!(moved(p).length() < 1e-5 && moved(q).distance(7.0 * Vec3::Z) < 1e-5);
        assert_eq!(unfold_rotation(p, p, 50.0), None);
    }

    #[test]
    fn locked_gimbals_trade_yaw_for_roll() {
        let trades = |pitch| {
            let [first, second] =
                [(10.0, 30.0), (50.0, 70.0)].map(|(yaw, roll)| EulerAngles { yaw, pitch, roll });
            assert!((first.freedom() - pitch.to_radians().cos()).abs() < 1e-6);
            first.matrix().abs_diff_eq(second.matrix(), 1e-6)
        };
        assert_eq!([0.0, 60.0, 89.0, 90.0].map(trades), [false, false, false, true]);
    }
}
