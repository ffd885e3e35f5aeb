//! Boils the state down to what a draw needs. Two pipelines that are equal can share a batch.

use std::sync::Arc;

use super::{Machine, texture_finder::TextureFinder};
use crate::{
    batch::{COMMON, Rules},
    device::{Blend, Caps, Frame, HostTexture, RasterState, Target},
    shader::{
        CoordKey, InUse, Key, ObjectLayout, Origin, Outputs, Patches, SourceColor, TexturesInUse, Uniforms,
        UserProgram,
    },
    state::{Attribute, Attributes, Matrices},
    types::{limits::TEXTURE_UNITS, *},
};

#[derive(Debug, Default)]
pub(super) struct Pipeline {
    pub origin: Origin,
    pub topology: Topology,
    /// Present when the host evaluates maps.
    pub patches: Option<Patches>,
    pub key: Key,
    pub layout: ObjectLayout,
    pub uniforms: Uniforms,
    /// The program in use, and a copy of the values of its uniforms.
    pub program: Option<Arc<UserProgram>>,
    pub values: Vec<u32>,
    pub textures: [Option<HostTexture>; TEXTURE_UNITS],
    pub in_use: TexturesInUse,
    pub raster: RasterState,
    pub target: Target,
    /// Present when the vertex stage's output has to come back to the CPU.
    pub rules: Option<Rules>,
}

impl Pipeline {
    /// What keeps the two from sharing a batch, if anything does.
    fn difference(&self, other: &Self) -> Option<&'static str> {
        Some(match () {
            () if self.topology != other.topology => "another kind of primitive",
            () if self.textures != other.textures => "another texture",
            () if self.target != other.target => "another framebuffer",
            () if self.raster != other.raster => "another viewport, test, mask, blend or culling",
            () if self.rules != other.rules => "another polygon mode, line width or stipple",
            () if self.patches != other.patches => "another evaluator or grid",
            () if self.key != other.key => {
                "another program or shade model, or lighting, texturing or fog switched"
            }
            () if self.uniforms.values != other.uniforms.values => {
                "other values of lights, fog, planes or texturing"
            }
            () if self.values != other.values => "other values of uniforms",
            () => return None,
        })
    }

    /// Fits the key to the program in use, if there is one.
    pub fn adopt_program(&mut self, state: (&Attributes, &Matrices), has_fragments: bool) {
        if let Some(program) = &self.program {
            self.key.adopt(InUse { program, values: &self.values }, state, self.topology, has_fragments);
        }
    }

    pub fn gather_uniforms(&mut self, (attributes, matrices): (&Attributes, &Matrices)) {
        self.uniforms.gather(&self.key, attributes, matrices, &self.in_use);
        if let Some(program) = self.key.program.and(self.program.as_ref()) {
            self.uniforms.gather_for(program, attributes, matrices);
        }
    }

    /// Decides who draws points, lines and outlines: the host, the shader or the CPU.
    fn rasterize(&mut self, attributes: &Attributes, caps: &Caps, multisampled: bool, must_capture: bool) {
        let Attributes { point, line, polygon, .. } = attributes;
        let modes = match self.topology {
            Topology::Points => [Some(PolygonMode::Point); 2],
            Topology::Lines => [Some(PolygonMode::Line); 2],
            Topology::Triangles => polygon.visible_modes(),
        };
        let [points, lines, fills] = [PolygonMode::Point, PolygonMode::Line, PolygonMode::Fill]
            .map(|mode| modes.contains(&Some(mode)));
        let is_fixed = self.key.user_vertex().is_none();
        let (features, raster) = (&mut self.key.features, &mut self.raster);
        if points {
            features.points = true;
            features.attenuated_points = is_fixed && point.attenuation != glam::Vec3::X;
            features.smooth_points = point.smooth && !point.sprite;
            let replaced = || point.coord_replace.iter().rfold(0, |bits, &on| bits << 1 | u8::from(on));
            features.sprites = point.sprite.then(replaced);
            features.upward_sprites = point.sprite_origin == SpriteOrigin::LowerLeft;
            features.multisampled_points = multisampled;
        }

        let smooth = line.smooth && !multisampled;
        let width = if line.smooth || multisampled { line.width } else { line.width.round().max(1.0) };
        let widens_lines = lines && (width > caps.line_width || (smooth && caps.line_width == 1.0));
        if widens_lines {
            features.smooth_lines = smooth;
        } else if lines {
            (raster.line_width, raster.smooth_lines) = (width, smooth);
        }

        if self.topology == Topology::Triangles {
            raster.front_face = polygon.front_face;
            raster.cull = polygon.cull.then_some(polygon.cull_face);
            raster.polygon_offset =
                polygon.offset_fill.then_some([polygon.offset_factor, polygon.offset_units]);
            raster.smooth_polygons = polygon.smooth && fills && !widens_lines;
            features.polygon_stipple = polygon.stipple && fills;
        }
        raster.clip_planes = features.clip_planes;

        let outlined = self.topology == Topology::Triangles && (points || lines);
        self.rules = (must_capture || outlined || widens_lines || (lines && line.stipple)).then_some(Rules {
            viewport: attributes.viewport,
            polygon: *polygon,
            line: *line,
            clip_planes: features.clip_planes.into(),
            multisampled,
            widens_lines,
            parts_sides: raster.stencil.is_some_and(|[front, back]| front != back),
        });
    }

    fn set_fragment_operations(&mut self, attributes: &Attributes, caps: &Caps, frame: &Frame) {
        let Attributes { color, depth, stencil, scissor, multisample, .. } = attributes;
        let (visual, features) = (frame.visual, &mut self.key.features);
        features.outputs = Outputs { count: frame.target.outputs() as u8, copies: frame.copies };
        self.target = frame.target;

        let geometry = self.origin == Origin::Geometry;
        // Only polygons have a back.
        let [front, back] = stencil.in_use();
        let sides = [front, if geometry && self.topology == Topology::Triangles { back } else { front }];
        let raster = &mut self.raster;
        *raster = RasterState {
            viewport: if geometry { attributes.viewport.rect } else { frame.rect().to_array() },
            depth_range: if geometry { attributes.viewport.depth_range.map(|it| it.0) } else { [0.0, 1.0] },
            scissor: scissor.enabled.then_some(scissor.rect),
            depth: (depth.enabled && visual.depth).then_some((depth.func, depth.write)),
            stencil: (stencil.common.enabled && visual.stencil).then_some(sides),
            color_mask: color.write_mask,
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

        if color.logic && caps.logic_ops {
            raster.logic_op = Some(color.logic_op);
        } else if color.logic {
            let (source_color, source, destination) = blending_for(color.logic_op);
            (features.source_color, raster.blend) = (source_color, Some(Blend::adding(source, destination)));
        } else if color.blend {
            let factors = [color.source, color.destination, color.source_alpha, color.destination_alpha];
            let equations = [color.equation, color.equation_alpha];
            raster.blend = Some(Blend { factors, equations, color: color.blend_color.0 });
        }
    }
}

/// A blend with the truth table of a logic op, which is exact where either channel is 0 or 255.
/// `GL_NAND` and `GL_OR_REVERSE` have none, and copy.
fn blending_for(op: LogicOp) -> (SourceColor, BlendFactor, BlendFactor) {
    use {BlendFactor::*, SourceColor::*};
    match op {
        LogicOp::Clear => (Unchanged, Zero, Zero),
        LogicOp::Set => (White, One, Zero),
        LogicOp::Noop => (Unchanged, Zero, One),
        LogicOp::Invert => (White, OneMinusDstColor, Zero),
        LogicOp::Copy | LogicOp::Nand | LogicOp::OrReverse => (Unchanged, One, Zero),
        LogicOp::CopyInverted => (Inverse, One, Zero),
        LogicOp::And => (Unchanged, DstColor, Zero),
        LogicOp::AndInverted => (Inverse, DstColor, Zero),
        LogicOp::AndReverse => (Unchanged, OneMinusDstColor, Zero),
        LogicOp::Nor => (Inverse, OneMinusDstColor, Zero),
        LogicOp::Or => (Unchanged, OneMinusDstColor, One),
        LogicOp::OrInverted => (Inverse, OneMinusDstColor, One),
        LogicOp::Xor => (Unchanged, OneMinusDstColor, OneMinusSrcColor),
        LogicOp::Equiv => (Inverse, OneMinusDstColor, OneMinusSrcColor),
    }
}

impl Machine {
    /// Gets the batch ready for more vertices: draws it first if the state has really changed.
    #[inline]
    pub(super) fn prepare(&mut self, origin: Origin, topology: Topology) -> Outcome {
        self.prepare_for(origin, topology, None)
    }

    /// The pipeline that results has no patches if the vertices have to come back to the CPU.
    #[inline]
    pub(super) fn prepare_for(
        &mut self,
        origin: Origin,
        topology: Topology,
        patches: Option<Patches>,
    ) -> Outcome {
        let known = &self.pipeline;
        if self.pipeline_stale
            || (known.origin, known.topology) != (origin, topology)
            || known.patches != patches
        {
            self.spare_pipeline.patches = patches;
            self.update_pipeline(origin, topology)?;
        }
        if self.object_stale {
            self.push_object();
        }
        Ok(())
    }

    #[inline(never)]
    fn update_pipeline(&mut self, origin: Origin, topology: Topology) -> Outcome {
        (self.spare_pipeline.origin, self.spare_pipeline.topology) = (origin, topology);
        self.build_spare_pipeline()?;
        (self.pipeline_stale, self.observers.state_was_set) = (false, true);
        // A row also depends on state that is no matrix or material, such as GL_RESCALE_NORMAL.
        self.object_stale = true;
        if let Some(difference) = self.spare_pipeline.difference(&self.pipeline) {
            self.observers.last_change = Some(difference);
            self.draw_batch();
            std::mem::swap(&mut self.pipeline, &mut self.spare_pipeline);
            self.fit_batch_to_pipeline();
        }
        Ok(())
    }

    pub(super) fn fit_batch_to_pipeline(&mut self) {
        let Pipeline { key, layout, rules, topology, .. } = &mut self.pipeline;
        *layout = ObjectLayout::new(key);
        let extras = key.attributes().without(COMMON);
        let has_edges = rules.is_some() && *topology == Topology::Triangles;
        self.batch.extra_attributes = if has_edges { extras.with(Attribute::EDGE_FLAG) } else { extras };
        self.batch.flat = key.features.flat;
        self.batch.keeps_runs = rules.is_some();
    }

    fn build_spare_pipeline(&mut self) -> Outcome {
        let frame = self.frame_to_change()?;
        let overridden = self.inspection.overridden(&self.state.attributes);
        let attributes = overridden.as_deref().unwrap_or(&self.state.attributes);
        let mode = self.own.selection.mode;
        let pipeline = &mut self.spare_pipeline;
        let mut shared = self.shared.lock();
        let running = shared.shading.running(self.own.program);
        pipeline.program = running.as_ref().map(|it| it.program.clone());
        pipeline.values.clear();
        pipeline.values.extend(running.iter().flat_map(|it| &it.values));
        let sampled = running.map_or(Ok(Default::default()), |it| it.sampled_units())?;
        let finder = TextureFinder {
            shared: &mut shared,
            own: &mut self.own.textures,
            device: &mut self.device,
            diagnostics: &mut self.diagnostics,
        };
        pipeline.in_use = finder.find(pipeline, attributes, sampled);
        if let Some(running) = shared.shading.running(self.own.program) {
            running.follow_state(attributes, pipeline, self.log.as_mut());
        }
        drop(shared);

        let (caps, matrices) = (&self.device.caps, &self.state.matrices);
        pipeline.key = Key::new(
            attributes,
            matrices,
            &pipeline.in_use,
            (pipeline.origin, pipeline.topology),
            caps.borders,
        );
        if pipeline.origin == Origin::Geometry && mode == RenderMode::Feedback {
            pipeline.key.coords[0] = Some(CoordKey::new(attributes, matrices, 0));
            pipeline.key.lighting.iter_mut().for_each(|lighting| lighting.per_pixel = false);
        }
        pipeline.adopt_program((attributes, matrices), mode == RenderMode::Render);
        pipeline.set_fragment_operations(attributes, caps, &frame);
        pipeline.rules = None;
        if pipeline.origin == Origin::Geometry {
            let multisampled = frame.visual.samples > 0 && attributes.multisample.enabled;
            pipeline.rasterize(attributes, caps, multisampled, mode != RenderMode::Render);
        }
        pipeline.patches = pipeline.patches.filter(|_| pipeline.rules.is_none() && !self.observers.see_draws);
        pipeline.key.evaluator = pipeline.patches.map(|patches| patches.key);
        pipeline.gather_uniforms((attributes, matrices));
        if let Some(Patches { size: [width, height], .. }) = pipeline.patches {
            pipeline.uniforms.vector("meshSize", 0, [width as f32, height as f32, 0.0, 0.0]);
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn push_object(&mut self) {
        self.object_stale = false;
        let overridden = self.inspection.overridden(&self.state.attributes);
        let attributes = overridden.as_deref().unwrap_or(&self.state.attributes);
        let matrices = [&self.state.matrices.projection.top, &self.state.matrices.modelview.top];
        let vertices = self.batch.len();
        self.batch.objects.push(&self.pipeline.layout, matrices, attributes, vertices);
    }
}
