use glclassic::prelude::*;

use crate::harness::*;

fn ring(gl: &mut Gl) {
    let positions = Vec::from_iter((0..12).map(|index| Vec2::from_angle(index as f32 * 0.52 + 0.1) * 0.87));
    gl.vertex_pointer(2, DataType::Float, 0, &positions[..]);
    gl.color_pointer(3, DataType::UnsignedByte, 5, &noise(60, 1)[..]);
    gl.enable_client_state(ClientArray::Vertex);
    gl.enable_client_state(ClientArray::Color);
}

#[test]
fn arrays_and_indices_in_every_mode() {
    each(all::<Primitive>().filter(|&mode| mode != Primitive::QuadStrip), |gl, mode| {
        // Mesa splits indexed quads along another diagonal than others.
        gl.shade_model(if mode == Primitive::Quads { ShadeModel::Flat } else { ShadeModel::Smooth });
        ring(gl);
        gl.draw_arrays(mode, 2, 9);
        gl.scale([0.5, 0.5, 1.0]);
        gl.draw_elements(mode, &[1_u8, 3, 5, 7, 9, 11]);
        gl.scale([0.5, 0.5, 1.0]);
        gl.draw_elements(mode, &[4_u16, 5, 6, 7, 8, 8, 8, 8]);
    });
}

#[test]
fn immediate_mode_and_enabled_arrays_leave_each_other_alone() {
    once(|gl| {
        ring(gl);
        gl.color([0.0, 1.0, 0.0]);
        gl.rect([-0.2, -0.2], [0.2, 0.2]);
        gl.draw_arrays(Primitive::Triangles, 0, 12);
        gl.primitive(Primitive::LineLoop, |gl| {
            [0, 4, 8].into_iter().for_each(|index| gl.array_element(index))
        });
    });
}

#[test]
fn interleaved_arrays_in_buffer_objects() {
    once(|gl| {
        let vertices: Vec<[f32; 8]> = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]
            .map(|[s, t]| [s, t, s, 0.5, t, s - 0.6, t - 0.4, 0.0])
            .into();
        texture(gl, InternalFormat::Rgb, 2);
        let [array, elements] = [gl.gen_buffer(), gl.gen_buffer()];
        gl.bind_buffer(BufferTarget::Array, array);
        gl.reserve_buffer(BufferTarget::Array, 200, BufferUsage::StaticDraw);
        gl.buffer_sub_data(BufferTarget::Array, 32, bytemuck::cast_slice(&vertices));
        gl.interleaved_arrays(InterleavedFormat::T2fC3fV3f, 0, ArrayData::in_buffer().offset(32));
        gl.bind_buffer(BufferTarget::Array, 0);
        gl.bind_buffer(BufferTarget::ElementArray, elements);
        gl.buffer_data(BufferTarget::ElementArray, &[9, 0, 1, 2, 0, 2, 3], BufferUsage::StaticDraw);
        gl.draw_elements(Primitive::Triangles, Indices::in_buffer(6, DataType::UnsignedByte, 1));
    });
}

#[test]
fn reading_past_an_array_is_refused() {
    on_both_hosts(Visual::default(), |gl| {
        gl.set_strict(false);
        ring(gl);
        let draws: [fn(&mut Gl); 4] = [
            |gl| gl.draw_arrays(Primitive::Polygon, 1, 12),
            |gl| gl.draw_elements(Primitive::Triangles, &[0_u32, 1, u32::MAX]),
            |gl| gl.draw_elements(Primitive::Triangles, Indices::in_buffer(3, DataType::UnsignedByte, 0)),
            |gl| gl.array_element(12),
        ];
        for draw in draws {
            draw(gl);
            assert_eq!(gl.get_error(), Some(GlError::InvalidOperation));
        }
        assert!(gl.image().pixels().all(|pixel| pixel.0 == [0; 4]));
    });
}
