//! How finely a NURBS is sampled, and how it is shown.

use glam::Mat4;

use crate::{
    gl::Gl,
    glu::error::{Outcome, require},
    types::{MatrixMode, consts},
};

glu_enum! {
    /// What limits the size of the polygons: the length of their edges or their distance from the true shape,
    /// in pixels or in object space; or a step in the parameters.
    SamplingMethod {
        PathLength = PATH_LENGTH(100215), ParametricError = PARAMETRIC_ERROR(100216),
        DomainDistance = DOMAIN_DISTANCE(100217), ObjectPathLength = OBJECT_PATH_LENGTH(100209),
        ObjectParametricError = OBJECT_PARAMETRIC_ERROR(100208),
    }

    /// How a surface is shown: filled, as its polygons' edges, or as its Bézier patches' edges and trim loops.
    DisplayMode {
        Fill = FILL(100012), OutlinePolygon = OUTLINE_POLYGON(100240), OutlinePatch = OUTLINE_PATCH(100241),
    }
}

/// The view that a NURBS is sampled and culled for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SamplingMatrices {
    /// From object space to eye space.
    pub modelview: Mat4,
    /// From eye space to clip space.
    pub projection: Mat4,
    /// X, y, width and height, in pixels.
    pub viewport: [i32; 4],
}

impl SamplingMatrices {
    /// Those that are in force.
    pub fn current(gl: &mut Gl) -> Self {
        Self {
            modelview: gl.matrix(MatrixMode::Modelview),
            projection: gl.matrix(MatrixMode::Projection),
            viewport: gl.get(consts::VIEWPORT).vec4().as_ivec4().to_array(),
        }
    }
}

/// The settings of a [`Nurbs`](super::Nurbs). They are read when a curve or a surface ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[doc(alias = "gluNurbsProperty", alias = "gluGetNurbsProperty")]
pub struct NurbsProperties {
    /// By path length at first.
    pub sampling_method: SamplingMethod,
    /// The longest edge, for the two methods of path length: 50 at first.
    pub sampling_tolerance: f32,
    /// The greatest distance from the true shape, for the two methods of parametric error: 0.5 at first.
    pub parametric_tolerance: f32,
    /// The samples in each unit of u and of v, for the method of domain distance: 100 at first.
    #[doc(alias = "GLU_U_STEP", alias = "GLU_V_STEP")]
    pub steps: [f32; 2],
    /// Filled at first.
    pub display_mode: DisplayMode,
    /// Whether Bézier pieces whose control points lie outside the view are left out. At first they are not.
    pub culling: bool,
    /// Without these, as at first, GL's own are used. A display list keeps the sampling it was compiled with.
    #[doc(alias = "gluLoadSamplingMatrices", alias = "GLU_AUTO_LOAD_MATRIX")]
    pub sampling_matrices: Option<SamplingMatrices>,
}

impl Default for NurbsProperties {
    fn default() -> Self {
        Self {
            sampling_method: SamplingMethod::PathLength,
            sampling_tolerance: 50.0,
            parametric_tolerance: 0.5,
            steps: [100.0; 2],
            display_mode: DisplayMode::Fill,
            culling: false,
            sampling_matrices: None,
        }
    }
}

impl NurbsProperties {
    pub(super) fn check(&self) -> Outcome {
        for (name, value) in [
            ("GLU_SAMPLING_TOLERANCE", self.sampling_tolerance),
            ("GLU_PARAMETRIC_TOLERANCE", self.parametric_tolerance),
            ("GLU_U_STEP", self.steps[0]),
            ("GLU_V_STEP", self.steps[1]),
        ] {
            require!(value > 0.0, InvalidProperty, "{name} is {value}", "Set it above 0");
        }
        Ok(())
    }
}
