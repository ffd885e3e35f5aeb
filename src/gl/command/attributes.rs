//! The calls that only set attributes of vertices, and the attributes that they set.

use glam::Vec4;

use super::Command;
use crate::{
    state::{Attribute, AttributeSet},
    types::{limits::VERTEX_ATTRIBS, *},
};

/// In the order of [`Attribute::material`].
const PROPERTIES: [MaterialParam; 5] = {
    use MaterialParam::*;
    [Emission, Ambient, Diffuse, Specular, Shininess]
};

impl Command<'_> {
    /// The call that gives an attribute this value. That of the position makes a vertex.
    pub fn setting(attribute: Attribute, value: Vec4) -> Command<'static> {
        match attribute {
            Attribute::POSITION => Command::Vertex { position: Coords(value) },
            Attribute::NORMAL => Command::Normal { normal: value.truncate() },
            Attribute::COLOR => Command::Color { color: Color(value) },
            Attribute::SECONDARY_COLOR => Command::SecondaryColor { color: Color(value) },
            Attribute::FOG_COORD => Command::FogCoord { distance: value.x },
            Attribute::EDGE_FLAG => Command::EdgeFlag { boundary: value.x != 0.0 },
            Attribute::INDEX => Command::Index { index: value.x },
            _ if let Some([side, property]) = attribute.as_material() => {
                let (face, name) = ([Face::Front, Face::Back][side], PROPERTIES[property]);
                Command::Material {
                    face,
                    name,
                    value: if name == MaterialParam::Shininess { value.x.into() } else { value.into() },
                }
            }
            Attribute(other) if other > Attribute::GENERIC.0 => {
                Command::VertexAttrib { index: (other - Attribute::GENERIC.0) as u32, value: Coords(value) }
            }
            Attribute(other) => Command::MultiTexCoord {
                unit: TextureUnit::ALL[other - Attribute::TEX_COORD.0],
                at: Coords(value),
            },
        }
    }

    /// The attributes that it sets and their value, if it is sure to do that and nothing else.
    #[inline]
    pub fn sets(&self) -> Option<(AttributeSet, Vec4)> {
        let (attribute, value) = match *self {
            Command::Color { color } => (Attribute::COLOR, color.0),
            Command::Normal { normal } => (Attribute::NORMAL, normal.extend(0.0)),
            Command::TexCoord { at } => (Attribute::TEX_COORD, at.0),
            Command::MultiTexCoord { unit, at } => (Attribute::tex_coord(unit.index()), at.0),
            Command::SecondaryColor { color } => (Attribute::SECONDARY_COLOR, color.0.with_w(1.0)),
            Command::FogCoord { distance } => (Attribute::FOG_COORD, Vec4::splat(distance)),
            Command::EdgeFlag { boundary } => (Attribute::EDGE_FLAG, Vec4::splat(boundary.into())),
            Command::VertexAttrib { index, value } if (1..VERTEX_ATTRIBS).contains(&(index as usize)) => {
                (Attribute::generic(index as usize), value.0)
            }
            Command::Material { face, name, value } => {
                let properties = match name {
                    MaterialParam::AmbientAndDiffuse => 1..3,
                    _ => PROPERTIES.iter().position(|&it| it == name).map(|at| at..at + 1)?,
                };
                let all = face
                    .sides()
                    .flat_map(|side| properties.clone().map(move |at| Attribute::material(side, at)));
                return Some((all.collect(), crate::gl::vertex::lighting::material_value(name, value).ok()?));
            }
            _ => return None,
        };
        Some((AttributeSet::default().with(attribute), value))
    }
}
