//! Transparent faces against rays that blend all that they meet, from back to front.

use fastrand::Rng;
use glclassic::{
    Visual,
    cg::{Bvh, Mesh, Ray},
    glu,
    prelude::*,
    scene::{Model, obj::Obj},
    testing::{Api, Offscreen},
};

use crate::folder::{Folder, SQUARE};

const SIDE: u32 = 48;

fn load(gl: &mut Gl, layers: &[(Mesh, Vec4)]) -> Model {
    let (mut obj, mut mtl) = (String::from("mtllib m.mtl\n"), String::new());
    for (number, (mesh, color)) in layers.iter().enumerate() {
        mtl += &format!("newmtl {number}\nKd {} {} {}\nd {}\n", color.x, color.y, color.z, color.w);
        obj += &format!("usemtl {number}\n");
        for corners in mesh.triangles() {
            obj.extend(corners.map(|at| format!("v {} {} {}\n", at.x, at.y, at.z)));
            obj += "f -3 -2 -1\n";
        }
    }
    let files = [("m.obj", obj.as_bytes()), ("m.mtl", mtl.as_bytes())];
    Model::new(gl, &Obj::from_memory("m.obj", &files).unwrap().parts)
}

/// Draws the layers from each eye, in perspective and in parallel.
fn assert_blends_as_rays_do(api: Api, layers: &[(Mesh, Vec4)], eyes: &[Vec3]) {
    let mut gl = Offscreen::open(api, [SIDE; 2], Visual::default()).unwrap();
    gl.set_strict(true);
    gl.enable(Capability::DepthTest);
    let (model, trees) = (load(&mut gl, layers), Vec::from_iter(layers.iter().map(|it| Bvh::new(&it.0))));
    for (&eye, is_parallel) in eyes.iter().flat_map(|eye| [(eye, false), (eye, true)]) {
        gl.matrix_mode(MatrixMode::Projection);
        gl.load_identity();
        if is_parallel {
            gl.ortho(-1.3, 1.3, -1.3, 1.3, 1.0, 9.0)
        } else {
            gl.frustum(-0.3, 0.3, -0.3, 0.3, 1.0, 9.0)
        }
        gl.matrix_mode(MatrixMode::Modelview);
        gl.load_identity();
        glu::look_at(&mut gl, 4.0 * eye.normalize(), Vec3::ZERO, Vec3::Y);
        gl.clear(ClearMask::all());
        model.draw(&mut gl);

        let back = (gl.matrix(MatrixMode::Projection) * gl.matrix(MatrixMode::Modelview)).inverse();
        let (mut wrong, mut layered) = (0, 0);
        for (x, y, pixel) in gl.image().enumerate_pixels() {
            let at = (vec2(x as f32, (SIDE - 1 - y) as f32) + 0.5) * 2.0 / SIDE as f32 - 1.0;
            let [near, far] = [-1.0, 1.0].map(|z| back.project_point3(at.extend(z)));
            let (ray, mut hits) = (Ray::new(near, far - near), Vec::new());
            for (tree, (_, color)) in trees.iter().zip(layers) {
                let next = |from: &f32| tree.cast(ray, from + 1e-6..1.0).map(|hit| hit.t);
                hits.extend(std::iter::successors(next(&0.0), next).map(|t| (t, *color)));
            }
            hits.sort_by(|a, b| b.0.total_cmp(&a.0));
            let expected = hits.iter().fold(Vec3::ZERO, |behind, (_, it)| behind.lerp(it.truncate(), it.w));
            let seen = Vec4::from(pixel.0.map(f32::from)).truncate();
            wrong += u32::from(!seen.abs_diff_eq(255.0 * expected, 3.0));
            layered += u32::from(hits.len() > 1);
        }
        // GL rounds corners, so a pixel's centre may fall on the other side of an edge.
        assert!(layered > 200 && wrong < SIDE * SIDE / 200, "{wrong} of {layered} from {eye}");
    }
}

#[test]
fn faces_of_any_size_that_cross_blend_in_order_from_any_side() {
    let mut random = Rng::with_seed(5);
    for api in Api::ALL {
        let mut point = || vec3(random.f32(), random.f32(), random.f32()) * 2.0 - 1.0;
        let layer = |number: usize| {
            let pane = Mesh::surface(1, 1, |at| ((2.0 * at - 1.0).extend(0.0), Vec3::Z));
            let turn = Mat4::from_axis_angle(point().normalize(), 3.0 * point().x);
            let placed = Mat4::from_translation(0.4 * point())
                * turn
                * Mat4::from_scale(Vec3::splat(1.3 - 0.15 * number as f32));
            (pane.transformed(placed), point().abs().extend(if number == 6 { 1.0 } else { 0.6 }))
        };
        let layers = Vec::from_iter((0..8).map(layer));
        assert_blends_as_rays_do(
            api,
            &layers,
            &[Vec3::Z, Vec3::NEG_Z, vec3(1.0, 0.7, 0.2), vec3(-1.0, -0.5, 0.4)],
        );
    }
}

#[test]
fn a_model_past_the_trees_budget_blends_in_order_too() {
    let layers = [
        (Mesh::sphere(0.6, 64, 32), vec4(1.0, 0.0, 0.0, 0.6)),
        (Mesh::sphere(1.0, 96, 48), vec4(0.0, 1.0, 0.0, 0.4)),
        (Mesh::surface(1, 1, |at| ((3.0 * at - 1.5).extend(0.13), Vec3::Z)), vec4(0.0, 0.0, 1.0, 0.5)),
    ];
    assert_blends_as_rays_do(Api::Core, &layers, &[vec3(1.0, 0.4, -1.0)]);
}

#[test]
fn texels_and_lines_that_can_be_seen_through_are_ordered_with_the_faces() {
    let (folder, mut gl) = (Folder::new(), Offscreen::new(9, 9));
    image::RgbaImage::from_pixel(2, 2, [255, 0, 0, 128].into()).save(folder.0.path().join("t.png")).unwrap();
    folder.write("m.mtl", "newmtl veil\nmap_Kd t.png\nnewmtl wire\nKd 0 0 1\nd 0.5");
    let wire = "v -1 0 -0.5\nv 1 0 0.5\nusemtl wire\nl 5 6";
    let path = folder.write("m.obj", format!("mtllib m.mtl\n{SQUARE}usemtl veil\nf 1/1 2/2 3/3 4/4\n{wire}"));
    gl.enable(Capability::DepthTest);
    gl.clear(ClearMask::all());
    Model::load(&mut gl, path).unwrap().draw(&mut gl);
    gl.assert_pixel(1, 4, [64, 0, 128]);
    gl.assert_pixel(7, 4, [128, 0, 64]);
}
