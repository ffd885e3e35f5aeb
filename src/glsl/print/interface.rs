//! Lays out what a program takes in and hands on: uniforms, attributes and varyings.

use super::names::Names;
use crate::{
    glsl::{
        ir::Storage,
        link::{Global, Program},
        linked::{Linked, Uniform},
        types::Type,
    },
    types::{ActiveVariable, ScalarKind},
};

/// Each object copies this many, which is room for a few matrices and colours.
const MOST_ROW_ENTRIES: usize = 24;

/// Calls `each` with the parts that are no structs, and with the way to each in both languages.
fn leaves(ty: &Type, paths: [&str; 2], names: &mut Names, each: &mut impl FnMut(ActiveVariable, &str)) {
    let [path, host] = paths;
    match (ty.element(), ty.array_length()) {
        (&Type::Basic(kind), length) => {
            let name = if length.is_some() { format!("{path}[0]") } else { path.into() };
            each(ActiveVariable { name, kind, count: length.unwrap_or(1) }, host);
        }
        (element, Some(length)) => {
            for index in 0..length {
                leaves(element, [&format!("{path}[{index}]"), &format!("{host}[{index}]")], names, each);
            }
        }
        (Type::Struct(declared), None) => {
            for (place, (field, ty)) in declared.fields.iter().enumerate() {
                let host = format!("{host}.{}", names.field(declared, place));
                leaves(ty, [&format!("{path}.{field}"), &host], names, each);
            }
        }
        _ => unreachable!("no variable is void"),
    }
}

/// Whether a uniform becomes a constant, so that the host's compiler knows which texture is meant.
pub(super) fn is_plain_sampler(ty: &Type) -> bool {
    ty.has_sampler() && ty.element().as_struct().is_none()
}

impl Linked {
    pub(super) fn add_uniform(&mut self, global: &Global, host: &str, names: &mut Names) {
        let (ty, mut given) = (global.ty(), global.variable.value.as_deref().unwrap_or_default().iter());
        leaves(&ty, [global.name, host], names, &mut |active, host| {
            let location = self.uniforms.last().map_or(0, |it| it.location + it.active.count);
            let (kind, host_name) = (active.kind, (!is_plain_sampler(&ty)).then(|| host.into()));
            let (scalar, columns, _) = kind.shape();
            let is_small = matches!(ty, Type::Basic(_))
                && scalar == ScalarKind::Float
                && self.row_entries + columns <= MOST_ROW_ENTRIES;
            let row_entry = is_small.then_some(self.row_entries);
            self.row_entries += if is_small { columns } else { 0 };
            let uniform = Uniform { active, host_name, location, offset: self.values.len(), row_entry };
            let range = self.uniforms.push_mut(uniform).range();
            self.samplers
                .extend(range.clone().filter(|_| kind.target().is_some()).map(|offset| (kind, offset)));
            self.values.extend(range.map(|_| given.next().copied().unwrap_or(0.0)).map(|number| {
                if kind.shape().0 == ScalarKind::Float {
                    (number as f32).to_bits()
                } else {
                    number as i32 as u32
                }
            }));
        });
    }

    pub(super) fn add_built_in_uniform(&mut self, global: &Global, names: &mut Names) {
        let reach = u8::BITS - global.variable.elements.leading_zeros();
        let ty = global.ty();
        let ty = ty.array_length().map_or(ty.clone(), |all| ty.with_length(all.min(reach as usize)));
        leaves(&ty, [global.name, ""], names, &mut |active, _| {
            if self.built_in_uniforms.iter().all(|known| known.name != active.name) {
                self.built_in_uniforms.push(active);
            }
        });
    }
}

/// A stretch of one varying that lies in one of the packed `vec4`s.
pub(super) struct Stretch<'a> {
    pub varying: &'a str,
    /// What follows the varying's name, as in `[2].xy`.
    pub part: String,
    /// As in `vUser1.zw`.
    pub packed: String,
}

/// Packs without gaps, since ES promises few `vec4`s and a captured vertex has no room for more.
pub(super) fn pack_varyings<'a>(program: &Program<'a>, linked: &mut Linked) -> Vec<Stretch<'a>> {
    let (Some(_), Some(fragment)) = (&program.vertex, &program.fragment) else { return Vec::new() };
    let mut stretches = Vec::new();
    for centroid in [true, false] {
        let mut at = 4 * linked.varyings;
        for global in fragment.own(Storage::Varying).filter(|it| it.variable.centroid == centroid) {
            let ty = global.ty();
            let shape = ty.element().numeric().expect("varyings hold floats");
            let indexed = |count: Option<usize>| {
                count.map_or(vec![String::new()], |count| (0..count).map(|it| format!("[{it}]")).collect())
            };
            let columns = indexed(shape.is_matrix().then_some(shape.columns));
            for (element, column) in
                indexed(ty.array_length()).iter().flat_map(|it| columns.iter().map(move |to| (it, to)))
            {
                let mut done = 0;
                while done < shape.rows {
                    let count = (shape.rows - done).min(4 - at % 4);
                    let letters = |first: usize| format!(".{}", &"xyzw"[first..first + count]);
                    let swizzle = if count < shape.rows { letters(done) } else { String::new() };
                    let part = format!("{element}{column}{swizzle}");
                    let packed = format!("vUser{}{}", at / 4, letters(at % 4));
                    stretches.push(Stretch { varying: global.name, part, packed });
                    (done, at) = (done + count, at + count);
                }
            }
        }
        linked.varyings = at.div_ceil(4);
        if centroid {
            linked.centroid_varyings = linked.varyings;
        }
    }
    stretches
}

/// An attribute's value, made of the host's `vec4`s from `first` on.
pub(super) fn attribute_value(ty: &Type, first: usize) -> String {
    let shape = ty.numeric().expect("attributes hold floats");
    let column = |location: usize| {
        let source = if location == 0 { "aPosition".into() } else { format!("aGeneric{location}") };
        format!("{source}.{}", &"xyzw"[..shape.rows])
    };
    let columns = Vec::from_iter((first..first + shape.columns).map(column)).join(", ");
    if shape.is_matrix() { format!("{ty}({columns})") } else { columns }
}
