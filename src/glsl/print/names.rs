//! What the user's names and types become. Each name ends in `_` or `_N`, so none is a keyword or one of ours.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use crate::{
    glsl::types::{Struct, Type},
    types::ScalarKind,
};

#[derive(Default)]
pub(super) struct Namer(FxHashMap<String, usize>);

impl Namer {
    pub fn fresh(&mut self, name: &str) -> String {
        const LONGEST: usize = 64;
        // The host reserves `__` and `gl_`.
        let words = Vec::from_iter(name[..name.len().min(LONGEST)].split('_').filter(|it| !it.is_empty()));
        let is_plain =
            words.first().is_some_and(|it| !it.eq_ignore_ascii_case("gl") && it.as_bytes()[0] > b'9');
        let stem = if is_plain { words.join("_") } else { format!("x{}", words.join("_")) };
        let count = self.0.entry(stem.clone()).or_default();
        *count += 1;
        if *count == 1 { stem + "_" } else { format!("{stem}_{count}") }
    }
}

/// `gl_Fog` becomes `glFog`, and `noise1` becomes `glNoise1`.
pub(super) fn built_in_name(name: &str) -> String {
    let name = name.strip_prefix("gl_").unwrap_or(name);
    format!("gl{}{}", name[..1].to_uppercase(), &name[1..])
}

/// The names that both stages must agree on.
#[derive(Default)]
pub(super) struct Names {
    pub namer: Namer,
    pub uniforms: FxHashMap<String, String>,
    /// The names of each struct and of its fields, by the struct's fingerprint.
    structs: FxHashMap<u64, (String, Vec<String>)>,
    /// The declarations of all structs so far, each after those that it holds.
    pub struct_declarations: String,
}

impl Names {
    fn of_struct(&mut self, declared: &Struct) -> &(String, Vec<String>) {
        if !self.structs.contains_key(&declared.fingerprint) {
            let names = declared.fields.iter().map(|(name, _)| name);
            let entry = if declared.name.starts_with("gl_") {
                (built_in_name(&declared.name), names.map(ToString::to_string).collect())
            } else {
                let mut namer = Namer::default();
                let (name, fields) =
                    (self.namer.fresh(&declared.name), Vec::from_iter(names.map(|it| namer.fresh(it))));
                let types = declared.fields.iter().map(|(_, ty)| self.ty(ty));
                let lines: String =
                    types.zip(&fields).map(|(ty, name)| format!("    {ty} {name};\n")).collect();
                _ = writeln!(self.struct_declarations, "struct {name} {{\n{lines}}};");
                (name, fields)
            };
            self.structs.insert(declared.fingerprint, entry);
        }
        &self.structs[&declared.fingerprint]
    }

    pub fn field(&mut self, declared: &Struct, place: usize) -> &str {
        &self.of_struct(declared).1[place]
    }

    /// A sampler is the number of its texture unit.
    pub fn ty(&mut self, ty: &Type) -> String {
        match ty {
            Type::Struct(declared) => self.of_struct(declared).0.clone(),
            Type::Array(element, length) => format!("{}[{length}]", self.ty(element)),
            _ if ty.has_sampler() => "int".into(),
            _ => ty.to_string(),
        }
    }

    pub fn constant(&mut self, ty: &Type, numbers: &[f64]) -> String {
        let parts: Vec<String> = match (ty, ty.numeric()) {
            (_, Some(numeric)) if numbers.len() == 1 => return scalar(numeric.scalar, numbers[0]),
            (_, Some(numeric)) => numbers.iter().map(|&it| scalar(numeric.scalar, it)).collect(),
            (Type::Struct(declared), _) => {
                let mut rest = numbers;
                let mut next = |ty: &Type| rest.split_off(..ty.size()).expect("the value is of this type");
                declared.fields.iter().map(|(_, ty)| self.constant(ty, next(ty))).collect()
            }
            _ => numbers.chunks(ty.element().size()).map(|it| self.constant(ty.element(), it)).collect(),
        };
        format!("{}({})", self.ty(ty), parts.join(", "))
    }
}

fn scalar(kind: ScalarKind, number: f64) -> String {
    let (float, int) = (number as f32, number as i32);
    match kind {
        ScalarKind::Bool => (number != 0.0).to_string(),
        ScalarKind::Int if int == i32::MIN => format!("int({int:#x}u)"),
        ScalarKind::Int => int.to_string(),
        ScalarKind::Float if float.is_finite() => format!("{float:?}"),
        ScalarKind::Float => format!("uintBitsToFloat({:#x}u)", float.to_bits()),
    }
}
