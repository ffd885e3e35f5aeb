//! The raster position: a point that goes through the vertex stage and is kept instead of drawn.

use glam::{Vec3, Vec4};

use super::Machine;
use crate::{
    shader::{CoordKey, Key, Origin, TexturesInUse, Varyings},
    state::Attribute,
    types::*,
};

impl Machine {
    pub(super) fn raster_pos(&mut self, at: Coords) -> Outcome {
        let (attributes, matrices) = (&mut self.state.attributes, &self.state.matrices);
        let eye = matrices.modelview.top * at.0;
        let clip = matrices.projection.top * eye;
        let transform = &attributes.transform;
        let clipped = transform
            .clip_planes
            .iter()
            .zip(transform.clip_enabled)
            .any(|(plane, on)| on && plane.dot(eye) < 0.0);
        attributes.current.raster.valid =
            !clipped && clip.w > 0.0 && clip.truncate().abs().max_element() <= clip.w;
        if !attributes.current.raster.valid {
            return Ok(());
        }

        let window = attributes.viewport.to_window(clip);
        self.take_current_values(window.extend(clip.w), eye.truncate().length());
        let (attributes, matrices) = (&mut self.state.attributes, &self.state.matrices);
        for (coords, stack) in attributes.current.raster.tex_coords.iter_mut().zip(&matrices.texture) {
            *coords = stack.top * *coords;
        }
        if attributes.lighting.enabled
            || attributes.texturing.units.iter().any(|unit| unit.generated() != [None; 4])
        {
            self.draw_batch();
            self.pipeline_stale = true;
            self.prepare(Origin::Geometry, Topology::Points)?;
            let outcome = self.shade_raster_position(at.0);
            self.diagnostics.host_failed(outcome);
        }
        Ok(())
    }

    pub(super) fn window_pos(&mut self, at: Coords) -> Outcome {
        let [near, far] = self.state.attributes.viewport.depth_range.map(|end| end.0);
        let window = Vec3::new(at.0.x, at.0.y, near + at.0.z.clamp(0.0, 1.0) * (far - near));
        self.take_current_values(window.extend(1.0), 0.0);
        Ok(())
    }

    fn take_current_values(&mut self, window: Vec4, eye_distance: f32) {
        let attributes = &mut self.state.attributes;
        let current = attributes.current;
        let raster = &mut attributes.current.raster;
        (raster.window, raster.valid) = (window, true);
        raster.distance = if attributes.fog.source == FogSource::FogCoord {
            current[Attribute::FOG_COORD].x
        } else {
            eye_distance
        };
        raster.color = Color(current[Attribute::COLOR]).clamped();
        raster.secondary_color = Color(current[Attribute::SECONDARY_COLOR]).clamped();
        raster.tex_coords = std::array::from_fn(|unit| current[Attribute::tex_coord(unit)]);
        self.own.selection.hit(window.z);
    }

    /// Lighting and generated coordinates exist only as shader code, so the host computes them. The
    /// batch must be empty, and prepared for points.
    fn shade_raster_position(&mut self, position: Vec4) -> Result<(), String> {
        let (attributes, matrices, no_textures) =
            (&self.state.attributes, &self.state.matrices, TexturesInUse::default());
        let mut key =
            Key::new(attributes, matrices, &no_textures, (Origin::Geometry, Topology::Points), true);
        key.coords = std::array::from_fn(|unit| Some(CoordKey::new(attributes, matrices, unit)));
        key.lighting.iter_mut().for_each(|lighting| lighting.per_pixel = false);
        (key.features.color_sum, key.features.normalize) = (true, attributes.transform.normalize);
        self.pipeline.key = key;
        self.pipeline.uniforms.gather(&key, attributes, matrices, &no_textures);
        self.fit_batch_to_pipeline();
        self.push_object();
        self.batch.push(position, &self.state.attributes.current);

        let varyings = Varyings::new(&key);
        let outcome = self.capture(&varyings);
        self.batch.clear();
        self.pipeline_stale = true;
        outcome?;
        let value = |place: Option<usize>| self.own.workbench.captured[place.expect("the key asks for it")];
        let raster = &mut self.state.attributes.current.raster;
        (raster.color, raster.secondary_color) =
            (Color(value(varyings.color[0])), Color(value(varyings.secondary_color[0])));
        raster.tex_coords = varyings.tex_coords.map(value);
        Ok(())
    }
}
