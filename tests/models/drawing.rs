//! What a loaded model puts on the screen.

use std::path::PathBuf;

use glclassic::{
    Visual,
    cg::{Mesh, Vertex},
    consts,
    prelude::*,
    scene::{Model, assets, obj::Part, stage},
    testing::{Api, Offscreen, Oracle, Tolerance},
};

use crate::folder::{Folder, SQUARE};

const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];
const BLUE: [u8; 3] = [0, 0, 255];

fn draw(gl: &mut Offscreen, path: PathBuf) {
    let model = Model::load(gl, path).unwrap();
    gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
    model.draw(gl);
    model.delete(gl);
}

#[test]
fn textures_of_every_format_and_size_stand_upright() {
    let (folder, mut gl) = (Folder::new(), Offscreen::new(64, 64));
    for (format, size) in
        [("png", [10, 6]), ("jpg", [128, 96]), ("bmp", [14, 10]), ("tga", [6, 18]), ("png", [20_000, 6])]
    {
        folder.picture(&format!("t.{format}"), size);
        // The widest is seen through a small level, whose single row has the mean of both halves.
        let squeezed = size[0] > 1000;
        draw(&mut gl, folder.square(&format!("map_Kd t.{format}")));
        gl.assert_pixel(16, 48, if squeezed { [127, 0, 127] } else { RED });
        if !squeezed {
            gl.assert_pixel(48, 48, GREEN);
            gl.assert_pixel(16, 16, BLUE);
        }
    }
}

#[test]
fn a_maps_scale_offset_and_clamp_apply() {
    let (folder, mut gl) = (Folder::new(), Offscreen::new(64, 64));
    folder.picture("t.png", [32, 32]);
    for (options, colors) in [
        ("-s 2 1 1", [RED, GREEN, RED]),
        ("-o 0.5 0", [GREEN, GREEN, RED]),
        ("-s 2 -clamp on", [RED, GREEN, GREEN]),
    ] {
        draw(&mut gl, folder.square(&format!("map_Kd {options} t.png")));
        [8, 24, 40].into_iter().zip(colors).for_each(|(x, color)| gl.assert_pixel(x, 48, color));
    }
}

#[test]
fn glass_and_cut_outs_show_what_is_behind_them_though_they_come_first() {
    let (folder, mut gl) = (Folder::new(), Offscreen::new(64, 64));
    gl.enable(Capability::DepthTest);
    let mask = image::GrayImage::from_fn(16, 16, |x, _| [if x < 8 { 0 } else { 255 }].into());
    mask.save(folder.0.path().join("mask.png")).unwrap();
    for (front, colors) in [("d 0.5", [[127, 0, 127]; 2]), ("map_d mask.png", [BLUE, RED])] {
        folder.write("m.mtl", format!("newmtl back\nKd 0 0 1\nnewmtl front\nKd 1 0 0\n{front}"));
        let behind = "v -1 -1 0.5\nv 3 -1 0.5\nv -1 3 0.5\nusemtl back\nf 5 6 7";
        draw(
            &mut gl,
            folder.write("m.obj", format!("mtllib m.mtl\n{SQUARE}usemtl front\nf 1/1 2/2 3/3 4/4\n{behind}")),
        );
        gl.assert_pixel(16, 32, colors[0]);
        gl.assert_pixel(48, 32, colors[1]);
    }
}

#[test]
fn lines_and_points_are_drawn_unlit_in_their_colours() {
    let (folder, mut gl) = (Folder::new(), Offscreen::new(5, 5));
    gl.enable(Capability::Lighting);
    draw(&mut gl, folder.write("m.obj", "v -1 0 0 1 0 0\nv 1 0 0 1 0 0\nv 0 0.8 0 0 1 0\nl 1 2\np 3"));
    gl.assert_pixel(1, 2, RED);
    gl.assert_pixel(2, 4, GREEN);
    gl.assert_pixel(2, 0, [0, 0, 0]);
}

#[test]
fn the_assets_are_drawn_as_the_driver_draws_them() {
    // Mesa splits a quad along another diagonal in a list than outside one, which the knot's highlights show.
    let mut knot = assets::knot();
    knot.parts[0].mesh = knot.mesh().triangulated();
    for (api, obj) in Api::ALL.into_iter().zip([assets::lighthouse(), knot]) {
        // SAFETY: a model draws only whole images and arrays.
        let mut gl = unsafe { Oracle::new("assets", api, [300, 300], Visual::default()) };
        gl.set_strict(true);
        stage::studio_lights(&mut gl);
        gl.scale([1.0, 1.0, -1.0]);
        gl.rotate(25.0, [1.0, 1.0, 0.0]);
        gl.mult_matrix(obj.fit());
        gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
        Model::new(&mut gl, &obj.parts).draw(&mut gl);
        gl.assert_matches_driver(Tolerance::default());
    }
}

#[test]
fn a_model_stays_on_the_host_and_leaves_neither_state_nor_objects_behind() {
    let mut gl = Offscreen::new(8, 8);
    let names = [
        consts::TEXTURE_BINDING_2D,
        consts::CURRENT_COLOR,
        consts::MATRIX_MODE,
        consts::BLEND,
        consts::DEPTH_WRITEMASK,
        consts::DEPTH_FUNC,
        consts::VERTEX_ARRAY,
        consts::ARRAY_BUFFER_BINDING,
        consts::COLOR_WRITEMASK,
    ];
    let state = |gl: &mut Gl| names.map(|name| gl.get(name).vec4());
    let before = state(&mut gl);
    let mut model = Model::new(&mut gl, &assets::lighthouse().parts);
    model.draw(&mut gl);
    assert_eq!(state(&mut gl), before);

    let sphere = Mesh::sphere(1.0, 200, 100);
    model.replace(&mut gl, &[Part::from(sphere.clone())]);
    gl.finish();
    let stats = gl.stats();
    model.draw(&mut gl);
    gl.finish();
    assert_eq!(
        (gl.stats().draws - stats.draws, gl.stats().vertices - stats.vertices),
        (1, sphere.vertices.len() as u64)
    );
    model.delete(&mut gl);
    assert!((1..40).all(|name| !gl.is_list(name) && !gl.is_texture(name) && !gl.is_buffer(name)));
}

#[test]
fn a_list_of_many_polygons_is_drawn_whole() {
    // So many are gathered into meshes in several goes. Each hexagon covers the centre of its own pixel.
    const SIDE: usize = 100;
    let corner = |index: usize| {
        let center = vec2((index / 6 % SIDE) as f32, (index / 6 / SIDE) as f32) + 0.5;
        let at = center + 0.4 * Vec2::from_angle((index % 6) as f32 * std::f32::consts::FRAC_PI_3);
        Vertex { position: (2.0 * at / SIDE as f32 - 1.0).extend(0.0), normal: Vec3::Z, uv: Vec2::ZERO }
    };
    let faces = (0..SIDE * SIDE).map(|face| Vec::from_iter(6 * face..6 * face + 6)).collect();
    let mesh = Mesh { vertices: (0..6 * SIDE * SIDE).map(corner).collect(), faces };
    let mut gl = Offscreen::new(SIDE as u32, SIDE as u32);
    let model = Model::new(&mut gl, &[mesh.into()]);
    model.draw_geometry(&mut gl);
    assert!(gl.image().pixels().all(|pixel| pixel.0[..3] == [255; 3]));
}
