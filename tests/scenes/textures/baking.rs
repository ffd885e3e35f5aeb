//! Baked occlusion, against closed forms.

use glclassic::{
    app::prelude::*,
    cg::{
        Bvh, Progress,
        texture::{Atlas, Occlusion},
    },
};

fn floor() -> Mesh {
    Mesh::surface(2, 2, |at| ((2.0 * at - 1.0).extend(0.0), Vec3::Z))
}

/// The floor's occlusion by itself and another mesh, with each texel's place. The outermost are left out.
fn bake_floor(baking: Occlusion, other: Mesh) -> Vec<(Vec3, f32)> {
    let baked = baking.bake(&floor(), &Bvh::new(&floor().joined(other)), &Progress::default());
    let inner = || 1..baking.side - 1;
    let places =
        inner().flat_map(|y| inner().map(move |x| (vec2(x as f32, y as f32) + 0.5) / baking.side as f32));
    places.map(|uv| ((2.0 * uv - 1.0).extend(0.0), baked.nearest(uv).x)).collect()
}

#[test]
fn an_open_floor_bakes_to_one_and_beside_an_unbounded_wall_to_a_half() {
    let mut baking = Occlusion::new(16, 16);
    assert!(bake_floor(baking, Mesh::default()).iter().all(|&(_, open)| open == 1.0));
    let wall = Mesh::surface(1, 1, |at| (vec3(1.0, 2e4 * (at.x - 0.5), 1e4 * at.y), Vec3::X));
    for (place, open) in bake_floor(baking, wall.clone()) {
        assert!((open - 0.5).abs() < 0.01, "{open} at {place}");
    }
    baking.reach = 1.0;
    assert!(
        bake_floor(baking, wall)
            .iter()
            .all(|&(place, open)| (open == 1.0) == (place.x < 0.0) || place.x.abs() < 0.25)
    );
}

#[test]
fn a_ball_over_a_floor_hides_its_form_factor() {
    let center = vec3(0.2, -0.1, 1.0);
    let ball = Mesh::sphere(0.7, 48, 24).transformed(Mat4::from_translation(center));
    for (place, open) in bake_floor(Occlusion::new(24, 32), ball) {
        let hidden = (0.7 / place.distance(center)).powi(2) * (center - place).normalize().z;
        assert!((1.0 - open - hidden).abs() < 0.025, "{open} at {place}, where {hidden} is hidden");
    }
}

#[test]
fn no_chart_of_an_atlas_bleeds_into_another() {
    // The inner cube is in the dark, and the outer one under the open sky.
    let (cubes, progress) = (Mesh::cube(2.0).joined(Mesh::cube(1.0)), Progress::default());
    let atlas = Atlas::new(&cubes, 50.0, 4.0 / 64.0, &progress).unwrap();
    let baked = Occlusion::new(64, 2).bake(&atlas.mesh, &Bvh::new(&cubes), &progress);
    for vertex in &atlas.mesh.vertices {
        let (open, expected) = (baked.bilinear(vertex.uv).x, f32::from(vertex.position.x.abs() > 0.75));
        assert!((open - expected).abs() < 0.05, "{open} at {vertex:?}");
    }
    assert!(progress.share() > 0.95);
}
