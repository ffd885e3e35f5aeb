//! A traced picture in a viewport, which grows better while nothing changes.

use std::sync::Arc;

use glam::Vec2;
use image::DynamicImage;

use super::{
    Glut,
    memory::check_memory,
    screen::{Depth, Screen, textured_quad},
};
use crate::{
    Capability, Filter, Gl, MatrixMode, TexEnvMode, TexEnvParam, TexParam, TextureTarget, Wrap,
    cg::{
        Progress,
        trace::{Camera, Film, Picture, Refinement, Shot, Tracer},
    },
    scene::{stage, texture},
};

/// Without a window, a picture gains so many samples a pixel in each second.
const SAMPLES_PER_SECOND: f32 = 4.0;
/// This covers the film, its picture in floats and in bytes, and the texture.
const BYTES_A_PIXEL: usize = 40;

enum Work {
    /// In a window, the picture is refined on other threads.
    Background(Refinement),
    /// Elsewhere it is refined by the program's clock from this time on, so that it never depends on timing.
    Clocked(Film, f32),
}

/// Shows a [`Shot`] as it is refined, and starts again when it or the key `K` changes. The key stands for the
/// shot's tracer. `glclassic trace` takes the last shot that a scene shows.
pub struct TracedView<K> {
    /// The key, the shot and the wanted number of samples.
    subject: Option<(K, Shot, u32)>,
    work: Option<Work>,
    picture: Option<Picture>,
    /// The texture's name, and the gamma of the picture in it.
    texture: Option<(u32, f32)>,
}

impl<K> Default for TracedView<K> {
    fn default() -> Self {
        Self { subject: None, work: None, picture: None, texture: None }
    }
}

impl Glut {
    /// The shot of the present matrices and viewport, with pixels that are so many points wide.
    pub fn shot(&self, gl: &mut Gl, tracer: impl Tracer + 'static, pixel_size: f32) -> Shot {
        let camera = Camera::new(gl.matrix(MatrixMode::Projection), gl.matrix(MatrixMode::Modelview));
        let size = (stage::viewport(gl).1 / (pixel_size * self.scale).max(1.0)).ceil().max(Vec2::ONE);
        Shot::new(Arc::new(tracer), camera, size.as_uvec2().into())
    }
}

impl<K: PartialEq> TracedView<K> {
    /// Fills the viewport with the picture so far, and leaves all state as it was. Call it in each `display`,
    /// which runs again until each pixel has this many samples.
    #[track_caller]
    pub fn draw(&mut self, gl: &mut Gl, glut: &mut Glut, key: K, shot: Shot, samples: u32) {
        gl.note_caller();
        let settings = |shot: &Shot| (shot.camera, shot.size, shot.filter, shot.sequence, shot.seed);
        if self
            .subject
            .as_ref()
            .is_none_or(|old| (&old.0, settings(&old.1), old.2) != (&key, settings(&shot), samples))
        {
            // The old threads must stop before the new ones start.
            self.work = None;
            match (check_memory(shot.size, BYTES_A_PIXEL), &glut.background_jobs) {
                (Err(error), _) => glut.report_error(error),
                (_, Some(_)) => self.work = Some(Work::Background(Refinement::start(shot.clone(), samples))),
                (_, None) => {
                    self.work =
                        Some(Work::Clocked(Film::new(shot.clone()), glut.time().max(glut.samples_grow_from)))
                }
            }
            self.subject = Some((key, shot.clone(), samples));
        }
        let fresh = self.advance(glut, samples);
        let is_stale = fresh.is_some() || self.texture.is_none_or(|(_, gamma)| gamma != shot.gamma);
        self.picture = fresh.or(self.picture.take());
        (glut.shown_shot, glut.traced_samples) = (Some(shot.clone()), Some([self.samples(), samples]));
        let Some(picture) = &self.picture else { return };

        let screen = Screen::of(gl);
        screen.draw(gl, Depth::OnTop, |gl| {
            const TARGET: TextureTarget = TextureTarget::Texture2D;
            let name = self.texture.map_or_else(|| gl.gen_texture(), |(name, _)| name);
            self.texture = Some((name, shot.gamma));
            gl.bind_texture(TARGET, name);
            if is_stale {
                texture::fill(
                    gl,
                    &DynamicImage::from(picture.developed(shot.gamma)).into_rgba8(),
                    Filter::Linear,
                );
                gl.tex_parameter(TARGET, TexParam::WrapS, Wrap::ClampToEdge);
                gl.tex_parameter(TARGET, TexParam::WrapT, Wrap::ClampToEdge);
            }
            gl.enable(Capability::Texture2D);
            gl.tex_env(TexEnvParam::Mode, TexEnvMode::Replace);
            textured_quad(gl, screen.corner, screen.size);
        });
    }

    /// A better picture, if there is one.
    fn advance(&mut self, glut: &mut Glut, samples: u32) -> Option<Picture> {
        let (fresh, has_more) = match self.work.as_mut()? {
            Work::Background(refinement) => (refinement.take(), refinement.has_more()),
            Work::Clocked(film, start) => {
                let due = samples.min(
                    glut.first_samples.saturating_add((SAMPLES_PER_SECOND * (glut.time() - *start)) as u32),
                );
                let is_due = film.samples() < due;
                film.expose(due, &Progress::default());
                (is_due.then(|| film.picture()), due < samples)
            }
        };
        glut.post_redisplay_if(has_more);
        fresh
    }

    /// How many samples each pixel on show has had. The rough first picture in a window has 0.
    pub fn samples(&self) -> u32 {
        self.picture.as_ref().map_or(0, |picture| picture.samples)
    }
}
