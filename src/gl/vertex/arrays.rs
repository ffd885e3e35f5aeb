//! Where the vertex arrays are, and which are enabled.

use std::ops::RangeInclusive;

use crate::{
    gl::{Gl, Machine},
    state::{Array, Attribute},
    types::{DataType::*, *},
};

const SIGNED: &[DataType] = &[Short, Int, Float, Double];

#[inline]
pub(crate) fn check_stride(stride: i32) -> Outcome {
    ensure!(
        stride >= 0,
        InvalidValue,
        "the stride is {stride}",
        "Pass the bytes from one element to the next, or 0 if they are packed"
    );
    Ok(())
}

impl Machine {
    pub(crate) fn enable_client_state(&mut self, array: ClientArray) -> Outcome {
        let client = &mut self.state.client;
        client.arrays.set_enabled(client.attribute(array), true);
        Ok(())
    }

    pub(crate) fn disable_client_state(&mut self, array: ClientArray) -> Outcome {
        let client = &mut self.state.client;
        client.arrays.set_enabled(client.attribute(array), false);
        Ok(())
    }

    pub(crate) fn client_active_texture(&mut self, unit: TextureUnit) -> Outcome {
        self.state.client.arrays.active_unit = unit;
        Ok(())
    }

    #[inline]
    fn set_array(
        &mut self,
        array: ClientArray,
        (size, kind, stride): (i32, DataType, i32),
        data: ArrayData,
    ) -> Outcome {
        let (sizes, kinds): (RangeInclusive<i32>, &[DataType]) = match array {
            ClientArray::Vertex => (2..=4, SIGNED),
            ClientArray::Normal => (3..=3, &[Byte, Short, Int, Float, Double]),
            ClientArray::Color => (3..=4, DataType::ALL),
            ClientArray::SecondaryColor => (3..=3, DataType::ALL),
            ClientArray::FogCoord => (1..=1, &[Float, Double]),
            ClientArray::Index => (1..=1, &[UnsignedByte, Short, Int, Float, Double]),
            ClientArray::EdgeFlag => (1..=1, &[UnsignedByte]),
            ClientArray::TextureCoord => (1..=4, SIGNED),
        };
        check_stride(stride)?;
        ensure!(
            kinds.contains(&kind),
            InvalidEnum,
            "{array} cannot hold {kind}",
            "Use GL_FLOAT, which all of them can"
        );
        ensure!(
            sizes.contains(&size),
            InvalidValue,
            "an element of {array} has {sizes:?} numbers, and not {size}",
            "Pass the count for one vertex"
        );
        self.point_array(self.state.client.attribute(array), (size, kind, stride), data);
        Ok(())
    }

    #[inline]
    pub(crate) fn point_array(
        &mut self,
        attribute: Attribute,
        (size, kind, stride): (i32, DataType, i32),
        mut data: ArrayData,
    ) -> &mut Array {
        let client = &mut self.state.client;
        let buffer = if data.owned.is_some() { 0 } else { client.arrays.array_buffer };
        data.is_address &= buffer == 0;
        let slot = &mut client.arrays.all[attribute.0];
        *slot = Array { size, kind, stride, data, buffer, ..*slot };
        slot
    }

    pub(crate) fn vertex_pointer(
        &mut self,
        size: i32,
        kind: DataType,
        stride: i32,
        data: ArrayData,
    ) -> Outcome {
        self.set_array(ClientArray::Vertex, (size, kind, stride), data)
    }

    pub(crate) fn normal_pointer(&mut self, kind: DataType, stride: i32, data: ArrayData) -> Outcome {
        self.set_array(ClientArray::Normal, (3, kind, stride), data)
    }

    pub(crate) fn color_pointer(
        &mut self,
        size: i32,
        kind: DataType,
        stride: i32,
        data: ArrayData,
    ) -> Outcome {
        self.set_array(ClientArray::Color, (size, kind, stride), data)
    }

    pub(crate) fn secondary_color_pointer(
        &mut self,
        size: i32,
        kind: DataType,
        stride: i32,
        data: ArrayData,
    ) -> Outcome {
        self.set_array(ClientArray::SecondaryColor, (size, kind, stride), data)
    }

    pub(crate) fn tex_coord_pointer(
        &mut self,
        size: i32,
        kind: DataType,
        stride: i32,
        data: ArrayData,
    ) -> Outcome {
        self.set_array(ClientArray::TextureCoord, (size, kind, stride), data)
    }

    pub(crate) fn fog_coord_pointer(&mut self, kind: DataType, stride: i32, data: ArrayData) -> Outcome {
        self.set_array(ClientArray::FogCoord, (1, kind, stride), data)
    }

    pub(crate) fn index_pointer(&mut self, kind: DataType, stride: i32, data: ArrayData) -> Outcome {
        self.set_array(ClientArray::Index, (1, kind, stride), data)
    }

    pub(crate) fn edge_flag_pointer(&mut self, stride: i32, data: ArrayData) -> Outcome {
        self.set_array(ClientArray::EdgeFlag, (1, UnsignedByte, stride), data)
    }

    /// A format's name spells out its parts in their order: `GL_T2F_C4UB_V3F`.
    pub(crate) fn interleaved_arrays(
        &mut self,
        format: InterleavedFormat,
        stride: i32,
        data: ArrayData,
    ) -> Outcome {
        check_stride(stride)?;
        let parts = format.name().split('_').skip(1).map(|part| {
            let array = match &part[..1] {
                "T" => ClientArray::TextureCoord,
                "C" => ClientArray::Color,
                "N" => ClientArray::Normal,
                _ => ClientArray::Vertex,
            };
            let (size, kind) =
                (part.as_bytes()[1] - b'0', if part.ends_with("UB") { UnsignedByte } else { Float });
            (array, i32::from(size), kind, usize::from(size) * kind.size())
        });
        let stride = if stride == 0 { parts.clone().map(|part| part.3 as i32).sum() } else { stride };
        ClientArray::ALL.iter().try_for_each(|&array| self.disable_client_state(array))?;
        let mut offset = 0;
        for (array, size, kind, bytes) in parts {
            self.set_array(array, (size, kind, stride), data.offset(offset))?;
            self.enable_client_state(array)?;
            offset += bytes;
        }
        Ok(())
    }
}

/// `GL_EXT_compiled_vertex_array`. A lock only allows a driver to keep the elements, and Quake III engines draw with
/// `glDrawElements` only where they can take one.
#[doc(hidden)]
impl Gl {
    pub fn raw_lock_arrays(&mut self, first: i32, count: i32) {
        self.ask("glLockArraysEXT", |machine| {
            let lock = &mut machine.state.client.arrays.lock;
            ensure!(
                first >= 0 && count > 0,
                InvalidValue,
                "{count} elements from {first} on cannot be locked",
                "Pass a count above 0"
            );
            ensure!(
                lock[1] == 0,
                InvalidOperation,
                "the arrays are locked already",
                "Call glUnlockArraysEXT first"
            );
            *lock = [first, count];
            Ok(())
        });
    }

    pub fn raw_unlock_arrays(&mut self) {
        self.ask("glUnlockArraysEXT", |machine| {
            let [_, count] = std::mem::take(&mut machine.state.client.arrays.lock);
            ensure!(count > 0, InvalidOperation, "the arrays are not locked", "Call glLockArraysEXT first");
            Ok(())
        });
    }
}
