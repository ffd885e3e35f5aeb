//! Compiles shader variants, keeps them, and uploads the uniforms that have changed.

use glam::Vec4;
use glow::HasContext;
use rustc_hash::FxHashMap;

use super::{Device, Draw, named, user_uniforms::UserUniforms};
use crate::shader::{self, ProgramSource, UniformName, Uniforms, Variant};

/// Past this many the cache starts anew, so that a program that wanders through states stays small.
const MOST_PROGRAMS: usize = 1024;

pub(super) struct Program {
    pub handle: glow::Program,
    first_object: Option<glow::UniformLocation>,
    /// In the order of [`Uniforms::names`].
    locations: Vec<Option<glow::UniformLocation>>,
    uploaded: Vec<Vec4>,
    user: Option<UserUniforms>,
}

#[derive(Default)]
pub(super) struct Programs {
    variants: FxHashMap<Variant, Result<Program, String>>,
    pub readback: Option<Program>,
    pub copy: Option<Program>,
}

impl Programs {
    /// Frees the variants of users' programs that have been deleted or linked anew.
    fn drop_orphans(&mut self, gl: &glow::Context) {
        let is_orphan = |program: &Program| program.user.as_ref().is_some_and(UserUniforms::is_orphan);
        for (_, program) in self.variants.extract_if(|_, program| program.as_ref().is_ok_and(is_orphan)) {
            // SAFETY: see the module's note.
            program.into_iter().for_each(|program| unsafe { gl.delete_program(program.handle) });
        }
    }

    pub fn clear(&mut self, gl: &glow::Context) {
        for program in self
            .variants
            .drain()
            .filter_map(|(_, program)| program.ok())
            .chain(self.readback.take())
            .chain(self.copy.take())
        {
            // SAFETY: see the module's note.
            unsafe { gl.delete_program(program.handle) };
        }
    }
}

impl Program {
    /// Leaves the new program in use.
    pub fn link(gl: &glow::Context, source: &ProgramSource, names: &[UniformName]) -> Result<Self, String> {
        // SAFETY: see the module's note.
        unsafe {
            let handle = named(gl.create_program());
            let stages = [(glow::VERTEX_SHADER, &source.vertex), (glow::FRAGMENT_SHADER, &source.fragment)];
            let shaders = stages.map(|(stage, text)| {
                let shader = named(gl.create_shader(stage));
                gl.shader_source(shader, text);
                gl.compile_shader(shader);
                gl.attach_shader(handle, shader);
                // It lives for as long as it is attached.
                gl.delete_shader(shader);
                shader
            });
            source.attributes.iter().for_each(|(name, at)| gl.bind_attrib_location(handle, *at as u32, name));
            if !source.captured.is_empty() {
                gl.transform_feedback_varyings(handle, &source.captured, glow::INTERLEAVED_ATTRIBS);
            }
            gl.link_program(handle);
            if !gl.get_program_link_status(handle) {
                let log = shaders.map(|shader| gl.get_shader_info_log(shader)).concat()
                    + &gl.get_program_info_log(handle);
                gl.delete_program(handle);
                return Err(log);
            }
            shaders.into_iter().for_each(|shader| gl.detach_shader(handle, shader));

            gl.use_program(Some(handle));
            let locate = |name: &str| gl.get_uniform_location(handle, name);
            source
                .samplers
                .iter()
                .for_each(|(name, unit)| gl.uniform_1_i32(locate(name).as_ref(), *unit as i32));
            let locations =
                names.iter().map(|name| locate(&name.pattern.replace('#', &name.index.to_string())));
            Ok(Self {
                handle,
                first_object: locate("firstObject"),
                locations: locations.collect(),
                uploaded: Vec::new(),
                user: None,
            })
        }
    }

    /// The program must be in use.
    pub fn upload(&mut self, gl: &glow::Context, uniforms: &Uniforms, first_object: &[Vec4]) {
        // SAFETY: see the module's note. glow takes the counts from the slices.
        unsafe {
            if !first_object.is_empty() {
                gl.uniform_4_f32_slice(self.first_object.as_ref(), bytemuck::cast_slice(first_object));
            }
            let mut at = 0;
            for (name, location) in uniforms.names.iter().zip(&self.locations) {
                let range = at..at + usize::from(name.len);
                at = range.end;
                let values = &uniforms.values[range.clone()];
                if location.is_none() || self.uploaded.get(range) == Some(values) {
                    continue;
                }
                if name.is_matrix {
                    gl.uniform_matrix_4_f32_slice(location.as_ref(), false, bytemuck::cast_slice(values));
                } else {
                    gl.uniform_4_f32_slice(location.as_ref(), bytemuck::cast_slice(values));
                }
            }
        }
        self.uploaded.clone_from(&uniforms.values);
    }
}

impl Device {
    /// On failure, gives the compiler's log.
    pub(super) fn use_variant(&mut self, gl: &glow::Context, draw: &Draw) -> Result<(), String> {
        let Draw { variant, uniforms, .. } = draw;
        if self.programs.variants.len() > MOST_PROGRAMS {
            self.programs.clear(gl);
        }
        if draw.program.is_some() && !self.programs.variants.contains_key(variant) {
            self.programs.drop_orphans(gl);
        }
        let program = self.programs.variants.entry(*variant).or_insert_with(|| {
            self.stats.programs += 1;
            self.known.program = None;
            let user = draw.program.map(|(program, _)| program);
            let source = shader::specialized(variant, user.map(|it| &**it), self.caps.dialect);
            let linked = Program::link(gl, &source, &uniforms.names)?;
            Ok(Program { user: user.map(|it| UserUniforms::new(gl, linked.handle, it)), ..linked })
        });
        let program = program.as_mut().map_err(|log| log.clone())?;
        if self.known.program.replace(program.handle) != Some(program.handle) {
            // SAFETY: see the module's note.
            unsafe { gl.use_program(Some(program.handle)) };
        }
        program.upload(gl, uniforms, &draw.objects[..draw.layout.size()]);
        if let (Some(user), Some((program, values))) = (&mut program.user, draw.program) {
            user.upload(gl, &program.linked, values);
        }
        Ok(())
    }
}
