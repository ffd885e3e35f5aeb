//! The variables and functions that every shader starts with. They are declared in GLSL, and checked once.

use std::sync::LazyLock;

use glsl_lang::ast::SmolStr;
use rustc_hash::FxHashMap;

use crate::{
    glsl::{
        ir::{Function, Shader, Variable},
        source::Source,
    },
    types::{ShaderStage, limits::*},
};

pub(super) struct BuiltIns {
    shader: Shader,
    /// Places in the shader's functions.
    overloads: FxHashMap<SmolStr, Vec<usize>>,
}

impl BuiltIns {
    pub fn of(stage: ShaderStage) -> &'static Self {
        static VERTEX: LazyLock<BuiltIns> = LazyLock::new(|| BuiltIns::declare(ShaderStage::Vertex));
        static FRAGMENT: LazyLock<BuiltIns> = LazyLock::new(|| BuiltIns::declare(ShaderStage::Fragment));
        if stage == ShaderStage::Vertex { &VERTEX } else { &FRAGMENT }
    }

    fn declare(stage: ShaderStage) -> Self {
        let numbers = [
            ("VERTEX", usize::from(stage == ShaderStage::Vertex)),
            ("LIGHTS", LIGHTS),
            ("CLIP_PLANES", CLIP_PLANES),
            ("TEXTURE_UNITS", TEXTURE_UNITS),
            ("VERTEX_ATTRIBS", VERTEX_ATTRIBS),
            ("UNIFORM_COMPONENTS", UNIFORM_COMPONENTS),
            ("VARYING_FLOATS", VARYING_FLOATS),
            ("DRAW_BUFFERS", DRAW_BUFFERS),
        ];
        let defines = numbers.map(|(name, number)| format!("#define {name} {number}\n")).concat();
        let strings = ["#version 120\n", &defines, include_str!("../../../glsl/declarations.glsl")];
        let (shader, messages) = super::check(stage, Source::new(None, &strings), None);
        let shader = shader.unwrap_or_else(|| panic!("{}", messages[0]));
        let mut overloads = FxHashMap::<_, Vec<_>>::default();
        for (place, function) in shader.functions.iter().enumerate() {
            overloads.entry(function.name.clone()).or_default().push(place);
        }
        Self { shader, overloads }
    }

    pub fn variables(&self) -> &[Variable] {
        &self.shader.variables
    }

    pub fn functions(&self, name: &str) -> impl Iterator<Item = &Function> {
        self.overloads.get(name).into_iter().flatten().map(|&place| &self.shader.functions[place])
    }

    pub fn function_names(&self) -> impl Iterator<Item = &str> {
        self.overloads.keys().map(SmolStr::as_str)
    }

    pub fn has(&self, name: &str) -> bool {
        self.overloads.contains_key(name) || self.variables().iter().any(|it| it.name == name)
    }
}
