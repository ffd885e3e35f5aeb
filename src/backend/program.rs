//! Links programs, and uploads the uniforms that have changed.

use std::ops::Range;

use bytemuck::cast_slice;
use glam::Vec4;
use glow::HasContext;

use super::{
    Backend, DESTINATION_UNIT, Dialect, DrawCall, DrawList, Glow, Host, HostImage, IMAGE_UNIT, ImageAddress,
    ONE_OUTPUT, RasterState, Rect, Target, TextureId, binaries::BinaryCache, handles::named,
};
use crate::types::{ScalarKind, VariableType};

/// A program's place in the back end. Programs are not shared, so the sender may use a deleted one's place again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ProgramId(pub usize);

/// A uniform or an array of them, and where its values lie among the 32-bit words of its block.
#[derive(Debug)]
pub(crate) struct Uniform {
    pub name: String,
    pub kind: VariableType,
    pub words: Range<usize>,
}

#[derive(Debug, Default)]
pub(crate) struct ProgramSource {
    pub vertex: String,
    pub geometry: Option<String>,
    pub fragment: String,
    /// Each attribute's name and location.
    pub attributes: Vec<(String, usize)>,
    /// Each sampler's name and unit.
    pub samplers: Vec<(String, usize)>,
    /// The outputs that transform feedback records.
    pub captured: Vec<&'static str>,
    /// The two blocks of uniforms that a [`DrawList`] has values for.
    pub state_uniforms: Vec<Uniform>,
    pub user_uniforms: Vec<Uniform>,
}

/// The programs that draw one triangle over the whole viewport.
#[derive(Clone, Copy)]
pub(crate) enum Fullscreen {
    /// Turns depths and stencil bits into colours.
    Readback,
    /// Copies a picture into a multisampled or an sRGB window.
    Copy,
    /// Works out the next contents of the accumulation buffer.
    Accumulate,
    /// Turns those into colours.
    Return,
}

impl Fullscreen {
    fn source(self, dialect: Dialect) -> ProgramSource {
        let [vertex, fragment] = dialect.headers([None; 2]);
        let accum = include_str!("../../glsl/accum.frag");
        let (start, text, uniform, vectors) = match self {
            Self::Readback => (ONE_OUTPUT, include_str!("../../glsl/readback.frag"), "stencilBit", 1),
            Self::Copy => (ONE_OUTPUT, include_str!("../../glsl/copy.frag"), "corner", 1),
            Self::Accumulate => ("#define RETURNS 0\n", accum, "inputs", 4),
            Self::Return => ("#define RETURNS 1\n", accum, "inputs", 4),
        };
        ProgramSource {
            vertex: vertex + include_str!("../../glsl/cover.vert"),
            fragment: fragment + start + text,
            samplers: vec![("image".into(), IMAGE_UNIT), ("sums".into(), DESTINATION_UNIT)],
            state_uniforms: vec![Uniform {
                name: uniform.into(),
                kind: VariableType::Vec4,
                words: 0..4 * vectors,
            }],
            ..ProgramSource::default()
        }
    }

    #[cfg(test)]
    pub fn sources(dialect: Dialect) -> [ProgramSource; 4] {
        [Self::Readback, Self::Copy, Self::Accumulate, Self::Return].map(|it| it.source(dialect))
    }
}

struct UniformBlock {
    /// Only those that the host's compiler has left in the program.
    active: Vec<(glow::UniformLocation, VariableType, Range<usize>)>,
    uploaded: Vec<u32>,
}

impl UniformBlock {
    fn new(uniforms: &[Uniform], locate: impl Fn(&str) -> Option<glow::UniformLocation>) -> Self {
        let active = uniforms.iter().filter_map(|it| Some((locate(&it.name)?, it.kind, it.words.clone())));
        // The host starts them all at zero.
        Self {
            active: active.collect(),
            uploaded: vec![0; uniforms.iter().map(|it| it.words.end).max().unwrap_or(0)],
        }
    }

    /// The program must be in use.
    #[inline]
    fn upload(&mut self, gl: &Glow, values: &[u32]) {
        for (location, kind, range) in &self.active {
            let (words, uploaded) = (&values[range.clone()], &mut self.uploaded[range.clone()]);
            // Most uniforms are too short for a call of `memcmp` to pay.
            if words
                .iter()
                .zip(uploaded)
                .fold(0, |bits, (&new, old)| bits | (new ^ std::mem::replace(old, new)))
                == 0
            {
                continue;
            }
            let (at, floats, ints) = (Some(location), cast_slice(words), cast_slice(words));
            // SAFETY: see the module's note. glow takes the counts from the slices.
            unsafe {
                match kind.shape() {
                    (ScalarKind::Float, 1, 1) => gl.uniform_1_f32_slice(at, floats),
                    (ScalarKind::Float, 1, 2) => gl.uniform_2_f32_slice(at, floats),
                    (ScalarKind::Float, 1, 3) => gl.uniform_3_f32_slice(at, floats),
                    (ScalarKind::Float, 1, _) => gl.uniform_4_f32_slice(at, floats),
                    (_, 1, 1) => gl.uniform_1_i32_slice(at, ints),
                    (_, 1, 2) => gl.uniform_2_i32_slice(at, ints),
                    (_, 1, 3) => gl.uniform_3_i32_slice(at, ints),
                    (_, 1, _) => gl.uniform_4_i32_slice(at, ints),
                    (_, 2, 2) => gl.uniform_matrix_2_f32_slice(at, false, floats),
                    (_, 2, 3) => gl.uniform_matrix_2x3_f32_slice(at, false, floats),
                    (_, 2, _) => gl.uniform_matrix_2x4_f32_slice(at, false, floats),
                    (_, 3, 2) => gl.uniform_matrix_3x2_f32_slice(at, false, floats),
                    (_, 3, 3) => gl.uniform_matrix_3_f32_slice(at, false, floats),
                    (_, 3, _) => gl.uniform_matrix_3x4_f32_slice(at, false, floats),
                    (_, _, 2) => gl.uniform_matrix_4x2_f32_slice(at, false, floats),
                    (_, _, 3) => gl.uniform_matrix_4x3_f32_slice(at, false, floats),
                    _ => gl.uniform_matrix_4_f32_slice(at, false, floats),
                }
            }
        }
    }
}

struct Program {
    name: glow::Program,
    state: UniformBlock,
    /// The serial of the [`DrawState`](super::DrawState) whose uniforms it has.
    serial: Option<u64>,
    first_object: Option<(glow::UniformLocation, Vec<Vec4>)>,
    user: UniformBlock,
}

/// On failure, gives the host's log.
fn compile(gl: &Glow, program: glow::Program, source: &ProgramSource) -> Result<(), String> {
    let stages = [(glow::VERTEX_SHADER, &source.vertex), (glow::FRAGMENT_SHADER, &source.fragment)];
    let geometry = source.geometry.as_ref().map(|text| (glow::GEOMETRY_SHADER, text));
    // SAFETY: see the module's note.
    unsafe {
        let shaders = Vec::from_iter(stages.into_iter().chain(geometry).map(|(stage, text)| {
            let shader = named(gl.create_shader(stage));
            gl.shader_source(shader, text);
            gl.compile_shader(shader);
            gl.attach_shader(program, shader);
            // It lives for as long as it is attached.
            gl.delete_shader(shader);
            shader
        }));
        source.attributes.iter().for_each(|(name, at)| gl.bind_attrib_location(program, *at as u32, name));
        if !source.captured.is_empty() {
            gl.transform_feedback_varyings(program, &source.captured, glow::INTERLEAVED_ATTRIBS);
        }
        gl.link_program(program);
        if !gl.get_program_link_status(program) {
            let logs = shaders.iter().map(|&shader| gl.get_shader_info_log(shader));
            return Err(String::from_iter(logs) + &gl.get_program_info_log(program));
        }
        shaders.into_iter().for_each(|shader| gl.detach_shader(program, shader));
    }
    Ok(())
}

impl Program {
    /// Leaves the new program in use.
    fn link(gl: &Glow, source: &ProgramSource, binaries: Option<&BinaryCache>) -> Result<Self, String> {
        // SAFETY: see the module's note.
        unsafe {
            let (handle, file) = (named(gl.create_program()), binaries.map(|it| it.file(source)));
            if !file.as_ref().is_some_and(|file| file.load(gl, handle)) {
                file.iter().for_each(|_| gl.program_binary_retrievable_hint(handle, true));
                compile(gl, handle, source).inspect_err(|_| gl.delete_program(handle))?;
                file.inspect(|file| file.save(gl, handle));
            }
            gl.use_program(Some(handle));
            let locate = |name: &str| gl.get_uniform_location(handle, name);
            source
                .samplers
                .iter()
                .for_each(|(name, unit)| gl.uniform_1_i32(locate(name).as_ref(), *unit as i32));
            Ok(Self {
                name: handle,
                state: UniformBlock::new(&source.state_uniforms, locate),
                serial: None,
                first_object: locate("firstObject").map(|location| (location, Vec::new())),
                user: UniformBlock::new(&source.user_uniforms, locate),
            })
        }
    }

    fn delete(self, gl: &Glow) {
        // SAFETY: see the module's note.
        unsafe { gl.delete_program(self.name) };
    }

    #[inline]
    fn bind(&self, gl: &Glow, known: &mut Option<glow::Program>) {
        if known.replace(self.name) != Some(self.name) {
            // SAFETY: see the module's note.
            unsafe { gl.use_program(Some(self.name)) };
        }
    }
}

pub(super) struct Programs {
    /// By [`ProgramId`].
    linked: Vec<Option<Program>>,
    fullscreen: [Option<Program>; 4],
    binaries: Option<BinaryCache>,
}

impl Programs {
    pub fn new(host: &Host) -> Self {
        Self { linked: Vec::new(), fullscreen: Default::default(), binaries: BinaryCache::of(host) }
    }

    pub fn delete(&mut self, gl: &Glow) {
        self.linked
            .iter_mut()
            .chain(&mut self.fullscreen)
            .filter_map(Option::take)
            .for_each(|it| it.delete(gl));
    }
}

impl Backend {
    /// glow takes the host's error when it gets a binary. So ours is fetched first, and an owner's is not put at risk.
    fn link(&mut self, source: &ProgramSource) -> Result<Program, String> {
        self.poll_error();
        let gl = self.enter_to_draw();
        self.cache.program = None;
        Program::link(&gl, source, self.programs.binaries.as_ref().filter(|_| self.borrowed.is_none()))
    }

    pub(super) fn link_program(
        &mut self,
        ProgramId(place): ProgramId,
        source: ProgramSource,
    ) -> Result<(), String> {
        let (program, linked) = (self.link(&source), &mut self.programs.linked);
        linked.resize_with(linked.len().max(place + 1), || None);
        program.map(|program| linked[place] = Some(program))
    }

    pub(super) fn delete_program(&mut self, ProgramId(place): ProgramId) {
        let gl = self.enter();
        self.programs.linked[place].take().into_iter().for_each(|program| program.delete(&gl));
    }

    pub(super) fn cover(
        &mut self,
        image: ImageAddress,
        size: [i32; 2],
        kind: Fullscreen,
        inputs: [Vec4; 4],
        textures: [Option<TextureId>; 2],
    ) {
        let (gl, paused) = (&*self.enter(), self.pause_query());
        for (unit, texture) in [IMAGE_UNIT, DESTINATION_UNIT].into_iter().zip(textures) {
            match texture {
                Some(texture) => self.cache.textures.bind(gl, unit, texture),
                None => self.cache.textures.unbind(gl, unit),
            }
        }
        self.draw_to(gl, Target::of(Some(HostImage::Texture(image, 0)), None));
        self.set_raster(gl, &RasterState::covering(Rect { corner: [0, 0], size }));
        self.draw_fullscreen(gl, kind, &inputs);
        self.resume_query(paused);
    }

    /// These programs are valid, so one fails to link only on a host that has an error of its own to report.
    pub(super) fn draw_fullscreen(&mut self, gl: &Glow, kind: Fullscreen, uniform: &[Vec4]) {
        if self.programs.fullscreen[kind as usize].is_none() {
            self.programs.fullscreen[kind as usize] = self.link(&kind.source(self.caps.dialect)).ok();
        }
        let Some(program) = &mut self.programs.fullscreen[kind as usize] else { return };
        program.bind(gl, &mut self.cache.program);
        program.state.upload(gl, cast_slice(uniform));
        self.cache.vertices.enable(gl, 0);
        // SAFETY: see the module's note.
        unsafe { gl.draw_arrays(glow::TRIANGLES, 0, 3) };
    }

    #[inline(always)]
    pub(super) fn use_program(&mut self, gl: &Glow, list: &DrawList, call: &DrawCall) {
        let program = self.programs.linked[call.program.0].as_mut().expect("a draw names a linked program");
        program.bind(gl, &mut self.cache.program);
        let state = &list.states[call.state];
        if program.serial.replace(state.serial) != Some(state.serial) {
            program.state.upload(gl, cast_slice(&list.state_uniforms[state.uniforms.clone()]));
        }
        if let Some((location, uploaded)) = &mut program.first_object {
            let row = &list.first_objects[call.first_object.clone()];
            // Materials come last, and change less often than matrices.
            let same =
                uploaded.iter().rev().zip(row.iter().rev()).take_while(|(old, new)| old == new).count();
            if let changed @ [_, ..] = &row[..row.len() - same] {
                // SAFETY: see the module's note. glow takes the count from the slice.
                unsafe { gl.uniform_4_f32_slice(Some(location), cast_slice(changed)) };
                row.clone_into(uploaded);
            }
        }
        program.user.upload(gl, &list.user_uniforms[call.user_uniforms.clone()]);
    }
}
