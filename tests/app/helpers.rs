//! Text, marks, dragging, the orbit camera and textures.

use glclassic::{
    app::{Event, prelude::*},
    testing::Offscreen,
};
use image::RgbImage;

use crate::harness::{Script, bytes, count};

/// A program that is only a `display`.
struct Sketch<F>(F);

impl<F: FnMut(&mut Gl, &mut Glut)> Program for Sketch<F> {
    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
        self.0(gl, glut);
        gl.swap_buffers();
    }
}

fn sketch(draw: impl FnMut(&mut Gl, &mut Glut) + 'static) -> Script {
    Script::new(Box::new(Sketch(draw)))
}

fn written(text: &'static str) -> Script {
    sketch(move |gl, glut| glut.text(gl, Place::TopLeft, text, palette::INK))
}

#[test]
fn text_neither_uses_nor_unbinds_the_scenes_program() {
    let mut shaded = sketch(|gl, glut| {
        let black = "void main() { gl_FragColor = vec4(0.0); }";
        let program = gl.build_program(&[(ShaderStage::Fragment, "black", black)]).unwrap();
        gl.use_program(program);
        glut.text(gl, Place::TopLeft, "Hello", palette::INK);
        assert_eq!(gl.get(consts::CURRENT_PROGRAM).int() as u32, program);
    });
    assert!(shaded.image() == written("Hello").image());
}

/// The upper left and lower right corners of all that is not black.
fn bounds(image: &RgbImage) -> [Vec2; 2] {
    let lit = image.enumerate_pixels().filter(|(.., pixel)| pixel.0 != [0; 3]);
    let corners = [Vec2::INFINITY, Vec2::NEG_INFINITY];
    lit.map(|(x, y, _)| Vec2::new(x as f32, y as f32))
        .fold(corners, |[min, max], at| [min.min(at), max.max(at + 1.0)])
}

#[test]
fn greek_signs_small_letters_and_chinese_have_glyphs_of_their_own() {
    let mut seen = vec![written("\u{10FFFD}").image(), written("").image()];
    for text in ["θ", "Σ", "√", "→", "≤", "×", "1", "₁", "¹", "ᵢ", "ᵀ", "图", "形"] {
        let image = written(text).image();
        assert!(!seen.contains(&image), "{text} is blank, a box, or like another");
        seen.push(image);
    }
}

#[test]
fn text_is_twice_as_large_and_as_far_in_at_scale_two() {
    let mut script = written("Hamburg");
    let small = bounds(&script.image());
    script.runner.resize(&mut script.gl, [400, 300], 2.0);
    script.wait(0);
    let large = bounds(&script.image());
    // Each edge may be rounded outwards by a pixel of the small picture.
    assert!((0..2).all(|corner| large[corner].abs_diff_eq(2.0 * small[corner], 2.0)), "{small:?}, {large:?}");
}

#[test]
fn a_label_lies_on_the_side_of_its_point_that_it_is_asked_to() {
    let labelled = |place, z: f32| {
        let mut script = sketch(move |gl, glut| {
            gl.matrix_mode(MatrixMode::Projection);
            gl.frustum(-1.0, 1.0, -1.0, 1.0, 1.0, 10.0);
            glut.label(gl, [1.0, 1.0, z], place, "label", palette::INK);
        });
        bounds(&script.image())
    };
    let [point, near] = [Vec2::new(300.0, 75.0), Vec2::splat(14.0)];
    let (after, before) = (labelled(Place::BottomRight, -2.0)[0], labelled(Place::TopLeft, -2.0)[1]);
    assert!(after.cmpgt(point).all() && after.cmplt(point + near).all(), "{after}");
    assert!(before.cmplt(point).all() && before.cmpgt(point - near).all(), "{before}");
    assert_eq!(labelled(Place::Center, 2.0)[0], Vec2::INFINITY, "a point behind the eye has no label");
}

#[test]
fn marks_neither_follow_nor_change_the_state_of_the_scene() {
    fn marks(gl: &mut Gl, glut: &mut Glut) {
        glut.grid(gl, Plane::Xy, 4, 0.25);
        glut.axes(gl, 0.5);
        glut.dashed(gl, [-0.9, 0.1], [-0.1, 0.9], palette::MUTED);
        glut.polyline(gl, [[-0.9, -0.9], [0.0, -0.5], [0.9, -0.9]], 3.0, palette::TEAL);
        glut.handle(gl, [0.5, 0.5], palette::YELLOW);
    }
    fn state(gl: &mut Gl) -> impl PartialEq + std::fmt::Debug + use<> {
        use consts::*;
        let names = [
            CURRENT_COLOR,
            CURRENT_TEXTURE_COORDS,
            MATRIX_MODE,
            PROJECTION_MATRIX,
            TEXTURE_MATRIX,
            ACTIVE_TEXTURE,
            TEXTURE_BINDING_2D,
            POLYGON_MODE,
            BLEND_SRC,
            DEPTH_WRITEMASK,
            UNPACK_ROW_LENGTH,
            MODELVIEW_STACK_DEPTH,
        ];
        (
            names.map(|name| gl.get(name)),
            Capability::ALL.iter().map(|&on| gl.is_enabled(on)).collect::<Vec<_>>(),
        )
    }
    let mut awkward = sketch(|gl, glut| {
        gl.matrix_mode(MatrixMode::Texture);
        gl.scale([3.0; 3]);
        gl.active_texture(TextureUnit::T2);
        texture::from_image(gl, &texture::checkerboard(2, [palette::RED, palette::BLUE]));
        for capability in [Capability::Lighting, Capability::CullFace, Capability::Texture2D, Capability::Fog]
        {
            gl.enable(capability);
        }
        gl.cull_face(Face::FrontAndBack);
        gl.polygon_mode(Face::FrontAndBack, PolygonMode::Point);
        gl.shade_model(ShadeModel::Flat);
        gl.pixel_store(PixelStoreParam::UnpackRowLength, 7);
        let before = state(gl);
        marks(gl, glut);
        assert_eq!(state(gl), before);
    });
    let plain = sketch(marks).image();
    assert!(
        [palette::RED, palette::GREEN, palette::TEAL, palette::YELLOW].iter().all(|&c| count(&plain, c) > 40)
    );
    assert!(awkward.image() == plain);
}

/// A point that can be dragged in space or in the plane z = 0, under an orbit camera.
fn draggable(in_plane: bool) -> Script {
    let (mut orbit, mut point) = (Orbit::new(Vec3::ZERO, 6.0, 30.0, 20.0), Vec3::ZERO);
    sketch(move |gl, glut| {
        orbit.apply(gl, glut);
        if in_plane {
            let mut flat = point.truncate();
            glut.drag_2d(gl, &mut flat);
            point = flat.extend(0.0);
        } else {
            glut.drag(gl, &mut point);
        }
        glut.dot(gl, point, 2.0, palette::YELLOW);
    })
}

#[test]
fn a_dragged_point_stays_under_the_mouse_and_inside_the_viewport() {
    for in_plane in [false, true] {
        let mut script = draggable(in_plane);
        script.drag(Button::Left, [205.0, 150.0], [305.0, 100.0]);
        assert_eq!(bounds(&script.image()), [Vec2::new(298.0, 98.0), Vec2::new(302.0, 102.0)]);
        script.drag(Button::Left, [300.0, 100.0], [300.0, -500.0]);
        assert_eq!(bounds(&script.image()), [Vec2::new(298.0, 0.0), Vec2::new(302.0, 2.0)]);
    }
}

#[test]
fn the_orbit_camera_turns_slides_and_zooms() {
    let mut orbit = Orbit::new(Vec3::ZERO, 10.0, 0.0, 0.0);
    let mut script = sketch(move |gl, glut| orbit.apply(gl, glut));
    let eye = |script: &mut Script| script.gl.matrix(MatrixMode::Modelview).inverse().w_axis.truncate();
    assert!(eye(&mut script).abs_diff_eq(Vec3::Z * 10.0, 1e-4));
    // Dragging the scene to the left walks the camera to the right.
    script.drag(Button::Left, [325.0, 150.0], [100.0, 150.0]);
    script.send(&[Event::Wheel(1.0)]);
    assert!(eye(&mut script).abs_diff_eq(Vec3::X * 9.0, 1e-4));
    // Half the height on the screen is half the field of view at the target.
    script.drag(Button::Right, [200.0, 100.0], [200.0, 250.0]);
    assert!(eye(&mut script).abs_diff_eq(9.0 * Vec3::new(1.0, 17.5_f32.to_radians().tan(), 0.0), 1e-4));

    let frames = script.runner.frames();
    script.send(&[Event::MouseMove(Vec2::ONE)]);
    assert_eq!(script.runner.frames(), frames, "hovering draws nothing");
}

#[test]
fn a_texture_from_a_file_stands_upright_on_a_cube() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("纹理.bmp");
    let colors = [[palette::RED, palette::GREEN], [palette::BLUE, palette::INK]];
    let quarter = |x: u32, y: u32| image::Rgb(bytes(colors[y as usize / 5][x as usize / 3]));
    RgbImage::from_fn(6, 10, quarter).save(&path).unwrap();
    let mut script = sketch(move |gl, _| {
        texture::load(gl, &path).unwrap();
        gl.enable(Capability::Texture2D);
        gl.enable(Capability::CullFace);
        shapes::solid_cube(gl, 1.9);
    });
    let seen =
        [[(100, 75), (300, 75)], [(100, 225), (300, 225)]].map(|row| row.map(|(x, y)| script.pixel(x, y)));
    assert_eq!(seen, colors.map(|row| row.map(bytes)));
}

#[test]
fn a_missing_or_broken_texture_file_is_named() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("broken.png"), "no picture").unwrap();
    for name in ["missing.png", "broken.png"] {
        let error = texture::load(&mut Offscreen::new(1, 1), folder.path().join(name)).unwrap_err();
        assert!(error.to_string().contains(name), "{error}");
    }
}

#[test]
fn a_wire_shape_has_the_edges_of_its_faces_and_no_diagonal() {
    let mut script = sketch(|gl, _| shapes::wire_cube(gl, 1.0));
    assert_eq!(bounds(&script.image()), [Vec2::new(99.0, 74.0), Vec2::new(301.0, 226.0)]);
    let inside = image::imageops::crop_imm(&script.image(), 102, 77, 196, 146).to_image();
    assert_eq!(count(&inside, Vec3::ZERO), 196 * 146);
}

#[test]
fn the_wire_teapot_outlines_the_solid_one() {
    let solid = sketch(|gl, _| shapes::solid_teapot(gl, 0.5)).image();
    let wire = sketch(|gl, _| shapes::wire_teapot(gl, 0.5)).image();
    assert!(bounds(&wire).into_iter().zip(bounds(&solid)).all(|(a, b)| a.abs_diff_eq(b, 2.0)));
    assert!(count(&wire, Vec3::ZERO) > count(&solid, Vec3::ZERO) + 100);
}
