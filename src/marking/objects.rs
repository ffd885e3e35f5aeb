//! Finds a frame's objects. An object is what hangs together and looks alike, however many calls have drawn it.

use std::{collections::hash_map::Entry, f32::consts::TAU, hash::Hash};

use glam::{IVec2, IVec3, Vec2, Vec3, Vec4};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::facets::{Corner, Facets};
use crate::{debug::replay::Draw, types::*};

/// Points belong together if they are in neighbouring cells of this many pixels.
const CELL: f32 = 8.0;
/// An object with fewer bends is a polygon, and not a curve.
const FEWEST_BENDS: u32 = 4;
/// A wire shape with fewer junctions, such as a cube, has no other tessellation.
const FEWEST_JUNCTIONS: u32 = 20;
const MOST_SLACK: f32 = 15.0;
const DIRECTIONS: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Form {
    /// With the images that are drawn on it.
    #[default]
    Background,
    /// Bitmap text.
    Text,
    Points,
    Lines,
    /// The wire frame of a round surface, whose lines depend on its tessellation.
    Net,
    Surface,
}

/// The state that an object is drawn in, as far as it shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Style {
    pub form: Form,
    /// What glows by itself counts as unlit.
    pub is_lit: bool,
    pub is_textured: bool,
    pub has_shader: bool,
    pub is_stippled: bool,
    pub tests_depth: bool,
    /// The exponent of its highlight, if it has one.
    pub shininess: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Object {
    pub style: Style,
    pub is_curved: bool,
    /// Whether its faces are each lit alike all over.
    pub is_faceted: bool,
    /// How many pixels another tessellation may lie from this one.
    pub slack: f32,
    /// How many vertices it has, without repeats.
    pub places: u32,
    /// How far it reaches in each of several directions, in pixels. That includes its hidden parts.
    pub outline: [f32; DIRECTIONS],
}

impl Object {
    /// The most by which their outlines differ.
    pub fn distance(&self, other: &Self) -> f32 {
        self.outline.iter().zip(other.outline).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max)
    }

    /// Its least, its mean and its greatest width.
    pub fn widths(&self) -> [f32; 3] {
        let (half, others) = self.outline.split_at(DIRECTIONS / 2);
        let widths = half.iter().zip(others).map(|(a, b)| a + b);
        [
            widths.clone().fold(f32::MAX, f32::min),
            widths.clone().sum::<f32>() / half.len() as f32,
            widths.fold(0.0, f32::max),
        ]
    }

    /// The middle of its box.
    pub fn center(&self) -> Vec2 {
        let [right, up, left, down] = [0, 1, 2, 3].map(|quarter| self.outline[quarter * DIRECTIONS / 4]);
        Vec2::new(right - left, up - down) / 2.0
    }
}

fn style_of(draw: &Draw) -> Style {
    let (state, material) = (&draw.attributes, draw.material(0, 0));
    let form = match (draw.topology, state.polygon.visible_modes().into_iter().flatten().next()) {
        (Topology::Points, _) | (Topology::Triangles, Some(PolygonMode::Point)) => Form::Points,
        (Topology::Lines, _) | (_, Some(PolygonMode::Line)) => Form::Lines,
        _ => Form::Surface,
    };
    let has_shader = draw.shaders.contains(&true);
    let is_lit = state.lighting.enabled && !has_shader && material.emission.0.truncate().max_element() < 0.5;
    let mut lights = state.lighting.lights.iter().filter(|it| it.enabled);
    let shines =
        is_lit && lights.any(|it| (it.specular.0 * material.specular.0).truncate().max_element() > 0.1);
    Style {
        form,
        is_lit,
        is_textured: draw.texture.is_some() && !has_shader,
        has_shader,
        is_stippled: form == Form::Lines && state.line.stipple && state.line.stipple_pattern != 0xFFFF,
        tests_depth: state.depth.enabled,
        shininess: shines.then_some(material.shininess as u8),
    }
}

/// Numbers keys from 0, and joins them into sets.
struct Sets<K> {
    numbers: FxHashMap<K, u32>,
    parents: Vec<u32>,
}

impl<K: Hash + Eq> Sets<K> {
    fn new() -> Self {
        Self { numbers: FxHashMap::default(), parents: Vec::new() }
    }

    fn number(&mut self, key: K) -> u32 {
        *self.numbers.entry(key).or_insert_with(|| {
            self.parents.push(self.parents.len() as u32);
            self.parents.len() as u32 - 1
        })
    }

    fn root(&mut self, mut number: u32) -> u32 {
        while let parent = self.parents[number as usize]
            && parent != number
        {
            self.parents[number as usize] = self.parents[parent as usize];
            number = parent;
        }
        number
    }

    fn join(&mut self, a: u32, b: u32) {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[b as usize] = a;
    }
}

/// For each vertex of each draw, its corner and its member of the sets, which are the objects.
fn connect(draws: &[&Draw], sets: &mut Sets<(Style, IVec3, IVec3)>) -> Vec<Vec<(Corner, u32)>> {
    let mut places = Sets::new();
    let connect = |draw: &&Draw| {
        let style = style_of(draw);
        let vertex = |number: usize| {
            let [position, _, color, _] = draw.vertices[number];
            let eye = (draw.modelview * position).truncate();
            let at = draw.window(number).unwrap_or(eye).clamp(Vec3::splat(-1e4), Vec3::splat(1e4));
            let mut place = (at * Vec3::new(16.0, 16.0, 65536.0)).round().as_ivec3();
            let corner = Corner { place: places.number((style.form, place)), eye, window: at.truncate() };
            let color: Vec4 =
                if draw.attributes.lighting.enabled { draw.material(number, 0).diffuse.0 } else { color };
            let color =
                (color.truncate() * if style.form == Form::Points { 2.0 } else { 64.0 }).round().as_ivec3();
            if style.form == Form::Points {
                place = (at.truncate() / CELL).floor().as_ivec2().extend(0);
            }
            let member = sets.number((style, place, color));
            for step in (0..9).filter(|_| style.form == Form::Points).map(|it| IVec2::new(it % 3, it / 3) - 1)
            {
                let neighbour = sets.numbers.get(&(style, place + step.extend(0), color)).copied();
                neighbour.into_iter().for_each(|it| sets.join(it, member));
            }
            (corner, member)
        };
        let vertices = Vec::from_iter((0..draw.vertices.len()).map(vertex));
        for pair in draw.primitives().flat_map(|it| it.windows(2)) {
            sets.join(vertices[pair[0] as usize].1, vertices[pair[1] as usize].1);
        }
        vertices
    };
    draws.iter().map(connect).collect()
}

/// What is counted of an object's vertices and triangles.
#[derive(Clone, Default)]
struct Counts {
    bends: u32,
    junctions: u32,
    /// The triangles with one normal, less the others.
    flat_lead: i32,
}

/// The objects of draws that have vertices, and for each of those vertices the number of its object.
pub fn find(draws: &[&Draw]) -> (Vec<Object>, Vec<Vec<u32>>) {
    let (mut sets, mut facets) = (Sets::new(), Facets::default());
    let vertices = connect(draws, &mut sets);
    let (mut objects, mut numbers) = (Vec::<(Object, Counts)>::new(), FxHashMap::default());
    let mut owners = Vec::new();
    for (draw, vertices) in draws.iter().zip(&vertices) {
        let style = style_of(draw);
        let own =
            Vec::from_iter(vertices.iter().map(|&(_, member)| match numbers.entry(sets.root(member)) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => {
                    objects.push((
                        Object { style, outline: [f32::MIN; DIRECTIONS], ..Object::default() },
                        Counts::default(),
                    ));
                    *new.insert(objects.len() as u32 - 1)
                }
            }));
        let (corner, normal) =
            (|it: u32| vertices[it as usize].0, |it: u32| draw.vertices[it as usize][1].truncate());
        for primitive in draw.primitives().filter(|_| style.form != Form::Points) {
            match *primitive {
                [a, b] => facets.add_line([a, b].map(corner)),
                [a, b, c] => {
                    facets.add_triangle([a, b, c].map(corner));
                    let is_flat = draw.attributes.lighting.shade_model == ShadeModel::Flat
                        || normal(a) == normal(b) && normal(b) == normal(c);
                    let counts = &mut objects[own[a as usize] as usize].1;
                    counts.flat_lead += if is_flat { 1 } else { -1 };
                    counts.junctions += u32::from(style.form == Form::Lines);
                }
                _ => {}
            }
        }
        owners.push(own);
    }
    facets.finish();

    let directions: [Vec2; DIRECTIONS] =
        std::array::from_fn(|it| Vec2::from_angle(it as f32 * TAU / DIRECTIONS as f32));
    let mut seen = FxHashSet::default();
    for (&(corner, _), &owner) in vertices.iter().flatten().zip(owners.iter().flatten()) {
        if seen.insert((corner.place, owner)) {
            let ((object, counts), slack) = (&mut objects[owner as usize], facets.slack.get(&corner.place));
            object
                .outline
                .iter_mut()
                .zip(directions)
                .for_each(|(reach, it)| *reach = reach.max(it.dot(corner.window)));
            object.places += 1;
            object.slack = object.slack.max(slack.copied().unwrap_or(0.0));
            counts.bends += u32::from(slack.is_some());
            counts.junctions += u32::from(facets.is_junction(corner.place));
        }
    }
    let conclude = |(mut object, counts): (Object, Counts)| {
        object.is_curved = counts.bends >= FEWEST_BENDS;
        object.slack = if object.is_curved { object.slack.min(MOST_SLACK) } else { 0.0 };
        object.is_faceted = counts.flat_lead > 0;
        if object.style.form == Form::Lines && object.is_curved && counts.junctions >= FEWEST_JUNCTIONS {
            object.style.form = Form::Net;
        }
        object
    };
    (objects.into_iter().map(conclude).collect(), owners)
}
