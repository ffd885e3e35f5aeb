//! Volumes drawn as a stack of translucent slices.

use glam::{Vec2, Vec3, Vec4};
use rayon::prelude::*;

use crate::cg::Bounds;

/// The polygons in which planes cut a box. The planes face `towards`, lie `spacing` apart, and
/// come from back to front. Each polygon runs anticlockwise as seen from there.
///
/// There are none without a direction, or if there would be over 10,000.
pub fn slices(bounds: Bounds, towards: Vec3, spacing: f32) -> Vec<Vec<Vec3>> {
    let (normal, half) = (towards.normalize_or_zero(), bounds.size() / 2.0);
    let each_way = (normal.abs().dot(half) / spacing).round();
    if !(1.0..=5000.0).contains(&each_way) {
        return Vec::new();
    }
    let (right, up) = normal.any_orthonormal_pair();
    let slice = |depth: f32| {
        let mut corners = Vec::new();
        for axis in 0..3 {
            for [a, b] in [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]] {
                // An edge along this axis, from its middle.
                let middle = half * (a * Vec3::AXES[(axis + 1) % 3] + b * Vec3::AXES[(axis + 2) % 3]);
                let t = (depth - middle.dot(normal)) / normal[axis];
                corners
                    .extend((t.abs() <= half[axis]).then(|| bounds.center() + middle + t * Vec3::AXES[axis]));
            }
        }
        let center = corners.iter().sum::<Vec3>() / corners.len() as f32;
        let angle =
            |&corner: &Vec3| Vec2::new((corner - center).dot(right), (corner - center).dot(up)).to_angle();
        corners.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
        corners
    };
    let all = (-each_way as i32..each_way as i32).map(|index| slice((index as f32 + 0.5) * spacing));
    all.filter(|corners| corners.len() >= 3).collect()
}

/// Samples a field from 0 to 1 at the centres of `side`³ cells of the cube from −1 to 1, on all cores, as
/// `glTexImage3D` takes them. Each has four bytes: the direction n in which the field rises, as (n + 1) / 2, and
/// its value. Where the field is level, n is zero.
pub fn voxels(side: usize, field: impl Fn(Vec3) -> f32 + Sync) -> Vec<u8> {
    let (cells, strides) = (|| (0..side.pow(3)).into_par_iter(), [1, side, side * side]);
    let center = |cell: usize| Vec3::from(strides.map(|stride| (cell / stride % side) as f32 + 0.5));
    let values: Vec<_> = cells().map(|cell| field(2.0 * center(cell) / side as f32 - 1.0)).collect();
    let voxel = |cell: usize| {
        let rise = |stride: usize| {
            let along = cell / stride % side;
            values[cell + stride * usize::from(along + 1 < side)]
                - values[cell - stride * usize::from(along > 0)]
        };
        let direction = Vec3::from(strides.map(rise)).normalize_or_zero();
        (255.0 * ((direction + 1.0) / 2.0).extend(values[cell])).round().as_u8vec4().to_array()
    };
    cells().map(voxel).collect::<Vec<_>>().into_flattened()
}

/// A transfer function through `stops`: values in rising order, each with a colour and an extinction. It is
/// linear between them, and level beyond.
pub fn transfer(stops: &[(f32, Vec4)], value: f32) -> Vec4 {
    let (below, above) = stops.split_at(stops.partition_point(|stop| stop.0 <= value));
    match (below.last(), above.first()) {
        (Some(low), Some(high)) => low.1.lerp(high.1, (value - low.0) / (high.0 - low.0)),
        (low, high) => low.or(high).map_or(Vec4::ZERO, |stop| stop.1),
    }
}
