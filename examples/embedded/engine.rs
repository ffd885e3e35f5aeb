//! The new engine: a seabed and water from a shader of its own, with the old code's buoys between them.

use std::{error::Error, sync::Arc};

use glclassic::{
    Embedded, Host,
    glam::{Mat4, Vec3, camera::rh},
    glow::{self, HasContext},
};

use super::old_code;

const VERTEX: &str = "#version 330 core
uniform mat4 camera;
uniform float height;
out vec2 place;
void main() {
    place = vec2(gl_VertexID % 2, gl_VertexID / 2) * 8.0 - 4.0;
    gl_Position = camera * vec4(place.x, height, place.y, 1.0);
}";

const FRAGMENT: &str = "#version 330 core
uniform vec4 tint;
in vec2 place;
out vec4 color;
void main() {
    color = vec4(tint.rgb * (0.85 + 0.15 * mod(floor(place.x) + floor(place.y), 2.0)), tint.a);
}";

pub struct Engine {
    gl: Arc<glow::Context>,
    program: glow::Program,
    legacy: Embedded,
}

impl Engine {
    /// # Safety
    /// The context is current for as long as the engine lives.
    pub unsafe fn new(gl: Arc<glow::Context>) -> Result<Self, Box<dyn Error>> {
        // SAFETY: the caller's promise.
        unsafe {
            let program = gl.create_program()?;
            for (stage, source) in [(glow::VERTEX_SHADER, VERTEX), (glow::FRAGMENT_SHADER, FRAGMENT)] {
                let shader = gl.create_shader(stage)?;
                gl.shader_source(shader, source);
                gl.compile_shader(shader);
                gl.attach_shader(program, shader);
            }
            gl.link_program(program);
            if !gl.get_program_link_status(program) {
                return Err(gl.get_program_info_log(program).into());
            }
            // This is set once. Legacy calls have a state of their own, and leave the engine's alone.
            gl.use_program(Some(program));
            gl.bind_vertex_array(Some(gl.create_vertex_array()?));
            gl.clear_color(0.07, 0.08, 0.11, 1.0);
            gl.enable(glow::DEPTH_TEST);
            gl.enable(glow::BLEND);
            gl.blend_func_separate(glow::SRC_ALPHA, glow::ONE_MINUS_SRC_ALPHA, glow::ZERO, glow::ONE);
            Ok(Self { legacy: Embedded::new(Host::new(gl.clone()))?, gl, program })
        }
    }

    pub fn frame(&mut self, size: [u32; 2], seconds: f32) {
        let [width, height] = size.map(|side| side as i32);
        let projection = rh::proj::opengl::perspective(0.7, width as f32 / height as f32, 1.0, 30.0);
        let view = rh::view::look_at_mat4(Vec3::new(4.0, 5.0, 9.0), Vec3::NEG_Y, Vec3::Y);
        // SAFETY: the promise given to `new`.
        unsafe {
            self.gl.viewport(0, 0, width, height);
            self.gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        }
        self.plane(projection * view, -1.2, [0.8, 0.7, 0.5, 1.0]);
        self.legacy.draw(size, |gl| old_code::draw_buoys(gl, projection, view, seconds));
        self.plane(projection * view, 0.0, [0.1, 0.45, 0.7, 0.7]);
    }

    fn plane(&self, camera: Mat4, height: f32, tint: [f32; 4]) {
        let gl = &self.gl;
        // SAFETY: the promise given to `new`.
        unsafe {
            let uniform = |name| gl.get_uniform_location(self.program, name);
            gl.uniform_matrix_4_f32_slice(uniform("camera").as_ref(), false, camera.as_ref());
            gl.uniform_1_f32(uniform("height").as_ref(), height);
            gl.uniform_4_f32_slice(uniform("tint").as_ref(), &tint);
            gl.draw_arrays(glow::TRIANGLE_STRIP, 0, 4);
        }
    }
}
