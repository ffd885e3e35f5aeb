//! The corners of polygons: by edges, by triangles, and as keys.

/// Each corner of a closed polygon with the next.
pub(crate) fn edges<P: Copy>(polygon: &[P]) -> impl Iterator<Item = [P; 2]> + Clone {
    polygon.iter().zip(polygon.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
}

/// The triangles that share the first corner.
pub(crate) fn fan<P: Copy>(polygon: &[P]) -> impl Iterator<Item = [P; 3]> + Clone {
    (2..polygon.len()).map(|last| [polygon[0], polygon[last - 1], polygon[last]])
}

/// Equal for equal positions, and fit to be hashed. Adding zero turns −0 into 0.
pub(crate) fn key(position: glam::Vec3) -> [u32; 3] {
    (position + 0.0).to_array().map(f32::to_bits)
}
