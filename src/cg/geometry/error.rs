//! The limits, and the reasons for a refusal.

use glam::Vec3;

/// The most triangles in a mesh that is taken or made. A face of n sides counts as n − 2.
pub const MOST_TRIANGLES: usize = 2_000_000;
/// The most points on a subdivided curve.
pub const MOST_CURVE_POINTS: usize = 1_000_000;
/// The most cells along a side of the grid of [`marching_cubes`](super::marching_cubes).
pub const MOST_CELLS: usize = 256;
/// The largest coordinate. Beyond it, the square of a face's area would overflow.
pub const LARGEST_COORDINATE: f32 = 1e9;

/// Why a mesh could not be taken or made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum MeshError {
    #[error("the mesh has no face with three distinct corners")]
    NoFaces,
    #[error("face {face} uses vertex {vertex}, which the mesh does not have")]
    NoSuchVertex { face: usize, vertex: usize },
    #[error(
        "vertex {vertex} is at {position}, but coordinates must be numbers within ±{LARGEST_COORDINATE:e}"
    )]
    BadPosition { vertex: usize, position: Vec3 },
    #[error("that would take more than the limit of {most} {what}")]
    TooMany { what: &'static str, most: usize },
    #[error("solid {solid} has no inside: at {near} it has a hole, or faces that run opposite ways")]
    NotClosed { solid: usize, near: Vec3 },
    #[error("the {what} must be finite and above zero")]
    NotPositive { what: &'static str },
    #[error("the field is not a number at {at}")]
    BadField { at: Vec3 },
}

pub(super) fn within_cap(triangles: usize) -> Result<(), MeshError> {
    if triangles > MOST_TRIANGLES {
        return Err(MeshError::TooMany { what: "triangles", most: MOST_TRIANGLES });
    }
    Ok(())
}
