//! The numbered attributes that vertex shaders read.

use crate::{
    gl::{Gl, Machine},
    state::Attribute,
    types::{limits::VERTEX_ATTRIBS, *},
};

pub(crate) fn check_index(index: u32) -> Outcome<usize> {
    ensure!(
        (index as usize) < VERTEX_ATTRIBS,
        InvalidValue,
        "there is no attribute {index} among the {VERTEX_ATTRIBS}",
        "glGetAttribLocation gives -1 for an attribute that the program does not read: leave that one out"
    );
    Ok(index as usize)
}

impl Machine {
    #[inline]
    pub(crate) fn vertex_attrib(&mut self, index: u32, value: Coords) -> Outcome {
        match check_index(index)? {
            0 if self.open.is_some() => self.vertex(value)?,
            // OpenGL 2.1 leaves this open. Drivers keep the value, for a draw without an array of positions.
            0 => self.state.attributes.current[Attribute::POSITION] = value.0,
            index => self.state.attributes.current[Attribute::generic(index)] = value.0,
        }
        Ok(())
    }

    pub(crate) fn enable_vertex_attrib_array(&mut self, index: u32) -> Outcome {
        self.state.client.arrays.set_enabled(Attribute::generic(check_index(index)?), true);
        Ok(())
    }

    pub(crate) fn disable_vertex_attrib_array(&mut self, index: u32) -> Outcome {
        self.state.client.arrays.set_enabled(Attribute::generic(check_index(index)?), false);
        Ok(())
    }

    pub(crate) fn vertex_attrib_pointer(
        &mut self,
        index: u32,
        size: i32,
        kind: DataType,
        normalized: bool,
        stride: i32,
        data: ArrayData,
    ) -> Outcome {
        let attribute = Attribute::generic(check_index(index)?);
        super::arrays::check_stride(stride)?;
        ensure!(
            (1..=4).contains(&size),
            InvalidValue,
            "an attribute has 1 to 4 numbers, and not {size}",
            "Pass the count for one vertex"
        );
        self.point_array(attribute, (size, kind, stride), data).normalized = normalized;
        Ok(())
    }
}

impl Gl {
    /// One fact about a generic attribute or its array.
    #[doc(alias = "glGetVertexAttribfv", alias = "glGetVertexAttribiv")]
    #[track_caller]
    pub fn get_vertex_attrib(&mut self, index: u32, parameter: VertexAttribParam) -> Value {
        self.ask_value("glGetVertexAttrib", |machine| {
            let attribute = Attribute::generic(check_index(index)?);
            let array = &machine.state.client.arrays.all[attribute.0];
            Ok(match parameter {
                VertexAttribParam::Enabled => machine.state.client.arrays.is_enabled(attribute).get(),
                VertexAttribParam::Size => array.size.get(),
                VertexAttribParam::Stride => array.stride.get(),
                VertexAttribParam::Type => array.kind.get(),
                VertexAttribParam::Normalized => array.normalized.get(),
                VertexAttribParam::BufferBinding => array.buffer.get(),
                VertexAttribParam::Current => {
                    ensure!(
                        index != 0,
                        InvalidOperation,
                        "attribute 0 makes a vertex, and has no current value",
                        "Ask for another"
                    );
                    machine.state.attributes.current[attribute].get()
                }
            })
        })
    }

    /// The pointer or offset that a generic array was given.
    #[doc(hidden)]
    pub fn raw_vertex_attrib_pointer(&mut self, index: u32) -> Option<usize> {
        self.ask("glGetVertexAttribPointerv", |machine| {
            Ok(machine.state.client.arrays.all[Attribute::generic(check_index(index)?).0].data.offset)
        })
    }
}
