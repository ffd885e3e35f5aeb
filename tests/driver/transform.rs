use glclassic::{prelude::*, testing::Api};

use crate::harness::*;

#[test]
fn every_matrix_call_gives_the_drivers_matrix() {
    let calls: [fn(&mut Gl); 9] = [
        |gl| gl.translate([1.0, -2.0, 3.0]),
        |gl| gl.push_matrix(),
        |gl| gl.rotate(37.0, [1.0, 2.0, -0.5]),
        |gl| gl.scale([2.0, -1.0, 0.5]),
        |gl| gl.ortho(-1.0, 3.0, -2.0, 5.0, 1.0, 9.0),
        |gl| gl.frustum(-1.0, 3.0, -2.0, 5.0, 1.0, 9.0),
        |gl| gl.mult_matrix(Mat4::from_cols_array(&std::array::from_fn(|i| (i as f32).sin()))),
        |gl| gl.pop_matrix(),
        |gl| gl.load_matrix(Mat4::from_rotation_x(1.0)),
    ];
    let mut gl = oracle("matrices", Api::Core, Visual::default());
    let names = [consts::MODELVIEW_MATRIX, consts::PROJECTION_MATRIX, consts::TEXTURE_MATRIX];
    for (mode, name) in all::<MatrixMode>().zip(names) {
        gl.matrix_mode(mode);
        for (index, call) in calls.iter().enumerate() {
            call(&mut gl);
            let wanted = glclassic::glam::DMat4::from_cols_slice(&gl.driver_get(name)).as_mat4();
            assert!(gl.get(name).mat4().abs_diff_eq(wanted, 1e-5), "{mode} after call {index}");
        }
    }
}

#[test]
fn a_projected_point_lands_on_its_pixel_and_comes_back() {
    on_both_hosts(Visual::default(), |gl| {
        let (viewport, point) = ([10, 20, 100, 90], vec3(0.5, 0.2, -0.4));
        gl.viewport(10, 20, 100, 90);
        camera(gl);
        gl.primitive(Primitive::Points, |gl| gl.vertex(point));
        let (modelview, projection) = (gl.matrix(MatrixMode::Modelview), gl.matrix(MatrixMode::Projection));
        let window = glu::project(point, modelview, projection, viewport).unwrap();
        gl.assert_pixel(window.x as u32, window.y as u32, [255; 3]);
        let mut depth = [0.0_f32];
        gl.read_pixels([window.x as i32, window.y as i32], [1, 1], PixelFormat::DepthComponent, &mut depth);
        assert!((depth[0] - window.z).abs() < 1e-6);
        assert!(glu::un_project(window, modelview, projection, viewport).unwrap().abs_diff_eq(point, 1e-4));
        assert_eq!(glu::un_project(window, Mat4::ZERO, projection, viewport), None);
    });
}

#[test]
fn glu_cameras_have_their_closed_forms() {
    on_both_hosts(Visual::default(), |gl| {
        glu::look_at(gl, [5.0, 0.0, 0.0], Vec3::ZERO, [0.3, 1.0, 0.0]);
        let view = gl.matrix(MatrixMode::Modelview);
        assert!(view.transform_point3(vec3(0.0, 2.0, -1.0)).abs_diff_eq(vec3(1.0, 2.0, -5.0), 1e-6));
        gl.load_identity();
        glu::perspective(gl, 90.0, 2.0, 1.0, 3.0);
        let projection = gl.matrix(MatrixMode::Modelview);
        assert!(projection.project_point3(vec3(2.0, 1.0, -1.0)).abs_diff_eq(vec3(1.0, 1.0, -1.0), 1e-6));
        assert!(projection.project_point3(vec3(0.0, -3.0, -3.0)).abs_diff_eq(vec3(0.0, -1.0, 1.0), 1e-6));
        gl.load_identity();
        glu::ortho_2d(gl, 10.0, 30.0, 5.0, 6.0);
        assert!(
            gl.matrix(MatrixMode::Modelview)
                .transform_point3(vec3(30.0, 5.0, 0.0))
                .abs_diff_eq(vec3(1.0, -1.0, 0.0), 1e-6)
        );
    });
}

#[test]
fn viewport_and_depth_range() {
    each([(0.0, 1.0), (1.0, 0.0), (0.2, 0.6)], |gl, (near, far)| {
        camera(gl);
        gl.viewport(-20, 30, 140, 80);
        gl.depth_range(near, far);
        torus(gl);
    });
}

#[test]
fn clip_planes_keep_the_matrix_of_their_call() {
    each(pairs([1, 2, 6], [PolygonMode::Fill, PolygonMode::Point]), |gl, (count, mode)| {
        camera(gl);
        gl.polygon_mode(Face::FrontAndBack, mode);
        for plane in all::<ClipPlane>().take(count) {
            gl.clip_plane(plane, [1.0, 0.3, 0.0, 0.7]);
            gl.enable(plane);
            gl.rotate(50.0, Vec3::Y);
        }
        torus(gl);
    });
}

/// A torus that both the near and the far plane cut.
fn torus_in_a_thin_volume(gl: &mut Gl) {
    gl.matrix_mode(MatrixMode::Projection);
    glu::perspective(gl, 45.0, 1.0, 2.7, 3.6);
    gl.matrix_mode(MatrixMode::Modelview);
    glu::look_at(gl, [0.4, 1.3, 2.9], Vec3::ZERO, Vec3::Y);
    torus(gl);
}

#[test]
fn depth_clamp_draws_what_the_near_and_far_planes_would_cut() {
    let mut gl = oracle("", Api::Core, Visual::default());
    let mut drawn = Vec::new();
    for (clamps, mode) in [(false, PolygonMode::Fill), (true, PolygonMode::Fill), (true, PolygonMode::Point)]
    {
        gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
        gl.with_attribs(AttribMask::ALL, |gl| {
            [Gl::disable, Gl::enable][usize::from(clamps)](gl, Capability::DepthClamp);
            gl.enable(Capability::DepthTest);
            gl.depth_func(CompareFunc::LessEqual);
            // Points are clipped on the CPU.
            gl.polygon_mode(Face::FrontAndBack, mode);
            torus_in_a_thin_volume(gl);
        });
        gl.assert_matches_driver(Default::default());
        drawn.push(gl.image().pixels().filter(|pixel| pixel[3] > 0).count());
        for mode in [MatrixMode::Projection, MatrixMode::Modelview] {
            gl.matrix_mode(mode);
            gl.load_identity();
        }
    }
    assert!(drawn[1] > drawn[0] + 500, "{drawn:?}");
}

#[test]
fn depth_clamp_keeps_the_raster_position_and_hits_within_the_depth_range() {
    on_all_hosts(Visual::default(), |gl, host| {
        gl.set_strict(false);
        gl.with_attribs(AttribMask::TRANSFORM, |gl| gl.enable(Capability::DepthClamp));
        assert!(!gl.is_enabled(Capability::DepthClamp));
        if host == "bare Gles" {
            return assert_eq!(gl.get_error(), Some(GlError::InvalidEnum));
        }
        gl.enable(Capability::DepthClamp);
        gl.depth_range(0.25, 0.75);
        gl.raster_pos([0.0, 0.0, 3.0]);
        assert!(gl.get(consts::CURRENT_RASTER_POSITION_VALID).bool(), "{host}");
        assert_eq!(gl.get(consts::CURRENT_RASTER_POSITION).vec4().z, 0.75);

        gl.select_buffer(8);
        gl.render_mode(RenderMode::Select);
        gl.primitive(Primitive::Lines, |gl| [-5.0, -2.0].into_iter().for_each(|z| gl.vertex([0.0, 0.0, z])));
        gl.render_mode(RenderMode::Render);
        assert_eq!(Vec::from_iter(gl.hits().iter().map(|hit| hit.depths)), [[0.25; 2]], "{host}");

        gl.enable(Capability::DepthTest);
        gl.translate([0.0, 0.0, 2.0]);
        gl.rect([-1.0, -1.0], [1.0, 1.0]);
        gl.assert_pixel(1, 1, [255; 3]);
    });
}
