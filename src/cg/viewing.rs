//! The way from a model to the window: camera frames, view volumes and viewports.

use glam::{Mat4, Vec2, Vec3, Vec4, vec2};

/// An upright rectangle: a window on the world, or a viewport. Swapping its bounds mirrors the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// Left and bottom.
    pub from: Vec2,
    /// Right and top.
    pub to: Vec2,
}

impl Rect {
    /// The rectangle that reaches `half` each way from its centre.
    pub fn around(center: Vec2, half: Vec2) -> Self {
        Self { from: center - half, to: center + half }
    }

    /// Its width and height, which are negative where it mirrors.
    pub fn size(self) -> Vec2 {
        self.to - self.from
    }

    /// Its width divided by its height, without a sign.
    pub fn aspect(self) -> f32 {
        (self.size().x / self.size().y).abs()
    }

    /// Bottom left, bottom right, top right and top left.
    pub fn corners(self) -> [Vec2; 4] {
        [self.from, vec2(self.to.x, self.from.y), self.to, vec2(self.from.x, self.to.y)]
    }

    /// The window-to-viewport mapping: the point that lies in `other` as `point` lies in this rectangle.
    pub fn map_to(self, other: Self, point: Vec2) -> Vec2 {
        other.from + (point - self.from) * other.size() / self.size()
    }

    /// This rectangle, made wider or taller about its centre until it has an aspect ratio. A window that has
    /// its viewport's ratio keeps circles round.
    pub fn grown_to(self, aspect: f32) -> Self {
        let stretch = aspect / self.aspect();
        Self::around(
            self.from.midpoint(self.to),
            self.size() / 2.0 * vec2(stretch, stretch.recip()).max(Vec2::ONE),
        )
    }
}

/// The matrix from eye space to the world, whose inverse `gluLookAt` makes.
///
/// Its columns are the camera's right vector u = view × up, its true up v, its backward vector n, and the
/// eye. There is none if the view has no direction, or `up` lies along it.
pub fn camera_frame(eye: Vec3, target: Vec3, up: Vec3) -> Option<Mat4> {
    let view = (target - eye).try_normalize()?;
    let u = view.cross(up).try_normalize()?;
    Some(Mat4::from_cols(u.extend(0.0), u.cross(view).extend(0.0), (-view).extend(0.0), eye.extend(1.0)))
}

/// How projectors run.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Projection {
    /// Along z.
    Orthographic,
    /// Parallel, but slanted.
    Oblique {
        /// How far a unit of depth moves a point in the picture: by 1 in a cavalier projection, and by ½ in
        /// a cabinet one.
        slant: Vec2,
        /// How far in front of the eye the window lies. Points in that plane do not move.
        distance: f32,
    },
    /// Through the eye, and through the window on the near plane.
    Perspective,
}

impl Projection {
    /// The shear that turns oblique projectors onto z, to be called after `glOrtho`. For the other
    /// projections it is the identity.
    pub fn shear(self) -> Mat4 {
        let Self::Oblique { slant, distance } = self else { return Mat4::IDENTITY };
        let slant = slant.extend(0.0).extend(0.0);
        Mat4::from_cols(Vec4::X, Vec4::Y, Vec4::Z - slant, Vec4::W - distance * slant)
    }
}

/// The part of eye space that a camera sees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ViewVolume {
    /// How projectors run.
    pub projection: Projection,
    /// Left, right, bottom and top. It need not be centred on the z axis.
    pub window: Rect,
    /// The distance to the near plane, along −z.
    pub near: f32,
    /// The distance to the far plane.
    pub far: f32,
}

impl ViewVolume {
    /// The projection matrix, which with the division by w takes the volume to the cube from −1 to 1.
    ///
    /// It first makes the volume a box, by a shear or by squeezing the frustum, and then moves and scales it.
    pub fn matrix(&self) -> Mat4 {
        let Self { window, near, far, .. } = *self;
        let to_box = match self.projection {
            // The near plane stays as it is, and the far plane shrinks to its size.
            Projection::Perspective => Mat4::from_cols(
                near * Vec4::X,
                near * Vec4::Y,
                (near + far) * Vec4::Z - Vec4::W,
                near * far * Vec4::Z,
            ),
            parallel => parallel.shear(),
        };
        let (from, to) = (window.from.extend(-near), window.to.extend(-far));
        Mat4::from_scale(2.0 / (to - from)) * Mat4::from_translation(-from.midpoint(to)) * to_box
    }

    /// The corners of the near face and of the far face in eye space, in the order of [`Rect::corners`].
    pub fn corners(&self) -> [[Vec3; 4]; 2] {
        let corner = |at: Vec2, depth: f32| match self.projection {
            Projection::Orthographic => at,
            Projection::Oblique { slant, distance } => at - slant * (depth - distance),
            Projection::Perspective => at * depth / self.near,
        };
        [self.near, self.far].map(|depth| self.window.corners().map(|at| corner(at, depth).extend(-depth)))
    }

    /// The six planes −w ≤ x, y, z ≤ w as equations in eye space, positive inside.
    pub fn planes(&self) -> [Vec4; 6] {
        let [x, y, z, w] = [0, 1, 2, 3].map(|row| self.matrix().row(row));
        [w + x, w - x, w + y, w - y, w + z, w - z]
    }
}

/// The matrix from normalised device coordinates to a viewport's pixels, with depths from 0 to 1.
pub fn viewport_matrix(viewport: Rect) -> Mat4 {
    Mat4::from_translation(viewport.from.midpoint(viewport.to).extend(0.5))
        * Mat4::from_scale(viewport.size().extend(1.0) / 2.0)
}

/// A vertex's coordinates in object, world, eye, clip, normalised device and window space.
///
/// In the last two, w is 1. A vertex in the eye's own plane has w = 0 in clip space, and then they are not
/// finite.
pub fn trace(vertex: Vec3, model: Mat4, view: Mat4, projection: Mat4, viewport: Rect) -> [Vec4; 6] {
    let object = vertex.extend(1.0);
    let world = model * object;
    let eye = view * world;
    let clip = projection * eye;
    let device = clip / clip.w;
    [object, world, eye, clip, device, viewport_matrix(viewport) * device]
}

#[cfg(test)]
mod tests {
    use glam::{vec3, vec4};

    use super::*;

    const WINDOW: Rect = Rect { from: vec2(-1.0, 0.5), to: vec2(3.0, 2.5) };
    const OBLIQUE: Projection = Projection::Oblique { slant: vec2(0.5, 0.25), distance: 4.0 };

    #[test]
    fn corners_map_to_corners_even_when_mirrored() {
        let viewport = Rect { from: vec2(10.0, 300.0), to: vec2(110.0, 20.0) };
        assert_eq!(WINDOW.corners().map(|corner| WINDOW.map_to(viewport, corner)), viewport.corners());
    }

    #[test]
    fn a_window_grows_along_one_axis() {
        assert_eq!(WINDOW.grown_to(4.0), Rect { from: vec2(-3.0, 0.5), to: vec2(5.0, 2.5) });
        assert_eq!(WINDOW.grown_to(1.0), Rect { from: vec2(-1.0, -0.5), to: vec2(3.0, 3.5) });
    }

    #[test]
    fn a_camera_on_x_has_minus_z_to_its_right() {
        let frame = camera_frame(5.0 * Vec3::X, Vec3::ZERO, vec3(1.0, 2.0, 0.0));
        assert_eq!(frame, Some(Mat4::from_cols(Vec4::NEG_Z, Vec4::Y, Vec4::X, vec4(5.0, 0.0, 0.0, 1.0))));
        assert_eq!(camera_frame(Vec3::Y, Vec3::ZERO, Vec3::Y), None);
        assert_eq!(camera_frame(Vec3::X, Vec3::X, Vec3::Y), None);
    }

    #[test]
    fn every_volume_becomes_the_cube_with_near_at_minus_one() {
        for projection in [Projection::Orthographic, OBLIQUE, Projection::Perspective] {
            let volume = ViewVolume { projection, window: WINDOW, near: 2.0, far: 7.0 };
            for (face, depth) in volume.corners().into_iter().zip([-1.0, 1.0]) {
                for (corner, expected) in face.into_iter().zip(Rect::around(Vec2::ZERO, Vec2::ONE).corners())
                {
                    let device = volume.matrix().project_point3(corner);
                    assert!(device.distance(expected.extend(depth)) < 1e-5, "{projection:?}: {device}");
                    let heights = volume.planes().map(|plane| plane.dot(corner.extend(1.0)));
                    assert_eq!(heights.iter().filter(|height| height.abs() < 1e-4).count(), 3);
                    assert_eq!(heights.iter().filter(|&&height| height > 1.0).count(), 3);
                }
            }
        }
    }

    #[test]
    fn an_oblique_projection_moves_points_by_their_depth() {
        assert_eq!(OBLIQUE.shear().transform_point3(vec3(1.0, 1.0, -4.0)), vec3(1.0, 1.0, -4.0));
        assert_eq!(OBLIQUE.shear().transform_point3(vec3(1.0, 1.0, -6.0)), vec3(2.0, 1.5, -6.0));
    }

    #[test]
    fn a_vertex_passes_through_six_spaces() {
        let window = Rect::around(Vec2::ZERO, Vec2::ONE);
        let projection =
            ViewVolume { projection: Projection::Perspective, window, near: 1.0, far: 3.0 }.matrix();
        let (model, view) = (Mat4::from_scale(Vec3::splat(2.0)), Mat4::from_translation(-2.0 * Vec3::Z));
        let viewport = Rect { from: vec2(10.0, 20.0), to: vec2(410.0, 320.0) };
        let expected = [
            vec4(0.5, -0.5, 0.0, 1.0),
            vec4(1.0, -1.0, 0.0, 1.0),
            vec4(1.0, -1.0, -2.0, 1.0),
            vec4(1.0, -1.0, 1.0, 2.0),
            vec4(0.5, -0.5, 0.5, 1.0),
            vec4(310.0, 95.0, 0.75, 1.0),
        ];
        assert_eq!(trace(vec3(0.5, -0.5, 0.0), model, view, projection, viewport), expected);
    }
}
