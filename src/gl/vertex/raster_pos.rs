//! The raster position: a point that goes through the vertex stage and is stored instead of drawn.

use glam::{Vec3, Vec4};

use crate::{
    gl::Machine,
    render::{
        Pipeline,
        batch::ViewVolume,
        shader::{CoordKey, Key, Origin, Varyings},
    },
    state::Attribute,
    types::*,
};

impl Machine {
    pub(crate) fn raster_pos(&mut self, at: Coords) -> Outcome {
        let running =
            self.shared.lock().shading.running(self.own.program).map(|it| it.program.linked.vertex.is_some());
        if running == Some(true) {
            self.draw_batch();
            self.invalidate();
            self.prepare(Origin::Geometry, Topology::Points)?;
            let outcome = self.raster_pos_by_program(at.0);
            self.diagnostics.host_failed(outcome);
            return Ok(());
        }
        let (transform, matrices) = (&self.state.attributes.transform, &self.state.matrices);
        let eye = matrices.modelview.top * at.0;
        let mut planes = transform.clip_planes.iter().zip(transform.clip_enabled);
        let clipped = planes.any(|(plane, on)| on && plane.dot(eye) < 0.0);
        if !self.place_raster_position(matrices.projection.top * eye, clipped, eye.truncate().length()) {
            return Ok(());
        }

        let (attributes, matrices) = (&self.state.attributes, &self.state.matrices);
        let (lighting, current, mut raster) =
            (&attributes.lighting, &attributes.current, attributes.current.raster);
        let normal = || attributes.eye_normal(&matrices.modelview.top, current[Attribute::NORMAL].truncate());
        for (unit, coords) in raster.tex_coords.iter_mut().enumerate() {
            let generated = attributes.texturing.units[unit].tex_coords(*coords, [at.0, eye], normal);
            *coords = matrices.texture[unit].top * generated;
        }
        if lighting.enabled {
            let material = lighting.tracking(lighting.materials[0], 0, current[Attribute::COLOR]);
            [raster.color, raster.secondary_color] = lighting.colors(&material, eye, normal());
        }
        self.state.attributes.current.raster = raster;
        Ok(())
    }

    fn raster_pos_by_program(&mut self, position: Vec4) -> Result<(), String> {
        let varyings = self.run_vertex_stage(position)?;
        let captured = &self.own.capture_buffers.captured;
        let clipped = varyings.clip.iter().flatten().any(|&place| captured[place].min_element() < 0.0);
        let fog_distance = varyings.extra.map_or(0.0, |place| captured[place].x);
        if self.place_raster_position(captured[0], clipped, fog_distance) {
            self.state.attributes.current.raster.distance = fog_distance;
            self.take_shaded_values(&varyings);
        }
        Ok(())
    }

    /// Says whether it is valid.
    fn place_raster_position(&mut self, clip: Vec4, clipped: bool, eye_distance: f32) -> bool {
        let volume = ViewVolume::of(&self.state.attributes);
        let valid = !clipped && volume.contains(clip);
        self.state.attributes.current.raster.valid = valid;
        if valid {
            self.take_current_values(volume.to_window(clip).extend(clip.w), eye_distance);
        }
        valid
    }

    pub(crate) fn window_pos(&mut self, at: Coords) -> Outcome {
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

    /// Has the host run the program's vertex shader, and waits for the result.
    fn run_vertex_stage(&mut self, position: Vec4) -> Result<Varyings, String> {
        let (state @ (attributes, matrices), pipeline) =
            ((&self.state.attributes, &self.state.matrices), Pipeline::fork(&mut self.pipeline));
        let borders = self.device.caps.borders;
        let mut key = Key::new(
            attributes,
            matrices,
            &self.textures_in_use,
            (Origin::Geometry, Topology::Points),
            borders,
        );
        key.coords = std::array::from_fn(|unit| Some(CoordKey::new(attributes, matrices, unit)));
        key.lighting.iter_mut().for_each(|lighting| lighting.per_pixel = false);
        (key.features.color_sum, key.features.normalize) = (true, attributes.transform.normalize);
        // Any mode brings the distance along.
        key.features.fog = Some(FogMode::Linear);
        pipeline.key = key;
        pipeline.adopt_program(&self.inputs.values, state, false);
        pipeline.fit_to_key(state, &self.textures_in_use);
        self.fit_batch_to_pipeline();
        self.push_object();
        self.batch.push(position, &self.state.attributes.current);

        let varyings = self.pipeline.varyings().clone();
        let outcome = self.capture();
        self.batch.clear();
        self.invalidate();
        outcome.map(|()| varyings)
    }

    fn take_shaded_values(&mut self, varyings: &Varyings) {
        let value =
            |place: Option<usize>| self.own.capture_buffers.captured[place.expect("the key asks for it")];
        let raster = &mut self.state.attributes.current.raster;
        (raster.color, raster.secondary_color) =
            (Color(value(varyings.color[0])), Color(value(varyings.secondary_color[0])));
        raster.tex_coords = varyings.tex_coords.map(value);
    }
}
