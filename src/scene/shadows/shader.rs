//! Fits `glsl/shadows/` to the lights at hand. With constants for them, the host unrolls the loops.

use std::collections::HashMap;

use glam::Mat4;

use super::Shadows;
use crate::{Gl, Light, ShaderStage};

const VERTEX: &str = include_str!("../../../glsl/shadows/shadowed.vert");
const FRAGMENT: &str = include_str!("../../../glsl/shadows/shadowed.frag");

/// Which maps belong to which light.
#[derive(Default)]
pub(super) struct Layout {
    /// Of each light that is on: its number, its first map, its points, and the maps of each point.
    lights: Vec<[usize; 4]>,
    maps: usize,
    pub refused: Vec<Light>,
}

impl Layout {
    /// Adds a light with the views of each of its points, and says whether there is room for those.
    pub fn add(&mut self, light: Light, points: &[Vec<Mat4>]) -> bool {
        let faces = points.iter().map(Vec::len).max().unwrap_or(1);
        let fits = self.maps + points.len() * faces <= Shadows::MOST_MAPS;
        let count = if fits { points.len() } else { 0 };
        self.lights.push([light.index(), if count > 0 { self.maps } else { 0 }, count, faces]);
        self.maps += count * faces;
        self.refused.extend((!fits).then_some(light));
        fits
    }

    pub fn defines(&self, pcf: u32, outlines: bool) -> String {
        let mut text = format!("#define LIGHTS {}\n#define MAPS {}\n", self.lights.len(), self.maps.max(1));
        for (column, name) in ["NUMBER", "FIRST_MAP", "SAMPLES", "FACES"].into_iter().enumerate() {
            // No array may be empty.
            let numbers = self.lights.iter().map(|light| light[column]).chain([0]).map(|it| it.to_string());
            text += &format!("#define {name} int[]({})\n", Vec::from_iter(numbers).join(", "));
        }
        text + &format!(
            "#define PCF {}\n#define OUTLINES {}\n",
            pcf.clamp(1, Shadows::MOST_PCF),
            u8::from(outlines)
        )
    }
}

#[derive(Debug, Default)]
pub(super) struct Programs(HashMap<String, u32>);

impl Programs {
    pub fn get(&mut self, gl: &mut Gl, defines: String) -> u32 {
        *self.0.entry(defines).or_insert_with_key(|defines| {
            let fragment = FRAGMENT.replacen("#ifndef LIGHTS", &format!("{defines}#ifndef LIGHTS"), 1);
            let stages = [
                (ShaderStage::Vertex, "shadowed.vert", VERTEX),
                (ShaderStage::Fragment, "shadowed.frag", &fragment),
            ];
            gl.build_program(&stages).expect("the shaders are valid, and within the limits of every host")
        })
    }
}
