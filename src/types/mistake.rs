//! The mistakes that the doctor knows.

/// Something that GL allows, but that a program hardly means. [The doctor](crate::Gl::set_doctor) finds these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mistake {
    /// All that is drawn lies beside the view volume.
    OutsideView,
    /// All that is drawn lies behind the camera.
    BehindCamera,
    /// All that is drawn is nearer than the near plane.
    BeforeNearPlane,
    /// All that is drawn is further than the far plane.
    BeyondFarPlane,
    /// All polygons in view are culled.
    AllCulled,
    /// Nothing is drawn but primitives that lack vertices.
    TooFewVertices,
    /// The viewport has no pixel in the window.
    EmptyViewport,
    /// All that is drawn has the colour of the background.
    SameAsBackground,
    /// The frame is cleared after it is drawn, and before it is shown.
    ClearedAfterDrawing,
    /// The near plane of `gluPerspective` is not in front of the eye, or not before the far one.
    BadNearPlane,
    /// The angle or the aspect of `gluPerspective` leaves no view volume.
    BadFieldOfView,
    /// `gluLookAt` looks at the eye, or along the up vector.
    DegenerateLookAt,
    /// A projection is made or lost because another matrix is current than was meant.
    WrongMatrixMode,
    /// A matrix is multiplied again and again, and never loaded.
    MatrixPilesUp,
    /// A push has no pop.
    UnbalancedPush,
    /// A frame ends between `glBegin` and `glEnd`.
    MissingEnd,
    /// A number is NaN or infinite.
    NotANumber,
    /// The back buffer is never swapped.
    NoSwap,
    /// The front buffer is never flushed.
    NoFlush,
    /// Depths are tested against those of an earlier frame.
    DepthNotCleared,
    /// The depth test is on in a window that did not ask for a depth buffer.
    NoDepthBuffer,
    /// Lit solids are drawn without the depth test.
    DepthTestOff,
    /// Lighting is on, and no light is.
    NoLight,
    /// The lights that are on are black.
    BlackLight,
    /// Lit polygons have no normals of their own.
    NoNormals,
    /// The modelview matrix scales normals.
    ScaledNormals,
    /// Normals are given with another length than 1.
    LongNormals,
    /// A colour is given where lighting takes the material instead.
    ColorIgnored,
    /// A colour is given in the range of another type.
    ColorOutOfRange,
    /// Blending is on with the default factors, which ignore alpha.
    NoBlendFunc,
    /// A texture and its coordinates are there, but texturing is never enabled.
    TextureDisabled,
    /// A texture is drawn without coordinates.
    NoTexCoords,
    /// An image's rows lie otherwise than `GL_UNPACK_ALIGNMENT` says.
    UnpackAlignment,
}
