//! The state that images pass through: the pixel store, transfer, maps and zoom.

use crate::{
    gl::{Gl, Machine},
    pixel::{Addressing, Destination, Source, Transfer},
    state::Rows,
    types::{limits::PIXEL_MAP_SIZE, *},
};

impl Machine {
    pub(crate) fn pixel_store(&mut self, name: PixelStoreParam, value: i32) -> Outcome {
        use PixelStoreParam::*;
        match name {
            PackAlignment | UnpackAlignment => {
                ensure!(
                    [1, 2, 4, 8].contains(&value),
                    InvalidValue,
                    "rows cannot be aligned to {value} bytes",
                    "Pass 1, 2, 4 or 8"
                );
            }
            PackSwapBytes | UnpackSwapBytes | PackLsbFirst | UnpackLsbFirst => {}
            _ => {
                ensure!(value >= 0, InvalidValue, "{name} cannot be {value}", "Pass 0 or more");
            }
        }
        self.state.client.variable(name.raw()).expect("every parameter has a variable").set(&value.get());
        Ok(())
    }

    pub(crate) fn pixel_transfer(&mut self, name: PixelTransferParam, value: f32) -> Outcome {
        self.state
            .attributes
            .pixel_mode
            .variable(name.raw())
            .expect("every parameter has a row")
            .set(&value.get());
        Ok(())
    }

    pub(crate) fn pixel_map(&mut self, map: PixelMap, values: Data<f32>) -> Outcome {
        let size = values.len();
        ensure!(
            (1..=PIXEL_MAP_SIZE).contains(&size),
            InvalidValue,
            "a table has 1 to {PIXEL_MAP_SIZE} entries, and not {size}",
            "Pass that many"
        );
        let by_index = map.index() < PixelMap::RToR.index();
        ensure!(
            !by_index || size.is_power_of_two(),
            InvalidValue,
            "{map} cannot have {size} entries",
            "Pass a power of two of them"
        );
        let holds_indices = matches!(map, PixelMap::IToI | PixelMap::SToS);
        self.state.pixel_maps.0[map.index()] =
            values.iter().map(|&it| if holds_indices { it } else { it.clamp(0.0, 1.0) }).collect();
        Ok(())
    }

    pub(crate) fn pixel_zoom(&mut self, x: f32, y: f32) -> Outcome {
        let mode = &mut self.state.attributes.pixel_mode;
        (mode.zoom_x, mode.zoom_y) = (x, y);
        Ok(())
    }

    pub(crate) fn transfer(&self) -> Transfer<'_> {
        Transfer { mode: &self.state.attributes.pixel_mode, maps: &self.state.pixel_maps }
    }

    #[inline(always)]
    pub(crate) fn addressing(&self, image: &Pixels) -> Outcome<Addressing> {
        Addressing::new(image.layout, image.store.unwrap_or(self.state.client.unpack))
    }

    /// The image for reading, if it has bytes.
    #[inline(always)]
    pub(crate) fn source<'a>(&self, image: &'a Pixels) -> Outcome<Option<Source<'a>>> {
        let addressing = self.addressing(image)?;
        image.bytes.as_deref().map(|bytes| Source::new(addressing, bytes)).transpose()
    }

    pub(crate) fn destination<'a>(
        &self,
        layout: PixelLayout,
        bytes: &'a mut [u8],
    ) -> Outcome<Destination<'a>> {
        Destination::new(Addressing::new(layout, self.state.client.pack)?, bytes)
    }
}

impl Gl {
    /// A look-up table for pixels.
    #[doc(alias = "glGetPixelMapfv")]
    #[track_caller]
    pub fn get_pixel_map(&mut self, map: PixelMap) -> Vec<f32> {
        self.ask("glGetPixelMap", |machine| Ok(machine.state.pixel_maps.0[map.index()].clone()))
            .unwrap_or_default()
    }
}
