//! How points, lines and polygons are rasterised.

use crate::{
    gl::{Gl, Machine, context::parameters::not_negative},
    state::Dirty,
    types::*,
};

const STIPPLE_SIZE: [i32; 2] = [32, 32];

impl Machine {
    pub(crate) fn point_size(&mut self, size: f32) -> Outcome {
        ensure!(size > 0.0, InvalidValue, "a point cannot be {size} pixels wide", "Pass a size above 0");
        self.set(|it| it.point.size(size))
    }

    pub(crate) fn point_parameter(&mut self, name: PointParam, value: Params) -> Outcome {
        let point = &mut self.state.attributes.point;
        let dirty = match name {
            PointParam::SizeMin => point.min_size(not_negative(name, value)?),
            PointParam::SizeMax => point.max_size(not_negative(name, value)?),
            PointParam::FadeThresholdSize => point.fade_threshold(not_negative(name, value)?),
            PointParam::DistanceAttenuation => point.attenuation(value.expect(name, 3)?.truncate()),
            PointParam::SpriteCoordOrigin => point.sprite_origin(value.choice(name)?),
        };
        self.mark(dirty);
        Ok(())
    }

    pub(crate) fn line_width(&mut self, width: f32) -> Outcome {
        ensure!(width > 0.0, InvalidValue, "a line cannot be {width} pixels wide", "Pass a width above 0");
        self.set(|it| it.line.width(width))
    }

    pub(crate) fn line_stipple(&mut self, factor: i32, pattern: u16) -> Outcome {
        self.set(|it| it.line.stipple_factor(factor.clamp(1, 256)) | it.line.stipple_pattern(pattern.into()))
    }

    pub(crate) fn cull_face(&mut self, face: Face) -> Outcome {
        self.set(|it| it.polygon.cull_face(face))
    }

    pub(crate) fn front_face(&mut self, winding: Winding) -> Outcome {
        self.set(|it| it.polygon.front_face(winding))
    }

    pub(crate) fn polygon_mode(&mut self, face: Face, mode: PolygonMode) -> Outcome {
        let mut modes = self.state.attributes.polygon.modes;
        modes[face.sides()].fill(mode);
        self.set(|it| it.polygon.modes(modes))
    }

    pub(crate) fn polygon_offset(&mut self, factor: f32, units: f32) -> Outcome {
        self.set(|it| it.polygon.offset_factor(factor) | it.polygon.offset_units(units))
    }

    pub(crate) fn polygon_stipple(&mut self, mask: Pixels) -> Outcome {
        ensure!(
            mask.layout == Pixels::bitmap(STIPPLE_SIZE, &[]).layout,
            InvalidValue,
            "a stipple is a bitmap of 32×32",
            "Pass Pixels::bitmap([32, 32], bits)"
        );
        let mask = self.fetched(mask)?;
        let Some(source) = self.source(&mask)? else { return Ok(()) };
        let mut rows = [0; 32];
        source.indices().enumerate().for_each(|(at, bit)| rows[at / 32] |= bit << (at % 32));
        self.state.attributes.polygon_stipple.0 = rows;
        self.mark(Dirty::STIPPLE);
        Ok(())
    }
}

impl Gl {
    /// Writes the polygon stipple into `bits`, as the pack state says.
    #[doc(alias = "glGetPolygonStipple")]
    #[track_caller]
    pub fn get_polygon_stipple(&mut self, bits: &mut [u8]) {
        self.ask("glGetPolygonStipple", |machine| {
            let rows = machine.state.attributes.polygon_stipple.0;
            let destination = machine.destination(Pixels::bitmap(STIPPLE_SIZE, &[]).layout, bits)?;
            destination.put_indices((0..32 * 32).map(|at| rows[at / 32] >> (at % 32) & 1));
            Ok(())
        });
    }
}
