//! What a user's program asks of the state, and of the stage that it leaves to fixed function.

use std::sync::atomic::{AtomicU64, Ordering};

use super::{CoordKey, Key, Origin, built_in_state};
use crate::{
    glsl::{Linked, Translation},
    state::{Attribute, AttributeSet, Attributes, Matrices},
    types::{limits::*, *},
};

bitflags::bitflags! {
    /// The built-ins of one stage that change the code around it.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub(crate) struct Needs: u16 {
        /// Anything from the table of objects.
        const OBJECT = 1;
        const MODELVIEW = 1 << 1;
        const PROJECTION = 1 << 2;
        const NORMAL_MATRIX = 1 << 3;
        const MATERIALS = 1 << 4;
        const COLOR = 1 << 5;
        const SECONDARY_COLOR = 1 << 6;
        const FOG_DISTANCE = 1 << 7;
        const FACING = 1 << 8;
        const CLIP_VERTEX = 1 << 9;
        const FRAG_DATA = 1 << 10;
    }
}

impl Needs {
    fn of(stage: &Translation) -> Self {
        let each = |name: &String| match name.as_str() {
            "gl_Color" => Self::COLOR,
            "gl_SecondaryColor" => Self::SECONDARY_COLOR,
            "gl_FogFragCoord" => Self::FOG_DISTANCE,
            "gl_FrontFacing" => Self::FACING,
            "gl_ClipVertex" => Self::CLIP_VERTEX,
            "gl_FragData" => Self::FRAG_DATA,
            "gl_NormalMatrix" | "gl_NormalScale" => Self::OBJECT | Self::NORMAL_MATRIX,
            _ if name == "ftransform" || name.starts_with("gl_ModelViewProjection") => Self::OBJECT,
            _ if name.starts_with("gl_ModelView") => Self::OBJECT | Self::MODELVIEW,
            _ if name.starts_with("gl_Projection") => Self::OBJECT | Self::PROJECTION,
            _ if name.starts_with("gl_") && (name.ends_with("Material") || name.ends_with("Product")) => {
                Self::OBJECT | Self::MATERIALS
            }
            _ => Self::empty(),
        };
        stage.built_ins.keys().map(each).collect()
    }
}

/// A linked program, with what every draw would otherwise work out again.
#[derive(Debug)]
pub(crate) struct UserProgram {
    pub linked: Linked,
    /// What it adds to a key, as far as no state matters.
    key: ProgramKey,
    /// A bit for each element of `gl_TexCoord` that the fragment stage reads.
    coords_read: u8,
    /// How many elements are read of each of [`built_in_state::GROUPS`].
    pub(super) state_counts: [u8; built_in_state::GROUPS.len()],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ProgramKey {
    id: u64,
    /// Present for the stages of the program that this draw goes through.
    pub vertex: Option<Needs>,
    pub fragment: Option<Needs>,
    /// What the vertex stage reads.
    pub attributes: AttributeSet,
    /// As in [`Linked`].
    pub varyings: u8,
    pub centroid_varyings: u8,
    pub row_entries: u8,
    /// The unit of each sampler.
    pub units: [u8; SAMPLERS],
    pub tracked: Option<(Face, MaterialParam)>,
    pub two_sided: bool,
    pub sizes_points: bool,
}

impl ProgramKey {
    /// Those of both stages.
    pub fn needs(&self) -> Needs {
        self.vertex.into_iter().chain(self.fragment).collect()
    }
}

/// A program in use, with the values of its uniforms.
#[derive(Clone, Copy)]
pub(crate) struct InUse<'a> {
    pub program: &'a UserProgram,
    pub values: &'a [u32],
}

impl InUse<'_> {
    /// Each sampler's type and unit.
    pub fn samplers(&self) -> impl Iterator<Item = (VariableType, usize)> {
        self.program.linked.samplers.iter().map(|&(kind, offset)| (kind, self.values[offset] as usize))
    }
}

impl UserProgram {
    pub fn new(linked: Linked) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(1);
        let (vertex, fragment) = (linked.vertex.as_ref(), linked.fragment.as_ref());
        let conventional =
            vertex.iter().flat_map(|it| it.built_ins.keys()).filter_map(|name| match name.as_str() {
                "gl_Normal" => Some(Attribute::NORMAL),
                "gl_Color" => Some(Attribute::COLOR),
                "gl_SecondaryColor" => Some(Attribute::SECONDARY_COLOR),
                "gl_FogCoord" => Some(Attribute::FOG_COORD),
                other => other.strip_prefix("gl_MultiTexCoord")?.parse().ok().map(Attribute::tex_coord),
            });
        let generic = linked.attribute_locations().filter(|&location| location > 0).map(Attribute::generic);
        let mut key = ProgramKey {
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            vertex: vertex.map(Needs::of),
            fragment: fragment.map(Needs::of),
            attributes: conventional.chain(generic).chain([Attribute::POSITION]).collect(),
            varyings: linked.varyings as u8,
            centroid_varyings: linked.centroid_varyings as u8,
            row_entries: linked.row_entries as u8,
            units: [0; SAMPLERS],
            tracked: None,
            two_sided: false,
            sizes_points: false,
        };
        if key.needs().contains(Needs::OBJECT) {
            // Its w is the row in the table.
            key.attributes = key.attributes.with(Attribute::NORMAL);
        }
        Self {
            key,
            coords_read: fragment.and_then(|it| it.built_ins.get("gl_TexCoord").copied()).unwrap_or(0),
            state_counts: built_in_state::counts(&linked),
            linked,
        }
    }

    /// Another for each time that anything is linked, and never 0.
    pub fn id(&self) -> u64 {
        self.key.id
    }

    /// How many of the host's attributes the vertex stage takes.
    pub fn host_attributes(&self) -> usize {
        self.key.attributes.len()
    }
}

impl Key {
    /// Puts a program's stages in the place of the fixed ones. Unless the draw `has_fragments`, the vertex stage
    /// still gives what the key asks for.
    pub fn adopt(
        &mut self,
        in_use: InUse,
        (attributes, matrices): (&Attributes, &Matrices),
        topology: Topology,
        has_fragments: bool,
    ) {
        let (geometry, mut key) = (self.features.origin == Origin::Geometry, in_use.program.key);
        key.vertex = key.vertex.filter(|_| geometry);
        key.fragment = key.fragment.filter(|_| has_fragments);
        key.units.iter_mut().zip(in_use.samplers()).for_each(|(slot, (_, unit))| *slot = unit as u8);
        key.tracked = attributes.lighting.tracked().filter(|_| key.needs().contains(Needs::MATERIALS));

        if let Some(needs) = key.fragment {
            // Unused state must not reach the key, so any mode of fog stands for "the distance is wanted".
            let reads_fog = needs.contains(Needs::FOG_DISTANCE);
            self.features.fog = reads_fog.then_some(FogMode::Linear);
            self.features.fog_from_coord =
                reads_fog && (!geometry || attributes.fog.source == FogSource::FogCoord);
            self.features.color_sum = needs.contains(Needs::SECONDARY_COLOR);
            self.features.flat_polygons &=
                needs.intersects(Needs::COLOR | Needs::SECONDARY_COLOR | Needs::MATERIALS);
            self.lighting.iter_mut().for_each(|lighting| lighting.per_pixel = false);
            self.coords = std::array::from_fn(|unit| {
                let coord =
                    || if geometry { CoordKey::new(attributes, matrices, unit) } else { CoordKey::default() };
                (in_use.program.coords_read >> unit & 1 == 1).then(coord)
            });
            self.features.normalize = attributes.transform.normalize && self.needs_normal();
        } else if key.vertex.is_some() {
            self.features.color_sum |= attributes.fog.color_sum;
        }
        if let Some(needs) = &mut key.vertex {
            (self.lighting, self.features.normalize, self.features.fog_from_coord) = (None, false, false);
            self.coords.iter_mut().flatten().for_each(|coord| *coord = CoordKey::default());
            key.two_sided = attributes.vertex_program.two_sided && topology == Topology::Triangles;
            key.sizes_points = attributes.vertex_program.sizes_points;
            if self.features.clip_planes > 0 && !needs.contains(Needs::CLIP_VERTEX) {
                *needs |= Needs::OBJECT | Needs::PROJECTION;
                key.attributes = key.attributes.with(Attribute::NORMAL);
            }
            if key.tracked.is_some() {
                key.attributes = key.attributes.with(Attribute::COLOR);
            }
        }
        self.program = (key.vertex.is_some() || key.fragment.is_some()).then_some(key);
    }

    /// The needs of the user's vertex stage, if the draw has one.
    pub fn user_vertex(&self) -> Option<Needs> {
        self.program.as_ref()?.vertex
    }

    pub fn user_fragment(&self) -> Option<Needs> {
        self.program.as_ref()?.fragment
    }
}
