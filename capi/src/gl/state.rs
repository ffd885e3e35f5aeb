//! Calls that set one piece of state from plain arguments, and those that act on the whole framebuffer.

use glclassic::*;

use super::refusal::{FromEnum, Outcome, Raw, Refusal};

forward! {
    hint(target: HintTarget, mode: HintMode);
    pop_attrib();
    pop_client_attrib();

    color_material(face: Face, name: MaterialParam);
    shade_model(model: ShadeModel);
    active_texture(unit: TextureUnit);

    point_size(size: f32);
    line_width(width: f32);
    line_stipple(factor: i32, pattern: u16);
    cull_face(face: Face);
    front_face(winding: Winding);
    polygon_mode(face: Face, mode: PolygonMode);
    polygon_offset(factor: f32, units: f32);

    scissor(x: i32, y: i32, width: i32, height: i32);
    sample_coverage(value: f32, invert: bool);
    alpha_func(func: CompareFunc, reference: f32);
    stencil_func(func: CompareFunc, reference: i32, mask: u32);
    stencil_op(fail: StencilOp, depth_fail: StencilOp, pass: StencilOp);
    stencil_mask(mask: u32);
    stencil_func_separate(face: Face, func: CompareFunc, reference: i32, mask: u32);
    stencil_op_separate(face: Face, fail: StencilOp, depth_fail: StencilOp, pass: StencilOp);
    stencil_mask_separate(face: Face, mask: u32);
    active_stencil_face(face: Face);
    depth_func(func: CompareFunc);
    depth_mask(write: bool);
    blend_func(source: BlendFactor, destination: BlendFactor);
    blend_func_separate(
        source: BlendFactor, destination: BlendFactor, source_alpha: BlendFactor, destination_alpha: BlendFactor
    );
    blend_equation(equation: BlendEquation);
    blend_equation_separate(color: BlendEquation, alpha: BlendEquation);
    logic_op(op: LogicOp);
    color_mask(red: bool, green: bool, blue: bool, alpha: bool);
    index_mask(mask: u32);
    draw_buffer(buffer: ColorBuffer);
    read_buffer(buffer: ColorBuffer);
    clear_stencil(value: i32);
    clear_index(index: f32);
    accum(op: AccumOp, value: f32);
    begin_query(target: QueryTarget, name: u32);
    end_query(target: QueryTarget);
    flush();
    finish();
}

/// Calls whose arguments become one value of the safe API.
macro_rules! converted {
    ($($method:ident($($argument:ident),+: $ty:ty) => $value:expr;)+) => {$(
        pub fn $method(gl: &mut Gl, $($argument: $ty),+) -> Outcome {
            gl.$method($value);
            Ok(())
        }
    )+};
}

converted! {
    push_attrib(mask: u32) => AttribMask::from_bits_retain(mask);
    push_client_attrib(mask: u32) => ClientAttribMask::from_bits_retain(mask);
    clear(mask: u32) => ClearMask::from_bits_retain(mask);
    clear_depth(depth: f64) => depth as f32;
    clear_color(red, green, blue, alpha: f32) => [red, green, blue, alpha];
    clear_accum(red, green, blue, alpha: f32) => [red, green, blue, alpha];
    blend_color(red, green, blue, alpha: f32) => [red, green, blue, alpha];
}

/// Programs from the days of `EXT_vertex_array` switch arrays with these too.
fn set_switch(gl: &mut Gl, name: Raw, on: bool) -> Outcome {
    match (Capability::from_raw(name.0), ClientArray::from_raw(name.0)) {
        (Some(capability), _) if on => gl.enable(capability),
        (Some(capability), _) => gl.disable(capability),
        (_, Some(array)) if on => gl.enable_client_state(array),
        (_, Some(array)) => gl.disable_client_state(array),
        _ => return Err(Refusal::unknown(name.0, "Capability")),
    }
    Ok(())
}

pub fn enable(gl: &mut Gl, name: Raw) -> Outcome {
    set_switch(gl, name, true)
}

pub fn disable(gl: &mut Gl, name: Raw) -> Outcome {
    set_switch(gl, name, false)
}

pub fn is_enabled(gl: &mut Gl, name: Raw) -> Outcome<u8> {
    Ok(u8::from(match ClientArray::from_raw(name.0) {
        Some(_) => gl.get(name.0).bool(),
        None => gl.is_enabled(Capability::from_enum(name.0)?),
    }))
}
