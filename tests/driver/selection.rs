use glclassic::{prelude::*, testing::Api};

use crate::harness::*;

#[test]
fn hit_records_are_the_drivers() {
    for api in Api::ALL {
        let mut gl = oracle("selection", api, Visual::default());
        gl.select_buffer(100);
        gl.render_mode(RenderMode::Select);
        gl.matrix_mode(MatrixMode::Projection);
        glu::pick_matrix(&mut gl, [80.0, 66.0], [30.0, 30.0], [0, 0, SIDE as i32, SIDE as i32]);
        camera(&mut gl);
        gl.init_names();
        gl.push_name(5);
        torus(&mut gl);
        gl.push_name(0);
        for (index, mode) in all::<Primitive>().enumerate() {
            gl.load_name(index as u32);
            figure(&mut gl, mode);
        }
        let count = gl.render_mode(RenderMode::Render);
        let (hits, theirs) = (gl.hits(), gl.driver_buffer().to_vec());
        assert!((3..11).contains(&count) && hits.len() == count as usize, "{hits:?}");
        for (ours, theirs) in gl.selection().iter().zip(&theirs) {
            // Depths pass through floats, which hold only the first digits of these integers.
            assert!(ours.abs_diff(*theirs) <= ours / 100_000, "{:?} and {theirs:?}", gl.selection());
        }
        assert_eq!(theirs[gl.selection().len()], 0);
        assert!(gl.image().pixels().all(|pixel| pixel.0 == [0; 4]));
    }
}

#[test]
fn feedback_is_the_drivers() {
    for (api, kind) in pairs(Api::ALL, all::<FeedbackType>().take(4)) {
        let mut gl = oracle("feedback", api, Visual::default());
        camera(&mut gl);
        gl.feedback_buffer(2000, kind);
        gl.render_mode(RenderMode::Feedback);
        gl.tex_coord([0.25, 0.5]);
        for mode in [Primitive::Points, Primitive::Lines, Primitive::LineStrip, Primitive::Triangles] {
            gl.pass_through(42.0);
            figure(&mut gl, mode);
        }
        let count = gl.render_mode(RenderMode::Render) as usize;
        let theirs = Vec::from_iter(gl.driver_buffer().iter().map(|&bits| f32::from_bits(bits)));
        assert!(count > 100 && theirs[count..].iter().all(|&number| number == 0.0));
        for (index, (ours, theirs)) in gl.feedback().iter().zip(theirs).enumerate() {
            // Each of `GL_LINES` starts the stipple anew, which Mesa reports only for the first.
            let reset = [*ours, theirs] == [consts::LINE_RESET_TOKEN, consts::LINE_TOKEN].map(|it| it as f32);
            assert!(
                reset || (ours - theirs).abs() < 1e-3,
                "{kind}: number {index} is {ours}, and not {theirs}"
            );
        }
    }
}

#[test]
fn a_full_buffer_gives_minus_one() {
    on_both_hosts(Visual::default(), |gl| {
        gl.feedback_buffer(5, FeedbackType::Xyz);
        gl.render_mode(RenderMode::Feedback);
        figure(gl, Primitive::Points);
        assert_eq!((gl.render_mode(RenderMode::Render), gl.feedback().len()), (-1, 5));
    });
}

#[test]
fn feedback_follows_generated_coordinates_without_a_texture() {
    on_both_hosts(Visual::default(), |gl| {
        gl.feedback_buffer(100, FeedbackType::XyzwColorTexture);
        gl.render_mode(RenderMode::Feedback);
        gl.tex_coord([0.25, 0.0]);
        for switch in [Gl::disable, Gl::enable, Gl::disable] {
            switch(gl, Capability::TextureGenS);
            gl.primitive(Primitive::Points, |gl| gl.vertex([0.5, 0.0]));
        }
        gl.render_mode(RenderMode::Render);
        // A token, a position and a colour come before each s.
        assert_eq!(Vec::from_iter(gl.feedback().chunks(13).map(|point| point[9])), [0.25, 0.5, 0.25]);
    });
}
