//! Normals for the corners that a file leaves without one, by its smoothing groups.

use std::{iter::successors, num::NonZeroU32};

use glam::{DVec3, Vec3};
use rustc_hash::FxHashMap;

use super::{Part, report::quoted};
use crate::cg::{Mesh, corners};

/// cos 40°. Without smoothing groups, a face that turns further from its neighbours makes a crease.
const CREASE: f32 = 0.766;
/// A face is compared with at most this many of the fans at a position, which keeps the time linear.
const MOST_FANS: usize = 32;
const NONE: u32 = u32::MAX;

/// Which of its neighbours a face shares normals with.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Smoothing {
    /// The file does not say, so a scan should come out smooth and a box sharp.
    #[default]
    ByAngle,
    Off,
    Group(NonZeroU32),
}

impl Smoothing {
    pub fn parse(word: &str) -> Result<Self, String> {
        match word.to_ascii_lowercase().as_str() {
            "" | "off" | "null" => Ok(Self::Off),
            "on" => Ok(Self::Group(NonZeroU32::MIN)),
            // 3ds Max writes a mask of 32 bits, with or without a sign.
            number => match number.parse::<i64>() {
                Ok(group) => Ok(NonZeroU32::new(group as u32).map_or(Self::Off, Self::Group)),
                Err(_) => {
                    Err(format!("{} is neither the number of a smoothing group nor `off`", quoted(word)))
                }
            },
        }
    }
}

/// A face's unit normal, or zero. Squared areas would leave the range of an `f32` in a model of atoms or stars.
pub(super) fn face_normal(mesh: &Mesh, face: &[usize]) -> Vec3 {
    let at = |corner: usize| mesh.vertices[face[corner]].position.as_dvec3();
    let areas = (2..face.len()).map(|last| (at(last - 1) - at(0)).cross(at(last) - at(0)));
    areas.sum::<DVec3>().normalize_or_zero().as_vec3()
}

/// The faces round one place that share a normal.
struct Fan {
    /// The sum of the faces' normals, each weighted by the face's angle at that position.
    sum: Vec3,
    smoothing: Smoothing,
    /// The fan that was found at that place before.
    previous: u32,
}

#[derive(Default)]
struct Fans {
    all: Vec<Fan>,
    /// A number for each position, so that seams in textures and materials do not show.
    places: FxHashMap<[u32; 3], u32>,
    /// The last fan at each place.
    latest: Vec<u32>,
}

impl Fans {
    fn place(&mut self, position: Vec3) -> usize {
        *self.places.entry(corners::key(position)).or_insert_with(|| {
            self.latest.push(NONE);
            self.latest.len() as u32 - 1
        }) as usize
    }

    fn join(&mut self, place: usize, smoothing: Smoothing, normal: Vec3, angle: f32) -> u32 {
        let known = |index: u32| Some(index).filter(|&index| index != NONE);
        let here = successors(known(self.latest[place]), |&index| known(self.all[index as usize].previous));
        let fits = |&index: &u32| {
            let fan = &self.all[index as usize];
            fan.smoothing == smoothing
                && (smoothing != Smoothing::ByAngle || fan.sum.dot(normal) >= CREASE * fan.sum.length())
        };
        let index = here.take(MOST_FANS).find(fits).unwrap_or_else(|| {
            self.all.push(Fan { sum: Vec3::ZERO, smoothing, previous: self.latest[place] });
            self.latest[place] = self.all.len() as u32 - 1;
            self.latest[place]
        });
        self.all[index as usize].sum += angle * normal;
        index
    }

    /// A fan of one face.
    fn lone(&mut self, normal: Vec3) -> u32 {
        self.all.push(Fan { sum: normal, smoothing: Smoothing::Off, previous: NONE });
        self.all.len() as u32 - 1
    }

    /// Gives each vertex without a normal a fan. One that lies in several is copied for each.
    fn gather(&mut self, Part { mesh, colors, .. }: &mut Part, smoothings: &[Smoothing]) -> Vec<u32> {
        if mesh.faces.is_empty() || mesh.vertices.iter().all(|vertex| vertex.normal != Vec3::ZERO) {
            return Vec::new();
        }
        self.places.reserve(mesh.vertices.len());
        let places: Vec<_> = mesh.vertices.iter().map(|vertex| self.place(vertex.position)).collect();
        let (mut fan_of, mut copies) = (vec![NONE; places.len()], FxHashMap::default());
        let (mut faces, mut edges) = (std::mem::take(&mut mesh.faces), Vec::new());
        for (face, &smoothing) in faces.iter_mut().zip(smoothings) {
            let normal = face_normal(mesh, face);
            let flat = (smoothing == Smoothing::Off || normal == Vec3::ZERO).then(|| self.lone(normal));
            let position = |index: usize| mesh.vertices[index].position.as_dvec3();
            let direction = |[a, b]: [usize; 2]| (position(b) - position(a)).normalize_or_zero().as_vec3();
            edges.clear();
            edges.extend(corners::edges(face).map(direction));
            let mut before = edges[edges.len() - 1];
            for (index, &after) in face.iter_mut().zip(&edges) {
                let angle = (-std::mem::replace(&mut before, after).dot(after)).clamp(-1.0, 1.0).acos();
                if mesh.vertices[*index].normal != Vec3::ZERO {
                    continue;
                }
                let fan = flat.unwrap_or_else(|| self.join(places[*index], smoothing, normal, angle));
                if fan_of[*index] == NONE {
                    fan_of[*index] = fan;
                } else if fan_of[*index] != fan {
                    *index = *copies.entry((*index, fan)).or_insert_with(|| {
                        mesh.vertices.push(mesh.vertices[*index]);
                        colors.extend(colors.get(*index).copied());
                        fan_of.push(fan);
                        fan_of.len() - 1
                    });
                }
            }
        }
        mesh.faces = faces;
        fan_of
    }
}

/// Computes the missing normals of all parts. Each part comes with the smoothing of its faces.
pub(super) fn add_normals(parts: &mut [(Part, Vec<Smoothing>)]) {
    let mut fans = Fans::default();
    let gathered: Vec<_> = parts.iter_mut().map(|(part, smoothings)| fans.gather(part, smoothings)).collect();
    for ((part, _), fan_of) in parts.iter_mut().zip(gathered) {
        for (vertex, fan) in part.mesh.vertices.iter_mut().zip(fan_of).filter(|&(_, fan)| fan != NONE) {
            vertex.normal = fans.all[fan as usize].sum.normalize_or(Vec3::Y);
        }
    }
}
