//! Puts the host's state back as its owner had it. It covers all that the back end sets.

use glow::Context;

use super::{HOST_SWITCHES, Host, HostError, raster::constant_switches, texture::EDIT_UNIT};
use crate::types::{GlEnum, limits::CLIP_PLANES};

/// The ways in which pixels lie in memory, on any host and then on core alone.
pub(super) const PIXEL_LAYOUT: [&[u32]; 2] = {
    use glow::*;
    [
        &[
            PACK_ROW_LENGTH,
            PACK_SKIP_ROWS,
            PACK_SKIP_PIXELS,
            UNPACK_ROW_LENGTH,
            UNPACK_IMAGE_HEIGHT,
            UNPACK_SKIP_ROWS,
            UNPACK_SKIP_PIXELS,
            UNPACK_SKIP_IMAGES,
        ],
        &[PACK_IMAGE_HEIGHT, PACK_SKIP_IMAGES, PACK_SWAP_BYTES, UNPACK_SWAP_BYTES],
    ]
};

type Undo = Box<dyn Fn(&Context)>;

/// The host's state at one time. Dropping it brings that back.
pub(crate) struct SavedHostState {
    host: Host,
    is_core: bool,
    /// Run from the last to the first.
    undos: Vec<Undo>,
}

impl SavedHostState {
    /// # Safety
    /// The host's context is current now and at the drop, or `activate` makes it so.
    pub unsafe fn of(host: Host) -> Result<Self, HostError> {
        host.activate();
        let gl = host.glow.clone();
        let mut saved = Self { is_core: host.is_core()?, host, undos: Vec::new() };
        saved.switches(&gl);
        saved.values(&gl);
        saved.bindings(&gl);
        saved.color_buffers(&gl);
        Ok(saved)
    }

    fn save<T: Copy + 'static>(&mut self, value: T, set: impl Fn(&Context, T) + 'static) {
        self.undos.push(Box::new(move |gl| set(gl, value)));
    }

    fn switches(&mut self, gl: &Context) {
        use glow::*;
        let mut switches = vec![SCISSOR_TEST, CULL_FACE, POLYGON_OFFSET_FILL, STENCIL_TEST, DEPTH_TEST];
        switches.extend([BLEND, SAMPLE_ALPHA_TO_COVERAGE, SAMPLE_COVERAGE]);
        switches
            .extend(HOST_SWITCHES.iter().filter(|it| it.exists_on(&self.host)).map(|it| it.capability.raw()));
        switches.extend(constant_switches(&self.host).map(|(name, _)| name));
        if self.is_core {
            switches.extend([COLOR_LOGIC_OP, MULTISAMPLE, SAMPLE_ALPHA_TO_ONE, LINE_SMOOTH, POLYGON_SMOOTH]);
        }
        if self.host.has_clip_distances() {
            switches.extend((CLIP_DISTANCE0..).take(CLIP_PLANES));
        }
        for name in switches {
            // SAFETY: see the module's note.
            unsafe {
                self.save(
                    gl.is_enabled(name),
                    move |gl, on| if on { gl.enable(name) } else { gl.disable(name) },
                )
            };
        }
    }

    fn values(&mut self, gl: &Context) {
        use glow::*;
        // SAFETY: see the module's note. No query gives more than four numbers, and `logic_op` is this context's.
        unsafe {
            // The query for 32 bits would clamp a mask of all ones.
            let int = |name| gl.get_parameter_i64(name) as u32;
            let ints = |name| {
                let mut values = [0; 4];
                gl.get_parameter_i32_slice(name, &mut values);
                values
            };
            let floats = |name| {
                let mut values = [0.0; 4];
                gl.get_parameter_f32_slice(name, &mut values);
                values
            };
            let float = |name| floats(name)[0];
            let flag = |name| gl.get_parameter_bool(name);

            self.save(ints(VIEWPORT), |gl, [x, y, width, height]| gl.viewport(x, y, width, height));
            self.save(ints(SCISSOR_BOX), |gl, [x, y, width, height]| gl.scissor(x, y, width, height));
            self.save(floats(DEPTH_RANGE), |gl, [near, far, ..]| gl.depth_range(near.into(), far.into()));
            self.save(int(FRONT_FACE), |gl, winding| gl.front_face(winding));
            self.save(int(CULL_FACE_MODE), |gl, face| gl.cull_face(face));
            self.save([POLYGON_OFFSET_FACTOR, POLYGON_OFFSET_UNITS].map(float), |gl, [factor, units]| {
                gl.polygon_offset(factor, units)
            });
            self.save(float(LINE_WIDTH), |gl, width| gl.line_width(width));
            self.save(int(DEPTH_FUNC), |gl, func| gl.depth_func(func));
            self.save(flag(DEPTH_WRITEMASK), |gl, write| gl.depth_mask(write));
            let front = (
                [STENCIL_FUNC, STENCIL_REF, STENCIL_VALUE_MASK, STENCIL_WRITEMASK],
                [STENCIL_FAIL, STENCIL_PASS_DEPTH_FAIL, STENCIL_PASS_DEPTH_PASS],
            );
            let back = (
                [STENCIL_BACK_FUNC, STENCIL_BACK_REF, STENCIL_BACK_VALUE_MASK, STENCIL_BACK_WRITEMASK],
                [STENCIL_BACK_FAIL, STENCIL_BACK_PASS_DEPTH_FAIL, STENCIL_BACK_PASS_DEPTH_PASS],
            );
            for (face, (test, actions)) in [(FRONT, front), (BACK, back)] {
                self.save(test.map(int), move |gl, [func, reference, value_mask, write_mask]| {
                    gl.stencil_func_separate(face, func, reference as i32, value_mask);
                    gl.stencil_mask_separate(face, write_mask)
                });
                self.save(actions.map(int), move |gl, [a, b, c]| gl.stencil_op_separate(face, a, b, c));
            }
            let factors = [BLEND_SRC_RGB, BLEND_DST_RGB, BLEND_SRC_ALPHA, BLEND_DST_ALPHA];
            self.save(factors.map(int), |gl, [a, b, c, d]| gl.blend_func_separate(a, b, c, d));
            self.save([BLEND_EQUATION_RGB, BLEND_EQUATION_ALPHA].map(int), |gl, [color, alpha]| {
                gl.blend_equation_separate(color, alpha)
            });
            self.save(floats(BLEND_COLOR), |gl, [r, g, b, a]| gl.blend_color(r, g, b, a));
            self.save(gl.get_parameter_bool_array(COLOR_WRITEMASK), |gl, [r, g, b, a]| {
                gl.color_mask(r, g, b, a)
            });
            self.save((float(SAMPLE_COVERAGE_VALUE), flag(SAMPLE_COVERAGE_INVERT)), |gl, (value, invert)| {
                gl.sample_coverage(value, invert)
            });
            self.save(floats(COLOR_CLEAR_VALUE), |gl, [r, g, b, a]| gl.clear_color(r, g, b, a));
            self.save(float(DEPTH_CLEAR_VALUE), |gl, depth| gl.clear_depth(depth.into()));
            self.save(int(STENCIL_CLEAR_VALUE), |gl, value| gl.clear_stencil(value as i32));

            let layouts = PIXEL_LAYOUT[..=usize::from(self.is_core)].concat();
            for name in layouts.into_iter().chain([PACK_ALIGNMENT, UNPACK_ALIGNMENT]) {
                self.save(int(name), move |gl, value| gl.pixel_store_i32(name, value as i32));
            }
            if self.is_core {
                self.save(ints(POLYGON_MODE)[0], |gl, mode| gl.polygon_mode(FRONT_AND_BACK, mode as u32));
            }
            if let Some(set) = self.host.logic_op.filter(|_| self.is_core) {
                self.save(int(LOGIC_OP_MODE), move |_, op| set(op));
            }
        }
    }

    fn bindings(&mut self, gl: &Context) {
        use glow::*;
        // SAFETY: see the module's note.
        unsafe {
            self.save(gl.get_parameter_program(CURRENT_PROGRAM), |gl, it| gl.use_program(it));
            self.save(gl.get_parameter_vertex_array(VERTEX_ARRAY_BINDING), |gl, it| gl.bind_vertex_array(it));
            self.save(gl.get_parameter_renderbuffer(RENDERBUFFER_BINDING), |gl, it| {
                gl.bind_renderbuffer(RENDERBUFFER, it)
            });
            for (target, name) in
                [(DRAW_FRAMEBUFFER, DRAW_FRAMEBUFFER_BINDING), (READ_FRAMEBUFFER, READ_FRAMEBUFFER_BINDING)]
            {
                self.save(gl.get_parameter_framebuffer(name), move |gl, it| gl.bind_framebuffer(target, it));
            }
            for (target, name) in [
                (ARRAY_BUFFER, ARRAY_BUFFER_BINDING),
                (COPY_WRITE_BUFFER, COPY_WRITE_BUFFER_BINDING),
                (PIXEL_PACK_BUFFER, PIXEL_PACK_BUFFER_BINDING),
                (PIXEL_UNPACK_BUFFER, PIXEL_UNPACK_BUFFER_BINDING),
            ] {
                self.save(gl.get_parameter_buffer(name), move |gl, it| gl.bind_buffer(target, it));
            }

            self.save(gl.get_parameter_i32(ACTIVE_TEXTURE) as u32, |gl, unit| gl.active_texture(unit));
            for unit in 0..=EDIT_UNIT as u32 {
                gl.active_texture(TEXTURE0 + unit);
                self.save(gl.get_parameter_sampler(SAMPLER_BINDING), move |gl, it| gl.bind_sampler(unit, it));
                let textures = [
                    (TEXTURE_2D, TEXTURE_BINDING_2D),
                    (TEXTURE_3D, TEXTURE_BINDING_3D),
                    (TEXTURE_CUBE_MAP, TEXTURE_BINDING_CUBE_MAP),
                ];
                self.save(
                    textures.map(|(target, name)| (target, gl.get_parameter_texture(name))),
                    move |gl, all| {
                        gl.active_texture(TEXTURE0 + unit);
                        all.into_iter().for_each(|(target, it)| gl.bind_texture(target, it))
                    },
                );
            }
        }
    }

    /// The draw and read buffers of the bound framebuffer. A context without a window may refuse to set them again.
    fn color_buffers(&mut self, gl: &Context) {
        use glow::*;
        let is_core = self.is_core;
        // SAFETY: see the module's note.
        unsafe {
            let framebuffer = gl.get_parameter_framebuffer(DRAW_FRAMEBUFFER_BINDING);
            let chosen = move |gl: &Context| {
                gl.bind_framebuffer(FRAMEBUFFER, framebuffer);
                let names = (DRAW_BUFFER0..).take(gl.get_parameter_i32(MAX_DRAW_BUFFERS) as usize);
                let mut drawn = Vec::from_iter(names.map(|name| gl.get_parameter_i32(name) as u32));
                drawn.truncate(drawn.iter().rposition(|&it| it != NONE).unwrap_or(0) + 1);
                (drawn, gl.get_parameter_i32(READ_BUFFER) as u32)
            };
            let (drawn, read) = chosen(gl);
            self.undos.push(Box::new(move |gl| {
                let now = chosen(gl);
                match drawn[..] {
                    _ if drawn == now.0 => {}
                    // Only this call takes `GL_BACK` on core.
                    [only] if is_core => gl.draw_buffer(only),
                    _ => gl.draw_buffers(&drawn),
                }
                if read != now.1 {
                    gl.read_buffer(read);
                }
            }));
        }
    }
}

impl Drop for SavedHostState {
    fn drop(&mut self) {
        self.host.activate();
        self.undos.iter().rev().for_each(|undo| undo(&self.host.glow));
    }
}
