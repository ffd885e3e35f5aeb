//! Compiles shader variants, keeps them, and uploads the uniforms that have changed.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
    sync::atomic::{AtomicU64, Ordering},
};

use glam::Vec4;
use glow::HasContext;
use rustc_hash::FxHashMap;

use super::{Device, Draw, Pipeline, named, user_uniforms::UserUniforms};
use crate::{
    render::{
        shader,
        shader::{InUse, Key, ProgramSource, Route, UniformName, Uniforms, UserProgram, Variant, Variation},
    },
    types::Topology,
};

/// Past this many the cache starts anew, so that a program that wanders through states stays small.
const MOST_PROGRAMS: usize = 1024;

pub(super) struct Program {
    pub handle: glow::Program,
    /// In the order of [`Uniforms::names`].
    locations: Vec<Option<glow::UniformLocation>>,
    uploaded: Vec<Vec4>,
}

/// The program of one [`Variant`].
pub(super) struct Specialized {
    uploads: RefCell<Uploads>,
}

struct Uploads {
    program: Program,
    /// The serial of the pipeline whose uniforms it has, or 0.
    from: u64,
    first_object: Option<(glow::UniformLocation, Vec<Vec4>)>,
    user: Option<UserUniforms>,
}

pub(super) type SharedProgram = Rc<Specialized>;

/// What the host has been told of one pipeline.
#[derive(Debug)]
pub(super) struct Compiled {
    /// Another for each pipeline.
    serial: u64,
    /// The programs of its direct draws, by their variation. That saves hashing the key.
    programs: RefCell<[Weak<Specialized>; Variation::COUNT]>,
}

impl Default for Compiled {
    fn default() -> Self {
        static MADE: AtomicU64 = AtomicU64::new(1);
        Self { serial: MADE.fetch_add(1, Ordering::Relaxed), programs: RefCell::default() }
    }
}

impl Compiled {
    pub fn learn_from(&mut self, other: &Self) {
        self.programs.get_mut().clone_from(&other.programs.borrow());
    }
}

/// A pipeline is copied to be changed, so the copy knows no program.
impl Clone for Compiled {
    fn clone(&self) -> Self {
        Self::default()
    }
}

#[derive(Default)]
pub(super) struct Programs {
    variants: FxHashMap<Variant, Result<SharedProgram, String>>,
    covers: [Option<Program>; 2],
}

/// The programs that draw one triangle over the whole viewport.
#[derive(Clone, Copy)]
pub(super) enum Cover {
    Readback,
    Copy,
}

impl Programs {
    /// Frees the variants of users' programs that have been deleted or linked anew.
    fn drop_orphans(&mut self, gl: &glow::Context) {
        let is_orphan =
            |it: &SharedProgram| it.uploads.borrow().user.as_ref().is_some_and(UserUniforms::is_orphan);
        for (_, program) in self.variants.extract_if(|_, program| program.as_ref().is_ok_and(is_orphan)) {
            program.iter().for_each(|it| it.uploads.borrow().program.delete(gl));
        }
    }

    pub fn clear(&mut self, gl: &glow::Context) {
        self.variants
            .drain()
            .flat_map(|(_, program)| program)
            .for_each(|it| it.uploads.borrow().program.delete(gl));
        self.covers.iter_mut().filter_map(Option::take).for_each(|program| program.delete(gl));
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
            Ok(Self { handle, locations: locations.collect(), uploaded: Vec::new() })
        }
    }

    fn delete(&self, gl: &glow::Context) {
        // SAFETY: see the module's note.
        unsafe { gl.delete_program(self.handle) };
    }

    /// The program must be in use.
    pub fn upload(&mut self, gl: &glow::Context, uniforms: &Uniforms) {
        // SAFETY: see the module's note. glow takes the counts from the slices.
        unsafe {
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
    /// These programs are valid, so one fails to link only on a host that has an error of its own to report.
    pub(super) fn cover(&mut self, gl: &glow::Context, kind: Cover, uniforms: &Uniforms) {
        let (program, source) =
            (&mut self.programs.covers[kind as usize], [shader::readback, shader::copy][kind as usize]);
        if program.is_none() {
            *program = Program::link(gl, &source(self.caps.dialect), &uniforms.names).ok();
        }
        let Some(program) = program else { return };
        self.known.program = Some(program.handle);
        // SAFETY: see the module's note.
        unsafe {
            gl.use_program(Some(program.handle));
            program.upload(gl, uniforms);
            gl.draw_arrays(glow::TRIANGLES, 0, 3);
        }
    }

    /// Links a user's program as it would draw triangles in GL's first state. On failure, gives the host's log.
    pub fn try_to_link(&mut self, program: &UserProgram) -> Result<(), String> {
        let (gl, mut key, shape) = (&*self.enter(), Key::default(), Topology::Triangles);
        let in_use = InUse { program, values: &program.linked.values };
        key.adopt(in_use, (&Default::default(), &Default::default()), shape, true);
        let variant = Variant { key, shape, route: Route::Direct, variation: Variation::default() };
        self.known.program = None;
        Program::link(gl, &shader::specialized(&variant, Some(program), self.caps.dialect), &[])
            .map(|it| it.delete(gl))
    }

    /// On failure, gives the compiler's log.
    #[inline]
    pub(super) fn program_for(&mut self, draw: &Draw) -> Result<SharedProgram, String> {
        if draw.route != Route::Direct {
            return self.find_program(draw);
        }
        let known = &mut draw.pipeline.compiled.programs.borrow_mut()[draw.objects.variation.number()];
        known.upgrade().map_or_else(|| self.find_program(draw).inspect(|it| *known = Rc::downgrade(it)), Ok)
    }

    #[inline(never)]
    fn find_program(&mut self, draw: &Draw) -> Result<SharedProgram, String> {
        let variant = draw.variant();
        if let Some(known) = self.programs.variants.get(&variant) {
            return known.clone();
        }
        let (gl, user) = (&*self.enter(), draw.pipeline.user_program());
        if self.programs.variants.len() >= MOST_PROGRAMS {
            self.programs.clear(gl);
        } else if user.is_some() {
            self.programs.drop_orphans(gl);
        }
        self.stats.programs += 1;
        self.known.program = None;
        let source = shader::specialized(&variant, user.map(|it| &**it), self.caps.dialect);
        let made = Program::link(gl, &source, &draw.pipeline.uniforms.names).map(|program| {
            // SAFETY: see the module's note.
            let first_object = unsafe { gl.get_uniform_location(program.handle, "firstObject") };
            let uploads = Uploads {
                first_object: first_object.map(|location| (location, Vec::new())),
                user: user.map(|it| UserUniforms::new(gl, program.handle, it)),
                from: 0,
                program,
            };
            Rc::new(Specialized { uploads: uploads.into() })
        });
        self.programs.variants.insert(variant, made.clone());
        made
    }

    #[inline]
    pub(super) fn use_program(
        &mut self,
        gl: &glow::Context,
        specialized: &Specialized,
        pipeline: &Pipeline,
        values: &[u32],
        row: &[Vec4],
    ) {
        let Uploads { program, from, first_object, user } = &mut *specialized.uploads.borrow_mut();
        if self.known.program.replace(program.handle) != Some(program.handle) {
            // SAFETY: see the module's note.
            unsafe { gl.use_program(Some(program.handle)) };
        }
        if std::mem::replace(from, pipeline.compiled.serial) != pipeline.compiled.serial {
            program.upload(gl, &pipeline.uniforms);
        }
        if let Some((location, uploaded)) = first_object {
            // Materials come last, and change less often than matrices.
            let same =
                uploaded.iter().rev().zip(row.iter().rev()).take_while(|(old, new)| old == new).count();
            if let changed @ [_, ..] = &row[..row.len() - same] {
                // SAFETY: see the module's note. glow takes the count from the slice.
                unsafe { gl.uniform_4_f32_slice(Some(location), bytemuck::cast_slice(changed)) };
                row.clone_into(uploaded);
            }
        }
        if let (Some(user), Some(program)) = (user, &pipeline.program) {
            user.upload(gl, &program.linked, values);
        }
    }
}
