//! Reduces the state to what a draw needs. Two pipelines that are equal can share a batch.

use super::textures::TextureFinder;
use crate::{
    backend::{Caps, Frame, HOST_SWITCHES, RasterState},
    gl::Machine,
    render::{
        Pipeline,
        batch::{CpuState, FlatQuads, ViewVolume},
        shader::{
            CoordKey, InUse, Key, Needs, ObjectLayout, Origin, Outputs, Patches, ProgramKey, TexturesInUse,
            Uniforms, VertexPath,
        },
    },
    state::{Attributes, Matrices},
    types::*,
};

pub(crate) fn host_switches(attributes: &Attributes) -> [bool; HOST_SWITCHES.len()] {
    HOST_SWITCHES.map(|switch| attributes.is_enabled(switch.capability))
}

impl Pipeline {
    /// What keeps the two from sharing a batch, if anything does.
    pub(crate) fn difference(&self, other: &Self) -> Option<&'static str> {
        Some(match () {
            () if self.topology != other.topology => "another kind of primitive",
            () if (self.target, self.target_size) != (other.target, other.target_size) => {
                "another framebuffer"
            }
            () if self.raster != other.raster => "another depth range, test, mask, blend or culling",
            () if self.cpu_state != other.cpu_state => "another polygon mode, line width or stipple",
            () if self.patches != other.patches => "another evaluator or grid",
            () if self.key != other.key
                || self.program.as_ref().map(|it| it.id()) != other.program.as_ref().map(|it| it.id()) =>
            {
                "another program or shade model, or lighting, texturing or fog switched"
            }
            () if self.uniforms.values != other.uniforms.values => {
                "other values of lights, fog, planes or texturing"
            }
            () => return None,
        })
    }

    /// Fits the key to the program in use, if there is one.
    pub(crate) fn adopt_program(
        &mut self,
        values: &[u32],
        state: (&Attributes, &Matrices),
        has_fragments: bool,
    ) {
        if let Some(program) = &self.program {
            self.key.adopt(InUse { program, values }, state, self.topology, has_fragments);
        }
    }

    /// Works out what follows from the key.
    pub(crate) fn fit_to_key(
        &mut self,
        (attributes, matrices): (&Attributes, &Matrices),
        textures: &TexturesInUse,
    ) {
        (self.layout, self.attributes) = (ObjectLayout::new(&self.key), self.key.attributes());
        let program = self.key.program.and(self.program.as_ref());
        let gather = |uniforms: &mut Uniforms, key: &Key| {
            uniforms.gather(key, attributes, matrices, textures);
            program.inspect(|program| uniforms.gather_for(program, attributes, matrices));
        };
        gather(&mut self.uniforms, &self.key);
        if let Some(maps) = self.key.shadows().and(self.shadow_maps.as_ref()) {
            maps.add_uniforms(&mut self.uniforms);
        }
        let stage = &mut self.cpu_stage;
        stage.is_used = false;
        if self.cpu_state.is_some() || FlatQuads::of(&self.key) == Some(FlatQuads::Captured) {
            stage.fit(self.key, attributes, matrices);
        }
        if stage.is_used {
            gather(&mut stage.uniforms, &stage.key);
        }
    }

    /// Decides who draws points, lines and outlines: the host, the shader or the CPU.
    fn rasterize(&mut self, attributes: &Attributes, caps: &Caps, multisampled: bool, is_feedback: bool) {
        let Attributes { point, line, polygon, .. } = attributes;
        let modes = match self.topology {
            Topology::Points => [Some(PolygonMode::Point); 2],
            Topology::Lines => [Some(PolygonMode::Line); 2],
            Topology::Triangles => polygon.visible_modes(),
        };
        let [points, lines, fills] = [PolygonMode::Point, PolygonMode::Line, PolygonMode::Fill]
            .map(|mode| modes.contains(&Some(mode)));
        let (is_fixed, copies) = (self.key.user_vertex().is_none(), self.key.copies_destination());
        let (features, raster) = (&mut self.key.features, &mut self.raster);
        if points {
            features.points = true;
            features.attenuated_points = is_fixed && point.attenuation != glam::Vec3::X;
            features.smooth_points = point.smooth && !point.sprite;
            let replaced = || point.coord_replace.iter().rfold(0, |bits, &on| bits << 1 | u8::from(on));
            features.sprites = point.sprite.then(replaced);
            features.upward_sprites = point.sprite_origin == SpriteOrigin::LowerLeft;
            features.multisampled = multisampled;
        }

        let smooth = line.smooth && !multisampled;
        let width = if line.smooth || multisampled { line.width } else { line.width.round().max(1.0) };
        let host_draws = match caps.smooth_line_widths.filter(|_| line.smooth || multisampled) {
            Some([least, most]) => (least..=most).contains(&width),
            None => !smooth && width <= if multisampled { 1.0 } else { caps.line_width },
        };
        let widens_lines = lines && !host_draws;
        if widens_lines {
            (features.wide_lines, features.smooth_lines, features.multisampled) =
                (true, smooth, multisampled);
        } else if lines {
            (raster.line_width, raster.smooth_lines) = (width, smooth);
        }

        if self.topology == Topology::Triangles {
            raster.front_face = polygon.front_face;
            raster.cull = (polygon.cull && !(points || lines)).then_some(polygon.cull_face);
            raster.polygon_offset =
                (polygon.offset_fill && fills).then_some([polygon.offset_factor, polygon.offset_units]);
            raster.smooth_polygons = polygon.smooth && fills && !widens_lines;
            features.polygon_stipple = polygon.stipple && fills;
        }
        raster.clip_planes = features.clip_planes;
        features.clip_distances = features.clip_planes > 0 && caps.clip_distances;

        let two_sided_stencil = raster.stencil.is_some_and(|[front, back]| front != back);
        let outlined = self.topology == Topology::Triangles && (points || lines);
        self.cpu_state = (is_feedback || copies || outlined || widens_lines || (lines && line.stipple))
            .then_some(CpuState {
                volume: ViewVolume::of(attributes),
                polygon: *polygon,
                line: *line,
                clip_planes: features.clip_planes.into(),
                multisampled,
                widens_lines,
                is_feedback,
                two_sided_stencil,
            });

        let is_invariant = self.program.as_ref().is_some_and(|program| program.linked.invariant);
        let line_path = match () {
            () if is_feedback || copies || line.stipple => None,
            () if widens_lines => (caps.geometry_shaders && !is_invariant).then_some(VertexPath::Widened),
            () => Some(VertexPath::Direct),
        };
        self.host_path = match self.cpu_state {
            Some(_) => line_path.filter(|_| self.topology == Topology::Lines),
            None => Some(VertexPath::Direct),
        };
        let Key { features, lighting, program, .. } = &self.key;
        // Only the host knows which way the polygons of a user's vertex shader face.
        let needs_facing = |it: ProgramKey| {
            it.two_sided || it.needs().contains(Needs::FACING) || (it.vertex.is_some() && polygon.cull)
        };
        let has_sides =
            lighting.is_some_and(|it| it.two_sided) || program.is_some_and(needs_facing) || two_sided_stencil;
        let is_plain = !(points || fills || has_sides || polygon.offset_line)
            && FlatQuads::of(&self.key).is_none_or(|way| way == FlatQuads::Borrowing)
            && features.clip_planes == 0;
        self.outline_path = line_path.filter(|_| outlined && is_plain);
        self.host_outlines = outlined
            && caps.is_core()
            && !(points || fills || polygon.offset_line)
            && line_path == Some(VertexPath::Direct);
    }

    fn set_fragment_operations(&mut self, attributes: &Attributes, caps: &Caps, frame: &Frame) {
        let Attributes { color, depth, stencil, multisample, .. } = attributes;
        let (visual, features) = (frame.visual, &mut self.key.features);
        let encodes = |format: &Option<_>| u8::from(format.is_some_and(|it| caps.encodes(it)));
        let encoded = frame.formats.iter().rfold(0, |bits, format| bits << 1 | encodes(format));
        features.outputs = Outputs { count: frame.target.outputs() as u8, copies: frame.copies, encoded };
        features.unclamped = frame.has_floats();
        (self.target, self.target_size) = (frame.target, frame.size);

        let geometry = self.origin == Origin::Geometry;
        // Only polygons have a back.
        let [front, back] = stencil.in_use();
        let sides = [front, if geometry && self.topology == Topology::Triangles { back } else { front }];
        let raster = &mut self.raster;
        *raster = RasterState {
            depth_range: if geometry { attributes.viewport.depth_range.map(|it| it.0) } else { [0.0, 1.0] },
            depth: (depth.enabled && visual.depth).then_some((depth.func, depth.write)),
            stencil: (stencil.common.enabled && visual.stencil).then_some(sides),
            color_mask: color.write_mask,
            switches: host_switches(attributes),
            multisample: multisample.enabled || visual.samples == 0,
            ..RasterState::default()
        };
        if multisample.enabled && visual.samples > 0 {
            raster.alpha_to_coverage = multisample.alpha_to_coverage;
            raster.sample_coverage =
                multisample.coverage.then_some((multisample.coverage_value, multisample.coverage_invert));
            raster.alpha_to_one = multisample.alpha_to_one;
            features.alpha_to_one =
                multisample.alpha_to_one && !multisample.alpha_to_coverage && !caps.is_core();
        }

        self.set_merging(attributes, caps, frame);
    }
}

impl Machine {
    /// Also fills the spare inputs.
    pub(crate) fn build_spare_pipeline(
        &mut self,
        origin: Origin,
        topology: Topology,
        patches: Option<Patches>,
    ) -> Outcome {
        let frame = self.frame_to_change()?;
        let in_rows =
            Some(self.wanted_in_rows()).filter(|it| !it.is_empty() && self.is_cacheable(patches.as_ref()));
        let overridden = self.inspection.overridden(&self.state.attributes);
        let attributes = overridden.as_deref().unwrap_or(&self.state.attributes);
        let mode = self.own.selection.mode;
        let pipeline = std::rc::Rc::get_mut(&mut self.spare_pipeline).expect("the spare is never shared");
        let inputs = &mut self.spare_inputs;
        (pipeline.origin, pipeline.topology) = (origin, topology);
        let mut shared = self.shared.lock();
        let running = shared.shading.running(self.own.program);
        pipeline.program = running.as_ref().map(|it| it.program.clone());
        inputs.values.clear();
        inputs.values.extend(running.iter().flat_map(|it| &it.values));
        let sampled = running.map_or(Ok(Default::default()), |it| it.sampled_units())?;
        let finder = TextureFinder {
            shared: &mut shared,
            own: &mut self.own.textures,
            device: &mut self.device,
            diagnostics: &mut self.diagnostics,
        };
        self.textures_in_use = finder.find(pipeline, &mut inputs.textures, attributes, sampled);
        if let Some(running) = shared.shading.running(self.own.program) {
            running.update_state_uniforms(attributes, inputs, self.log.as_mut());
        }
        drop(shared);

        let (caps, matrices) = (&self.device.caps, &self.state.matrices);
        pipeline.key =
            Key::new(attributes, matrices, &self.textures_in_use, (origin, topology), caps.borders);
        if origin == Origin::Geometry && mode == RenderMode::Feedback {
            pipeline.key.coords[0] = Some(CoordKey::new(attributes, matrices, 0));
            pipeline.key.lighting.iter_mut().for_each(|lighting| lighting.per_pixel = false);
        }
        if origin == Origin::Geometry && mode == RenderMode::Select {
            (pipeline.key.lighting, pipeline.key.coords, pipeline.key.textures) = Default::default();
            (pipeline.key.features.fog, pipeline.key.features.normalize) = Default::default();
        }
        pipeline.adopt_program(&inputs.values, (attributes, matrices), mode == RenderMode::Render);
        if self.inspection.lights_only_vertices {
            pipeline.key.lighting.iter_mut().for_each(|lighting| lighting.per_pixel = false);
        } else if let Some(maps) = self.own.shadow_maps.as_ref().filter(|_| mode == RenderMode::Render) {
            let (shared, own) = (&mut *self.shared.lock(), &mut self.own.textures);
            let finder =
                TextureFinder { shared, own, device: &mut self.device, diagnostics: &mut self.diagnostics };
            finder.add_shadow_maps(maps, pipeline, &mut inputs.textures);
        }
        let caps = &self.device.caps;
        pipeline.set_fragment_operations(attributes, caps, &frame);
        (pipeline.cpu_state, pipeline.host_path, pipeline.outline_path, pipeline.host_outlines) =
            Default::default();
        if origin == Origin::Geometry {
            let multisampled = frame.visual.samples > 0 && attributes.multisample.enabled;
            pipeline.rasterize(attributes, caps, multisampled, mode != RenderMode::Render);
        }
        pipeline.patches = patches.filter(|_| pipeline.cpu_state.is_none() && !self.observers.see_draws);
        pipeline.key.evaluator = pipeline.patches.map(|patches| patches.key);
        if let Some(wanted) = in_rows.filter(|_| pipeline.cpu_state.is_none()) {
            pipeline.key.leave_to_rows(wanted, (attributes, topology), pipeline.program.as_deref());
        }
        pipeline.fit_to_key((attributes, matrices), &self.textures_in_use);
        ensure!(
            pipeline.attributes.len() <= limits::VERTEX_ATTRIBS,
            InvalidOperation,
            "the vertex shader's attributes leave no room for the one that clip planes or glColorMaterial add",
            "Use one attribute less"
        );
        if let Some(Patches { size: [width, height], .. }) = pipeline.patches {
            pipeline.uniforms.vector("meshSize", 0, [width as f32, height as f32, 0.0, 0.0]);
        }
        Ok(())
    }
}
