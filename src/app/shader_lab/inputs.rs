//! A knob for each uniform and attribute of the program.

use super::pictures::{self, Picture};
use crate::{app::prelude::*, glsl::Linked, limits::TEXTURE_UNITS, types::ScalarKind};

/// A panel has room for this many. The other elements of a long array keep their first values.
const MAX_INPUTS: usize = 64;
const MAX_VALUE: f32 = 10_000.0;

struct Input {
    name: String,
    kind: VariableType,
    /// The location of an attribute.
    attribute: Option<u32>,
    /// The value that the shader gives it. `numbers` is what the knob has made of that.
    initial: Vec<f32>,
    numbers: Vec<f32>,
    picture: Picture,
}

#[derive(Default)]
pub(super) struct Inputs {
    all: Vec<Input>,
    has_time: bool,
}

impl Input {
    fn new(name: String, kind: VariableType, attribute: Option<u32>, initial: Vec<f32>) -> Self {
        Self { name, kind, attribute, numbers: initial.clone(), initial, picture: Picture::Checks }
    }

    fn knob(&mut self, knobs: &mut Knobs) {
        let (scalar, columns, rows) = self.kind.shape();
        let is_color = ["color", "colour", "tint"].iter().any(|word| self.name.to_lowercase().contains(word));
        if self.kind.target().is_some() {
            knobs.choice(&self.name, &mut self.picture, &Picture::NAMED);
        } else if self.kind == VariableType::Bool {
            let mut on = self.numbers[0] != 0.0;
            knobs.toggle(&self.name, &mut on);
            self.numbers[0] = on.into();
        } else if self.kind == VariableType::Vec3
            && is_color
            && self.initial.iter().all(|it| (0.0..=1.0).contains(it))
        {
            let mut color = Vec3::from_slice(&self.numbers);
            knobs.color(&self.name, &mut color);
            color.write_to_slice(&mut self.numbers);
        } else {
            for (column, numbers) in self.numbers.chunks_mut(rows).enumerate() {
                let name = if columns > 1 { format!("{}[{column}]", self.name) } else { self.name.clone() };
                let range = if scalar == ScalarKind::Bool { 0.0..=1.0 } else { -MAX_VALUE..=MAX_VALUE };
                [vector::<1>, vector::<2>, vector::<3>, vector::<4>][rows - 1](knobs, &name, numbers, range);
            }
        }
    }
}

fn vector<const N: usize>(
    knobs: &mut Knobs,
    name: &str,
    numbers: &mut [f32],
    range: std::ops::RangeInclusive<f32>,
) {
    let mut boxed = Box::new(std::array::from_fn::<_, N, _>(|index| numbers[index]));
    knobs.vector(name, &mut boxed, range);
    numbers.copy_from_slice(&*boxed);
}

impl Inputs {
    /// Knobs keep their values for as long as their declarations stay the same.
    pub fn update(&mut self, linked: &Linked) {
        let is_time = |active: &ActiveVariable| active.name == "time" && active.kind == VariableType::Float;
        self.has_time = linked.uniforms.iter().any(|it| is_time(&it.active));
        let uniforms = linked.uniforms.iter().filter(|it| !is_time(&it.active)).flat_map(|uniform| {
            let ActiveVariable { name, kind, .. } = &uniform.active;
            let is_float = kind.shape().0 == ScalarKind::Float;
            linked.values[uniform.range()].chunks(kind.size()).enumerate().map(move |(element, words)| {
                let name = name.strip_suffix("[0]").map_or(name.clone(), |stem| format!("{stem}[{element}]"));
                let numbers = words
                    .iter()
                    .map(|&word| if is_float { f32::from_bits(word) } else { word as i32 as f32 });
                Input::new(name, *kind, None, numbers.collect())
            })
        });
        // Attribute 0 is the position.
        let attributes =
            linked.attributes.iter().filter_map(|(ActiveVariable { name, kind, .. }, location)| {
                let location = location.filter(|&it| it > 0)? as u32;
                Some(Input::new(name.clone(), *kind, Some(location), vec![0.0; kind.size()]))
            });
        let old = std::mem::replace(&mut self.all, attributes.chain(uniforms).take(MAX_INPUTS).collect());
        for input in &mut self.all {
            if let Some(same) = old
                .iter()
                .find(|it| (&it.name, it.kind, &it.initial) == (&input.name, input.kind, &input.initial))
            {
                (input.numbers, input.picture) = (same.numbers.clone(), same.picture);
            }
        }
    }

    pub fn knobs(&mut self, knobs: &mut Knobs) {
        for (heading, are_attributes) in [("uniform", false), ("attribute", true)] {
            let mut inputs =
                self.all.iter_mut().filter(|it| it.attribute.is_some() == are_attributes).peekable();
            if inputs.peek().is_some() {
                knobs.group(heading, |knobs| inputs.for_each(|input| input.knob(knobs)));
            }
        }
    }

    /// The program must be in use.
    pub fn apply(&self, gl: &mut Gl, glut: &mut Glut) {
        if self.has_time {
            gl.set_uniform("time", glut.time());
            glut.post_redisplay();
        }
        // Samplers that are alike share a unit, so the units hardly run out.
        let mut bound = Vec::new();
        for Input { name, kind, attribute, numbers, picture, .. } in &self.all {
            let (scalar, _, rows) = kind.shape();
            if let Some(first) = attribute {
                for (location, column) in (*first..).zip(numbers.chunks(rows)) {
                    gl.vertex_attrib(
                        location,
                        std::array::from_fn::<_, 4, _>(|row| column.get(row).copied().unwrap_or(0.0)),
                    );
                }
            } else if let Some(target) = kind.target() {
                if !bound.contains(&(kind, picture)) && bound.len() < TEXTURE_UNITS {
                    // No picture has depths, so a shadow sampler gets no texture.
                    pictures::bind(
                        gl,
                        TextureUnit::ALL[bound.len()],
                        target,
                        (!kind.is_shadow()).then_some(*picture),
                    );
                    bound.push((kind, picture));
                }
                let unit = bound
                    .iter()
                    .position(|it| *it == (kind, picture))
                    .or(bound.iter().position(|it| it.0 == kind));
                gl.set_uniform(name, unit.unwrap_or(0) as i32);
            } else if scalar == ScalarKind::Float {
                gl.set_uniform(name, UniformValue::floats(*kind, numbers));
            } else {
                let words = Vec::from_iter(numbers.iter().map(|number| number.round() as i32 as u32));
                let ints =
                    VariableType::of(ScalarKind::Int, 1, rows).expect("there are such vectors of ints");
                gl.set_uniform(name, UniformValue::from_bits(ints, &words));
            }
        }
    }
}
