//! Finds a frame's objects. An object is what hangs together and looks alike, however many calls have drawn it.

use std::{f32::consts::TAU, hash::Hash, sync::LazyLock};

use glam::{IVec2, IVec3, Mat3, Quat, Vec2, Vec3};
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
/// With this much emission, an object glows by itself.
const GLOWING: f32 = 0.5;
const MOST_SLACK: f32 = 15.0;
const DIRECTIONS: usize = 16;
static AXES: LazyLock<[Vec2; DIRECTIONS]> =
    LazyLock::new(|| std::array::from_fn(|it| Vec2::from_angle(it as f32 * TAU / DIRECTIONS as f32)));

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Hash, Serialize, Deserialize)]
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

impl Form {
    pub fn is_thin(self) -> bool {
        matches!(self, Self::Points | Self::Lines | Self::Net)
    }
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
    /// That of its first vertex, or under lighting of its material.
    pub color: [u8; 3],
    pub is_curved: bool,
    /// Whether its faces are each lit alike all over.
    pub is_faceted: bool,
    /// How many pixels another tessellation may lie from this one.
    pub slack: f32,
    /// How many pixels it moves from one frame to the next. Only the solution's objects know that.
    pub step: f32,
    /// For a net, a quaternion that turns with it, and the ratio of its nearest to its farthest vertex from its middle.
    pub pose: [f32; 4],
    pub roundness: f32,
    /// How many vertices it has, without repeats.
    pub places: u32,
    /// How many of those are sharp corners.
    pub corners: u32,
    /// What its fog depends on, if it has any.
    pub fog: Option<[f32; 3]>,
    /// How far it reaches in each of several directions, in pixels. That includes its hidden parts.
    pub outline: [f32; DIRECTIONS],
}

impl Object {
    /// The most by which their outlines differ, once this one has been moved by `shift`.
    pub fn distance(&self, other: &Self, shift: Vec2) -> f32 {
        let gaps = self
            .outline
            .iter()
            .zip(other.outline)
            .zip(*AXES)
            .map(|((a, b), axis)| (a + axis.dot(shift) - b).abs());
        gaps.fold(0.0, f32::max)
    }

    /// Whether their outlines are the same but for the tessellation, once this one has been moved by `shift`.
    pub fn fits(&self, other: &Self, shift: Vec2) -> bool {
        self.distance(other, shift) <= 2.0 + self.slack.max(other.slack).min(self.widths()[1] * 0.04)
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
    let is_lit =
        state.lighting.enabled && !has_shader && material.emission.0.truncate().max_element() < GLOWING;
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

fn color_of(draw: &Draw, vertex: usize) -> Vec3 {
    if !draw.attributes.lighting.enabled {
        return draw.vertices[vertex][2].truncate();
    }
    let material = draw.material(vertex, 0);
    if material.emission.0.truncate().max_element() < GLOWING { material.diffuse } else { material.emission }
        .0
        .truncate()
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
            let eye = (draw.modelview * draw.vertices[number][0]).truncate();
            let at = draw.window(number).unwrap_or(eye).clamp(Vec3::splat(-1e4), Vec3::splat(1e4));
            let mut place = (at * Vec3::new(16.0, 16.0, 65536.0)).round().as_ivec3();
            let corner = Corner { place: places.number((style.form, place)), eye, window: at.truncate() };
            let color = (color_of(draw, number) * if style.form == Form::Points { 2.0 } else { 64.0 })
                .round()
                .as_ivec3();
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
    half_width: f32,
    /// Those of lines, in eye space.
    vertices: Vec<Vec3>,
    bends: u32,
    junctions: u32,
    /// The triangles with one normal, less the others.
    flat_lead: i32,
}

/// The pose and the roundness of a net with these vertices.
fn pose_of(vertices: &[Vec3]) -> ([f32; 4], f32) {
    let middle = vertices.iter().sum::<Vec3>() / vertices.len() as f32;
    let spokes = vertices.iter().map(|it| *it - middle);
    let [nearest, farthest] =
        spokes.clone().map(Vec3::length).fold([f32::MAX, 0.0], |[min, max], it| [min.min(it), max.max(it)]);
    // The order of the vertices stays from frame to frame, so the same two are found in each.
    let x = spokes.clone().find(|it| it.length() > 0.47 * farthest).map_or(Vec3::X, Vec3::normalize);
    let y = spokes
        .map(|it| x.cross(it))
        .find(|it| it.length() > 0.23 * farthest)
        .map_or(x.any_orthonormal_vector(), Vec3::normalize);
    (Quat::from_mat3(&Mat3::from_cols(x, y, x.cross(y))).to_array(), nearest / farthest)
}

/// The objects of draws that have vertices, and for each of those vertices the number of its object.
pub fn find(draws: &[&Draw]) -> (Vec<Object>, Vec<Vec<u32>>) {
    let (mut sets, mut facets) = (Sets::new(), Facets::default());
    let vertices = connect(draws, &mut sets);
    let (mut objects, mut numbers) = (Vec::<(Object, Counts)>::new(), FxHashMap::default());
    let mut owners = Vec::new();
    for (draw, vertices) in draws.iter().zip(&vertices) {
        let style = style_of(draw);
        let owner = |(vertex, &(_, member)): (usize, &(Corner, u32))| {
            *numbers.entry(sets.root(member)).or_insert_with(|| {
                let color = color_of(draw, vertex).to_array().map(|it| (it * 255.0).round() as u8);
                // Students pick a width that pleases them.
                let width =
                    [draw.attributes.point.size, draw.attributes.line.width, 1.0][draw.topology as usize];
                let counts =
                    Counts { half_width: ((width - 1.0) / 2.0).clamp(0.0, 1.0), ..Counts::default() };
                let fog = draw.attributes.fog;
                let fog = fog.enabled.then_some(match fog.mode {
                    FogMode::Linear => [0.0, fog.start, fog.end],
                    mode => [f32::from(mode == FogMode::Exp) + 1.0, fog.density, 0.0],
                });
                objects.push((
                    Object { style, color, fog, outline: [f32::MIN; DIRECTIONS], ..Object::default() },
                    counts,
                ));
                objects.len() as u32 - 1
            })
        };
        let own = Vec::from_iter(vertices.iter().enumerate().map(owner));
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

    let mut seen = FxHashSet::default();
    for (&(corner, _), &owner) in vertices.iter().flatten().zip(owners.iter().flatten()) {
        if seen.insert((corner.place, owner)) {
            let ((object, counts), slack) = (&mut objects[owner as usize], facets.slack.get(&corner.place));
            object
                .outline
                .iter_mut()
                .zip(*AXES)
                .for_each(|(reach, it)| *reach = reach.max(it.dot(corner.window)));
            object.places += 1;
            object.corners += u32::from(facets.is_corner(corner.place));
            counts.vertices.extend((object.style.form == Form::Lines).then_some(corner.eye));
            object.slack = object.slack.max(slack.copied().unwrap_or(0.0));
            counts.bends += u32::from(slack.is_some());
            counts.junctions += u32::from(facets.is_junction(corner.place));
        }
    }
    let conclude = |(mut object, counts): (Object, Counts)| {
        object.is_curved = counts.bends >= FEWEST_BENDS;
        object.slack = counts.half_width + if object.is_curved { object.slack.min(MOST_SLACK) } else { 0.0 };
        object.is_faceted = counts.flat_lead > 0;
        if object.style.form == Form::Lines && object.is_curved && counts.junctions >= FEWEST_JUNCTIONS {
            object.style.form = Form::Net;
            (object.pose, object.roundness) = pose_of(&counts.vertices);
        }
        object
    };
    (objects.into_iter().map(conclude).collect(), owners)
}
